import type { Bag } from '../learn/terms.ts';
import type { PartOfSpeech } from '../lexicon/token.ts';
import type { Mark } from './marks.ts';
import { type FeatureGroup, VOTES } from './options.ts';
import type { Phrase } from './read.ts';
import { balanceOf } from './votes.ts';

/** `W` is any word of a table that gives no parts of speech. */
const TAGS: Partial<Record<PartOfSpeech, string>> = { noun: 'N', adjective: 'A', verb: 'V', unknown: 'W' };
const LETTERS = 4;

/** A tie is a feature of its own, so no feature depends on the majority class. */
const signOf = (score: number): string => '-0+'[Math.sign(score) + 1];

const BINARY: Record<Exclude<FeatureGroup, 'network'>, (marks: readonly Mark[]) => string[]> = {
  votes: (marks) => VOTES.map((method) => method + signOf(balanceOf(method, marks).score)),
  automaton: (marks) => [signOf(balanceOf('automaton', marks).score)],
  tags: tagGrams,
  words: wordGrams,
  letters: (marks) =>
    marks
      .flatMap(({ tokens }) => tokens)
      .flatMap(({ form }) => runsOf([...`<${form}>`], LETTERS).map((run) => run.join(''))),
};

/** A feature's name is its group, a colon, and what it is within the group. */
export function bagOf({ marks, states = [], bag: given }: Phrase, groups: readonly FeatureGroup[]): Bag {
  if (given) return given;
  const bag: Bag = new Map();
  for (const group of groups) {
    if (group !== 'network') for (const name of BINARY[group](marks)) bag.set(`${group}:${name}`, 1);
    else {
      let at = 0;
      for (const vector of states) for (const value of vector) bag.set(`network:${at++}`, value);
    }
  }
  return bag;
}

export function groupOf(feature: string): string {
  return feature.split(':', 1)[0];
}

/** One to three adjacent tags, such as `A+ N0`. Any other word breaks the run. */
function tagGrams(marks: readonly Mark[]): string[] {
  const tags = marks.map(({ tokens, sign }) => {
    const tag = tokens.map(({ pos }) => TAGS[pos]).findLast(Boolean);
    return tag && tag + signOf(sign);
  });
  return [1, 2, 3]
    .flatMap((size) => runsOf(tags, size))
    .filter((run) => run.every(Boolean))
    .map((run) => run.join(' '));
}

/** Lemmas, with `~` on those under a negation, and pairs of lemmas, with `^` for the start. */
function wordGrams(marks: readonly Mark[]): string[] {
  const grams: string[] = [];
  let [previous, negated] = ['^', ''];
  for (const { tokens, shift } of marks) {
    for (const { lemma } of tokens.filter(({ pos }) => pos !== 'mark')) {
      grams.push(negated + lemma, `${previous} ${lemma}`);
      previous = lemma;
    }
    if (shift === 'negation') negated = '~';
    if (shift === 'adversative') negated = '';
  }
  return grams;
}

function runsOf<T>(items: readonly T[], size: number): T[][] {
  return items.slice(size - 1).map((_, first) => items.slice(first, first + size));
}
