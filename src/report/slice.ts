import type { Polarity } from '../labels.ts';
import { seededRandom } from '../stats/random.ts';
import { sum } from '../stats/vectors.ts';
import type { Mention } from './collect.ts';
import { type Counts, Rows, rateOf, shareOf, toneOf } from './intervals.ts';
import { obtain } from './obtain.ts';
import { MOST_UNITS } from './resample.ts';
import type { Sentence } from './sentences.ts';
import type { Cell, Figures, FrameChoice, Slice, Target } from './types.ts';

/** A group with fewer documents resamples passages. */
const LEAST_DOCUMENTS = 10;
const PASSAGES = 25;

class Tally {
  documents = 0;
  doubtful = 0;
  readonly sentences: Counts = new Map();
  readonly byLabel: Record<Polarity, Counts> = {
    positive: new Map(),
    neutral: new Map(),
    negative: new Map(),
  };
  #last?: Sentence;

  /** Sentences come in the order of their documents. */
  add(sentence: Sentence, unit: number, { label, isDoubtful }: Mention): void {
    if (isDoubtful) this.doubtful++;
    if (sentence.document !== this.#last?.document) this.documents++;
    if (sentence !== this.#last) increase(this.sentences, unit);
    increase(this.byLabel[label], unit);
    this.#last = sentence;
  }
}

function increase(counts: Counts, unit: number): void {
  counts.set(unit, (counts.get(unit) ?? 0) + 1);
}

/** The figures for sentences that count. Each of the `listed` targets gets a cell, even if it never comes up. */
export function sliceOf(
  sentences: readonly Sentence[],
  targetsOf: (aspect: string) => Target[],
  listed: readonly Target[],
): Slice {
  const documents = sum(
    sentences.map(({ document }, at) => Number(document !== sentences[at - 1]?.document)),
  );
  const resampled = documents < LEAST_DOCUMENTS ? 'passages' : 'documents';
  // Longer passages keep more of a text's thread, and more of them steady the variance.
  const passage = Math.max(Math.sqrt(sentences.length), sentences.length / PASSAGES);
  const units = unitsOf(sentences, resampled === 'passages' ? passage : Infinity);
  const sizes: Counts = new Map();
  const tallies = new Map<Target, Map<FrameChoice, Tally>>();
  if (sentences.length > 0) for (const target of listed) tallies.set(target, new Map([['all', new Tally()]]));

  for (const [at, sentence] of sentences.entries()) {
    increase(sizes, units[at]);
    for (const mark of sentence.marks) {
      if (mark.standing !== 'mention') continue;
      for (const target of targetsOf(mark.aspect)) {
        const frames = obtain(tallies, target, () => new Map());
        obtain(frames, 'all', () => new Tally()).add(sentence, units[at], mark);
        if (mark.frame) obtain(frames, mark.frame, () => new Tally()).add(sentence, units[at], mark);
      }
    }
  }

  const whole = new Rows(sizes);
  const cells = new Map<Target, Cell>();
  for (const [target, frames] of tallies) {
    const figures = [...frames].map(([frame, tally]) => [frame, figuresOf(tally, whole, documents)]);
    cells.set(target, Object.fromEntries(figures));
  }
  return { documents, sentences: sentences.length, resampled, cells };
}

/** For each sentence, the unit that it is resampled with: its document, cut into runs of the `longest` length. */
function unitsOf(sentences: readonly Sentence[], longest: number): number[] {
  let [count, length] = [0, 0];
  const units = sentences.map(({ document }, at) => {
    if (document !== sentences[at - 1]?.document || length >= longest) [count, length] = [count + 1, 0];
    length++;
    return count - 1;
  });
  if (count <= MOST_UNITS) return units;
  const random = seededRandom(1);
  const bundles = Uint16Array.from({ length: count }, () => random() * MOST_UNITS);
  return units.map((unit) => bundles[unit]);
}

function figuresOf(
  { documents, doubtful, sentences, byLabel }: Tally,
  whole: Rows,
  allDocuments: number,
): Figures {
  const mentions = Rows.together(Object.values(byLabel));
  const part = sum(sentences.values()) === mentions.total ? mentions : new Rows(sentences);
  const [positive, neutral, negative] = Object.values(byLabel).map((counts) => sum(counts.values()));
  return {
    sentences: part.total,
    documents,
    sentenceShare: rateOf(part, whole),
    documentShare: shareOf(documents / allDocuments, allDocuments),
    mentions: mentions.total,
    counts: { positive, neutral, negative },
    doubtful,
    tone: toneOf(mentions),
  };
}
