import { FRAMES, POLARITIES } from '../labels.ts';
import { groupBy } from '../stats/group.ts';
import { sum } from '../stats/vectors.ts';
import type { Correction, Head } from './adaptation.ts';
import { covers } from './scope.ts';
import type { Row } from './select.ts';

/** The least that a head is refitted on. */
const LEAST = { rows: 50, texts: 20, ofClass: 5, ofAspect: 5, mentions: 2, unfound: 10 };
/** So many different phrases stand for phrases at large. */
const VARIETY = 20;
/** Without weights, rows cannot teach that an aspect is in more than this share of all sentences. */
const DENSEST = 0.1;

export interface Example {
  row: Row;
  answer: number;
  weight: number;
  /** Which of the lesson's `variants` it is under. */
  variant: number;
}

/** All that one head can learn from rows of one language and kind. */
export interface Lesson {
  head: Head;
  classes: number[];
  /** Each gets a correction of its own. */
  variants: Array<Pick<Correction, 'language' | 'subjects' | 'terms'>>;
  examples: Example[];
  /** How many rows it learns from, or had to choose from if it cannot learn. */
  rows: number;
  /** Why it cannot be learned, if so. */
  lack?: string;
}

const answerOf: Record<Head, (row: Row) => number> = {
  mention: ({ coded, isSettled }) => (isSettled ? -1 : Number(coded.label !== 'absent')),
  polarity: ({ coded }) => (coded.label === 'absent' ? -1 : POLARITIES.indexOf(coded.label)),
  frame: ({ coded }) => (coded.frame && coded.label !== 'absent' ? FRAMES.indexOf(coded.frame) : -1),
};

/** Nothing if no row bears on the head. */
export function lessonOf(head: Head, given: readonly Row[], threshold: number): Lesson | undefined {
  const rows = given.filter((row) => answerOf[head](row) >= 0);
  if (rows.length === 0) return undefined;
  const subjects = [...groupBy(rows, ({ subjects }) => subjects[0]).values()];
  const variants = head === 'mention' ? variantForEach(subjects, threshold) : variantForAll(subjects);
  const examples = variants.flatMap((scope, variant) => {
    const own = rows.filter((row) => covers(scope, row));
    const weighed = own.map((row) => ({ row, answer: answerOf[head](row), weight: row.weight, variant }));
    return head === 'mention' && own.every(({ coded }) => !coded.weight) ? thinned(weighed) : weighed;
  });
  const mean = sum(examples.map(({ weight }) => weight)) / examples.length;
  for (const example of examples) example.weight /= mean;
  const classes = [...groupBy(examples, ({ answer }) => answer)]
    .flatMap(([answer, own]) => (own.length >= LEAST.ofClass ? answer : []))
    .sort();
  const lesson = { head, classes, variants, examples };
  const lack = lackOf(lesson, rows);
  return { ...lesson, rows: (lack ? rows : examples).length, lack };
}

/** An aspect's mention is refitted only if it has both answers, and rows where the model found nothing. */
function variantForEach(subjects: readonly Row[][], threshold: number): Lesson['variants'] {
  return subjects.flatMap((own) => {
    const [
      {
        language,
        subjects: [subject],
        terms,
      },
    ] = own;
    const absent = own.filter(({ coded }) => coded.label === 'absent').length;
    const unfound = own.filter(({ mention }) => mention < threshold).length;
    const isEnough =
      absent >= LEAST.ofAspect && own.length - absent >= LEAST.mentions && unfound >= LEAST.unfound;
    return isEnough ? { language, subjects: [subject], terms } : [];
  });
}

/** Tone and frame are learned for all the coded subjects at once, and for their open class if they are many. */
function variantForAll(subjects: readonly Row[][]): Lesson['variants'] {
  const open = subjects.flatMap(([row]) => row.subjects[1] ?? []);
  const covered = subjects.flatMap((own) => {
    const [subject, wider] = own[0].subjects;
    if (wider && open.length >= VARIETY) return wider;
    return own.length >= LEAST.ofAspect ? subject : [];
  });
  return [{ language: subjects[0][0].language, subjects: [...new Set(covered)], terms: [] }];
}

/**
 * People pick rows to code that mention the aspect, and a fit on those would find it everywhere. So mentions
 * weigh less, until they are as rare as `DENSEST`, or as the present model expects of these rows.
 */
function thinned(examples: Example[]): Example[] {
  const [absent, mentioned] = [0, 1].map((answer) => examples.filter((example) => example.answer === answer));
  const byDensity = ((DENSEST / (1 - DENSEST)) * absent.length) / mentioned.length;
  const byModel =
    sum(absent.map(({ row }) => row.mention)) / sum(mentioned.map(({ row }) => 1 - row.mention));
  for (const example of mentioned) example.weight *= Math.min(1, Math.max(byDensity, byModel));
  return examples;
}

function lackOf(
  { head, classes, variants, examples }: Omit<Lesson, 'rows'>,
  rows: readonly Row[],
): string | undefined {
  if (new Set(rows.map(answerOf[head])).size === 1 && head === 'mention')
    return 'a single class: it needs rows that are absent, and rows that are not';
  if (rows.length < LEAST.rows) return `too few rows: it needs ${LEAST.rows}`;
  if (variants.length === 0)
    return `too few rows of any one aspect: it needs ${LEAST.mentions} mentions, ${LEAST.ofAspect} absent rows, and ${LEAST.unfound} where the model finds nothing`;
  if (examples.length < LEAST.rows)
    return `too few rows of aspects that are coded often enough: it needs ${LEAST.rows}`;
  if (new Set(examples.map(({ row }) => row.key)).size < LEAST.texts)
    return `too few different texts: it needs ${LEAST.texts}`;
  return classes.length < 2 ? `a single class: it needs ${LEAST.ofClass} rows each of two` : undefined;
}
