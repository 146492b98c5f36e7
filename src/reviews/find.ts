import { HustingsError } from '../errors.ts';
import { spellingOf } from '../lexicon/token.ts';
import { round } from '../stats/vectors.ts';
import { Counts } from './counts.ts';
import { operatorsIn } from './operators.ts';
import { candidatesIn, fitOpinionClassifiers, type OpinionWord, rankOpinionWords } from './opinion-words.ts';
import type { OperatorOptions, OpinionOptions, RatingOptions } from './options.ts';
import { readCounts, readReviews } from './read.ts';
import type { Operator } from './shifts.ts';
import type { Resources } from './train-paper.ts';
import { readOpinionLabels, readWordList } from './word-lists.ts';

export async function findOpinionWords(
  paths: readonly string[],
  options: RatingOptions & OpinionOptions,
): Promise<OpinionWord[]> {
  requireContrasts(['descriptions', 'news'], options, 'Finding opinion words');
  const { reviews, language } = await readReviews(paths, options);
  return (await readResources({ ...options, language })).opinionWordsIn(reviews);
}

export async function findOperators(
  paths: readonly string[],
  options: OperatorOptions = {},
): Promise<Operator[]> {
  const opinionWords =
    options.opinionWords === undefined ? undefined : await readWordList(options.opinionWords);
  const operators = operatorsIn((await readReviews(paths, options)).reviews, opinionWords);
  if (operators.length === 0) {
    options.onNote?.('No word moves the ratings by more than chance would. That takes thousands of reviews.');
  }
  return operators.map((operator) => ({
    ...operator,
    high: round(operator.high, 2),
    low: round(operator.low, 2),
  }));
}

export function requireContrasts(
  needed: ReadonlyArray<'descriptions' | 'news'>,
  options: OpinionOptions,
  user: string,
): void {
  const missing = needed.filter((name) => !options[name]?.length).map((name) => `--${name}`);
  if (missing.length > 0)
    throw new HustingsError('invalid_option', `${user} needs ${missing.join(' and ')}.`);
}

/** The contrast corpora must be in the reviews' `language`, or every word would look peculiar to reviews. */
export async function readResources(options: RatingOptions & OpinionOptions): Promise<Resources> {
  const { language, lemmas, onDocument, onBytes, features } = options;
  const labels = options.labels === undefined ? undefined : await readOpinionLabels(options.labels);
  const read = (paths?: readonly string[]): Promise<Counts> | Counts =>
    paths ? readCounts(paths, { language, lemmas, onDocument, onBytes }) : new Counts();
  const contrasts = { descriptions: await read(options.descriptions), news: await read(options.news) };
  const noun = options.noun && spellingOf(options.noun);
  return {
    ...contrasts,
    opinionWordsIn: (reviews) => {
      const candidates = candidatesIn(reviews, contrasts, { language, noun, features });
      return rankOpinionWords(candidates, labels && fitOpinionClassifiers(candidates, labels));
    },
  };
}
