import { HustingsError } from '../errors.ts';
import { fitSvm } from '../learn/svm.ts';
import { columnsOf, holdersOf, tabulate } from '../learn/terms.ts';
import { bagOf, lemmaIn, MARKS, type Reading } from './bags.ts';
import { type Classifier, type Weighting, weigh } from './classifier.ts';
import { Counts, pairTfidf, plainIdf, scaledIdf } from './counts.ts';
import { operatorsIn } from './operators.ts';
import { type OpinionWord, opinionGroupOf } from './opinion-words.ts';
import type { MethodOptions, Recipe } from './options.ts';
import type { Review } from './review.ts';
import { GRADES } from './scale.ts';
import { type FitViews, gradesOf, tunedCost } from './tuning.ts';

/** What a recipe draws on besides the reviews. Each is there if the recipe needs it. */
export interface Resources {
  descriptions: Counts;
  news: Counts;
  opinionWordsIn: (reviews: readonly Review[]) => OpinionWord[];
  words?: ReadonlySet<string>;
}

const LEAST_COUNT = 4;

export function needsOpinionWords({ vocabulary, opinionFactor }: Recipe): boolean {
  return vocabulary !== 'all' || Boolean(opinionFactor);
}

/** Opinion words, operators and the cost are all learned from `reviews` alone. */
export function trainPaper(
  reviews: readonly Review[],
  recipe: Recipe,
  resources: Resources,
  options: MethodOptions,
): Classifier & { cost: number } {
  const grades = gradesOf(reviews);
  const counts = new Counts(reviews.map(({ sentences }) => sentences));
  const opinion = needsOpinionWords(recipe) ? resources.opinionWordsIn(reviews) : [];
  const operators = new Map(
    (recipe.operators ? operatorsIn(reviews) : []).map(({ word, kind }) => [word, kind]),
  );
  const { weight, marks, parts } = recipe;
  const reading: Reading = {
    kind: 'lemmas',
    operators,
    weight,
    marks,
    parts,
    meanLength: counts.words / counts.documents,
  };
  const vocabulary = resources.words ?? vocabularyOf(recipe, counts, opinion, resources);
  const { terms, matrix } = tabulate(reviews, ({ sentences }) => {
    const bag = bagOf(sentences, reading);
    for (const term of bag.keys()) if (!vocabulary.has(lemmaIn(term)) && !MARKS.has(term)) bag.delete(term);
    return bag;
  });
  if (terms.every((term) => MARKS.has(term))) {
    const cause = resources.words
      ? 'no listed word is a lemma of the reviews'
      : `no lemma occurs ${LEAST_COUNT} times`;
    throw new HustingsError('too_little_data', `The vocabulary is empty: ${cause}.`);
  }
  const weighting = weightingOf(terms, holdersOf(matrix), reviews.length, recipe, opinion, resources);
  const fitViews: FitViews = (rows, labels, cost) => [
    {
      ...weighting,
      model: fitSvm(weigh(rows, weighting), labels, { cost, classes: GRADES.length, seed: options.seed }),
    },
  ];
  const cost = options.cost ?? tunedCost(reviews, matrix, fitViews, options.seed);
  return { reading, terms: columnsOf(terms), views: fitViews(matrix, grades, cost), cost };
}

function vocabularyOf(
  { vocabulary }: Recipe,
  counts: Counts,
  opinion: OpinionWord[],
  { news }: Resources,
): Set<string> {
  if (vocabulary === 'opinion') return new Set(likeliest(opinion, 1000, 1000).keys());
  const common = [...counts.frequencies.keys()].filter((lemma) => counts.frequency(lemma) >= LEAST_COUNT);
  if (vocabulary === 'all') return new Set(common);
  const frequent = opinion.filter(({ probability }) => probability >= 0.5).sort((a, b) => b.count - a.count);
  const typical = common.sort((a, b) => pairTfidf(b, counts, news) - pairTfidf(a, counts, news));
  return new Set([...frequent.slice(0, 500).map(({ word }) => word), ...typical.slice(0, 400)]);
}

function weightingOf(
  terms: readonly string[],
  holders: Float64Array,
  reviews: number,
  { weight, idf, opinionFactor }: Recipe,
  opinion: OpinionWord[],
  resources: Resources,
): Weighting {
  const idfOf = weight === 'saturated' ? scaledIdf : plainIdf;
  const idfs = Float64Array.from(terms, (term, at) =>
    idf === 'reviews' || MARKS.has(term)
      ? idfOf(holders[at], reviews)
      : idfOf(resources[idf].holders(lemmaIn(term)), resources[idf].documents),
  );
  const chances = opinionFactor ? likeliest(opinion, 800, 200) : undefined;
  const factors = Float64Array.from(terms, (term) =>
    chances ? Math.exp((chances.get(lemmaIn(term)) ?? 0) - 0.5) : 1,
  );
  if (weight === 'saturated') return { scales: factors, idfs };
  return { scales: weight === 'tfidf' ? factors.map((factor, at) => factor * idfs[at]) : factors };
}

/** The probabilities of the top adjectives, and of the top other words. */
function likeliest(opinion: readonly OpinionWord[], adjectives: number, others: number): Map<string, number> {
  const room = { adjectives, 'other words': others };
  return new Map(
    opinion
      .filter((word) => room[opinionGroupOf(word)]-- > 0)
      .map(({ word, probability }) => [word, probability]),
  );
}
