import { readFileSync } from 'node:fs';
import { outOfFold, pick, stratifiedFolds } from '../learn/folds.ts';
import { scoresOf } from '../learn/linear.ts';
import { takeRows } from '../learn/sparse.ts';
import { fitSvm } from '../learn/svm.ts';
import { addTo, type Bag, holdersOf, tabulate, unitRows } from '../learn/terms.ts';
import { isOwnLanguage } from '../lexicon/lemmatizer.ts';
import { parseLexicon } from '../rules/lexicon.ts';
import { shippedPath } from '../shipped.ts';
import { sum } from '../stats/vectors.ts';
import type { Review } from './review.ts';

/** With fewer listed words than this in a corpus, or fewer others, likeness to them cannot be learned. */
const LEAST_WORDS = 50;
const FOLDS = 5;
const COST = 0.2;
const STRETCHES = [3, 4, 5];

/**
 * Three features of our own: whether the rules' lexicon lists the word as polar, and how much it is like
 * the listed words in its neighbours, and in its spelling. Nothing for a language without a lexicon.
 */
export function likenessFeatures(
  lemmas: readonly string[],
  reviews: readonly Review[],
  language: string | undefined,
): number[][] | undefined {
  if (!isOwnLanguage(language)) return undefined;
  const path = shippedPath(`rules/${language}/lexicon.tsv`);
  const tones = new Map(parseLexicon(path, readFileSync(path, 'utf8')));
  const listed = lemmas.map((lemma) => Number(['positive', 'negative'].includes(tones.get(lemma) ?? '')));
  if (Math.min(sum(listed), lemmas.length - sum(listed)) < LEAST_WORDS) return undefined;
  const [company, spelling] = [neighboursOf(lemmas, reviews), lemmas.map(stretchesOf)].map((bags) =>
    likeness(bags, listed),
  );
  return lemmas.map((_, at) => [listed[at], company[at], spelling[at]]);
}

/** Each word is scored by a model that did not see it, or this would only repeat the list. */
function likeness(bags: readonly Bag[], listed: readonly number[]): number[] {
  const { matrix } = tabulate(bags, (bag) => bag, 3);
  const rows = unitRows(
    { ...matrix, values: matrix.values.map(Math.log1p) },
    holdersOf(matrix).map((holders) => Math.log(1 + bags.length / holders)),
  );
  return outOfFold(stratifiedFolds(listed, FOLDS), ({ train, test }) => {
    const model = fitSvm(takeRows(rows, train), pick(listed, train), { cost: COST });
    return scoresOf(model, takeRows(rows, test)).map(([, score]) => score);
  });
}

function neighboursOf(lemmas: readonly string[], reviews: readonly Review[]): Bag[] {
  const bags = new Map(lemmas.map((lemma): [string, Bag] => [lemma, new Map()]));
  for (const sentence of reviews.flatMap(({ sentences }) => sentences)) {
    for (let at = 0; at < sentence.length; at++) {
      const bag = bags.get(sentence[at].lemma);
      if (!bag) continue;
      addTo(bag, `<${sentence[at - 1]?.lemma ?? ''}`);
      addTo(bag, `>${sentence[at + 1]?.lemma ?? ''}`);
    }
  }
  return [...bags.values()];
}

function stretchesOf(lemma: string): Bag {
  const [bag, padded]: [Bag, string] = [new Map(), ` ${lemma} `];
  for (const size of STRETCHES) {
    for (let at = 0; at + size <= padded.length; at++) addTo(bag, padded.slice(at, at + size));
  }
  return bag;
}
