import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { HustingsError } from '../errors.ts';
import { fitLogistic } from '../learn/logistic.ts';
import { chancesOf, fitPerceptron, type Layers } from '../learn/perceptron.ts';
import { denseOf } from '../learn/sparse.ts';
import { LINEAR_MODEL } from '../learn/stored.ts';
import type { PartOfSpeech } from '../lexicon/token.ts';
import { shippedPath } from '../shipped.ts';
import { round, sum } from '../stats/vectors.ts';
import type { Contrasts } from './counts.ts';
import { likenessFeatures } from './likeness.ts';
import { paperFeatures } from './opinion-features.ts';
import { type FeatureSet, OPINION_GROUPS, type OpinionGroup } from './options.ts';
import type { Review } from './review.ts';
import { usagesIn } from './usage.ts';

export type OpinionWord = {
  word: string;
  /** That it has an evaluative use, given even odds beforehand. */
  probability: number;
  pos: PartOfSpeech;
  count: number;
};

/** A corpus's commonest words, with their features in standard deviations from that corpus's means. */
export interface Candidates {
  featureSet: FeatureSet;
  words: Array<Omit<OpinionWord, 'probability'> & { features: number[] }>;
}

export type OpinionClassifiers = Partial<Record<OpinionGroup, Layers>>;

export const SHIPPED_CLASSIFIERS = shippedPath('models/opinion-words.json');

const [LEAST_WORDS, MOST_WORDS] = [10, 10_000];
/** Of each label, for each classifier. */
const LEAST_LABELS = 2;
const NET = { units: 8, penalty: 10 };

export function candidatesIn(
  reviews: readonly Review[],
  contrasts: Contrasts,
  { language, noun, features = 'all' }: { language?: string; noun?: string; features?: FeatureSet },
): Candidates {
  const usages = usagesIn(reviews)
    .filter((usage) => usage.reviews > 1)
    .slice(0, MOST_WORDS);
  if (usages.length < LEAST_WORDS) {
    const message = `The vocabulary is too small: ${usages.length} words occur in two reviews or more, and ${LEAST_WORDS} are needed.`;
    throw new HustingsError('too_little_data', message);
  }
  const lemmas = usages.map(({ lemma }) => lemma);
  if (noun !== undefined && !lemmas.includes(noun)) {
    throw new HustingsError('invalid_option', `The noun "${noun}" is not a common lemma of the reviews.`);
  }
  const paper = paperFeatures(
    usages,
    reviews,
    contrasts,
    noun ?? usages.find(({ pos }) => pos === 'noun')?.lemma,
  );
  const own = features === 'all' ? likenessFeatures(lemmas, reviews, language) : undefined;
  const rows = standardised(paper.map((row, at) => [...row, ...(own?.[at] ?? [])]));
  return {
    featureSet: own ? 'all' : 'paper',
    words: usages.map(({ lemma, pos, count }, at) => ({ word: lemma, pos, count, features: rows[at] })),
  };
}

/** Logistic regression for adjectives, and a small neural net for the rest. */
export function fitOpinionClassifiers(
  { words }: Candidates,
  labels: ReadonlyMap<string, boolean>,
): OpinionClassifiers {
  const classifiers: OpinionClassifiers = {};
  for (const group of new Set(words.map(opinionGroupOf))) {
    const taught = words.filter((word) => opinionGroupOf(word) === group && labels.has(word.word));
    const classes = taught.map(({ word }) => Number(labels.get(word)));
    const sizes = [taught.length - sum(classes), sum(classes)];
    if (Math.min(...sizes) < LEAST_LABELS) {
      const message = `Among the reviews' ${group}, ${sizes[1]} are labelled as opinion words and ${sizes[0]} as neutral. A classifier cannot learn from a single class: label ${LEAST_LABELS} or more of each.`;
      throw new HustingsError('too_little_data', message);
    }
    // The share of opinion words in a list says how it was drawn, and nothing of the next corpus.
    const rowWeights = classes.map((label) => taught.length / 2 / sizes[label]);
    const matrix = denseOf(taught.map(({ features }) => features));
    classifiers[group] =
      group === 'adjectives'
        ? [fitLogistic(matrix, classes, { rowWeights, penalty: 2 })]
        : fitPerceptron(matrix, classes, { ...NET, rowWeights });
  }
  return classifiers;
}

/** Likeliest first. */
export function rankOpinionWords(
  { words, featureSet }: Candidates,
  classifiers = shippedClassifiers(featureSet),
): OpinionWord[] {
  return Object.entries(classifiers)
    .flatMap(([group, layers]) => {
      const members = words.filter((word) => opinionGroupOf(word) === group);
      const chances = chancesOf(layers, denseOf(members.map(({ features }) => features)));
      return members.map(({ word, pos, count }, at) => ({
        word,
        probability: round(chances[at]),
        pos,
        count,
      }));
    })
    .sort((a, b) => b.probability - a.probability);
}

export function opinionGroupOf({ pos }: { pos: PartOfSpeech }): OpinionGroup {
  return pos === 'adjective' ? 'adjectives' : 'other words';
}

function shippedClassifiers(featureSet: FeatureSet): OpinionClassifiers {
  const stored = JSON.parse(readFileSync(SHIPPED_CLASSIFIERS, 'utf8'))[featureSet];
  return z.record(z.enum(OPINION_GROUPS), z.array(LINEAR_MODEL)).parse(stored);
}

/** A feature that never varies, as capitals in a lower-cased corpus, is 0 for every word. */
function standardised(rows: readonly number[][]): number[][] {
  const means = rows[0].map((_, at) => sum(rows.map((row) => row[at])) / rows.length);
  const spreads = means.map((mean, at) =>
    Math.sqrt(sum(rows.map((row) => (row[at] - mean) ** 2)) / rows.length),
  );
  return rows.map((row) =>
    row.map((value, at) => (spreads[at] > 1e-9 ? (value - means[at]) / spreads[at] : 0)),
  );
}
