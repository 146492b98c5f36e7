import { addTo, type Bag } from '../learn/terms.ts';
import { sum } from '../stats/vectors.ts';
import { saturatedTf } from './counts.ts';
import type { OperatorKind, Recipe } from './options.ts';
import { isWord, type Sentences, wordsOf } from './review.ts';

/** How a review becomes a bag of terms: by the paper's choices, or by ours. */
export type Reading =
  | ({ kind: 'lemmas'; operators: Map<string, OperatorKind>; meanLength: number } & Pick<
      Recipe,
      'weight' | 'marks' | 'parts'
    >)
  | { kind: 'ngrams' };

export const MARKS = new Set(['!', '?', '...']);

const SIGNS: Record<OperatorKind, string> = { reverser: '-', intensifier: '+' };

/** A lemma's first letters stand for its kin: "скучный", "скучно". */
const STEM = 5;

export function bagOf(sentences: Sentences, reading: Reading): Bag {
  return reading.kind === 'lemmas' ? lemmaBag(sentences, reading) : ngramBag(sentences);
}

/** The lemma in a term of `lemmas`. */
export function lemmaIn(term: string): string {
  return term.replace(/^[-+]/, '');
}

function lemmaBag(
  sentences: Sentences,
  { operators, weight, marks, meanLength }: Reading & { kind: 'lemmas' },
): Bag {
  const bag: Bag = new Map();
  for (const sentence of sentences) {
    let sign = '';
    for (const [at, word] of sentence.entries()) {
      const kind = operators.get(word.lemma);
      if (kind && at + 1 < sentence.length && isWord(sentence[at + 1])) {
        // "Не очень хороший" is reversed, whichever of the two comes first.
        if (sign !== SIGNS.reverser) sign = SIGNS[kind];
        continue;
      }
      if (isWord(word) || (marks && MARKS.has(word.lemma))) addTo(bag, sign + word.lemma);
      sign = '';
    }
  }
  const { length } = wordsOf(sentences);
  for (const [term, count] of bag) {
    if (weight === 'presence') bag.set(term, 1);
    else bag.set(term, weight === 'tfidf' ? count / (length || 1) : saturatedTf(count, length / meanLength));
  }
  return bag;
}

/** Lemmas and marks, their pairs and their stems. A repeated term counts less each time. */
function ngramBag(sentences: Sentences): Bag {
  const bag: Bag = new Map();
  const length = sum(sentences.map((sentence) => sentence.length));
  let passed = 0;
  for (const sentence of sentences) {
    const weight = prominence(passed + sentence.length / 2, length);
    passed += sentence.length;
    for (const [at, { lemma }] of sentence.entries()) {
      addTo(bag, lemma, weight);
      addTo(bag, `${sentence[at - 1]?.lemma ?? ''} ${lemma}`, weight);
      if (lemma.length > STEM) addTo(bag, `${lemma.slice(0, STEM)}*`, weight);
    }
  }
  for (const [term, count] of bag) bag.set(term, count / (count + 2));
  return bag;
}

/** Reviewers give their verdict at the end, or else at the start. */
function prominence(place: number, length: number): number {
  return 1 + 3 * Math.exp((place - length) / (0.1 * length + 20)) + Math.exp(-place / (0.05 * length + 10));
}
