import { createAnalyzer } from '../analyzer/create.ts';
import type { AnalyzerOptions } from '../analyzer/types.ts';
import { refuseOption } from '../errors.ts';
import type { Language, Polarity } from '../labels.ts';
import { dot, round } from '../stats/vectors.ts';
import type { CorpusOptions } from './corpus.ts';
import { isOwnLanguage } from './lemmatizer.ts';
import { orientByLsa } from './lsa.ts';
import { INDUCTION_METHODS, type InductionMethod } from './methods.ts';
import { orientByNetwork } from './network.ts';
import { orientByPmi } from './pmi.ts';
import { labelOfScore } from './scale.ts';
import { checkSeeds, findSeeds, readSeeds, shippedSeeds } from './seeds.ts';
import { leastCountOf, type Survey, surveyCorpus, type Unread, vocabularyOf } from './survey.ts';
import { isName, type Lemma } from './word-index.ts';

export interface InductionOptions extends CorpusOptions, Pick<AnalyzerOptions, 'model' | 'threads'> {
  /** By default `network`, or `lsa` with `seeds` or `lemmas`. */
  method?: InductionMethod;
  /** A lexicon file of positive and negative words, in place of the shipped ones. */
  seeds?: string;
  /** How often a lemma must be seen. By default three times, and once in a million words. */
  minCount?: number;
  /** Hears what was read, before the scoring begins. */
  onRead?: (facts: Omit<Induction, 'rows'>) => void;
  /** Hears what share of the scoring is done. */
  onScoring?: (share: number) => void;
}

export type InducedWord = {
  word: string;
  count: number;
  /** Above zero leans positive. From 1 up the label is positive, and from −1 down negative. */
  score: number;
  label: Polarity;
};

export interface Induction {
  /** From the most positive to the most negative. */
  rows: InducedWord[];
  method: InductionMethod;
  language?: string;
  documents: number;
  words: number;
  minCount: number;
  /** Seeds seen less than `minCount` times, which were not used. */
  missingSeeds: string[];
  unread: Unread[];
}

/** Learns which words are positive and which negative from the files, folders and globs in `paths`. */
export async function induceLexicon(
  paths: readonly string[],
  options: InductionOptions = {},
): Promise<Induction> {
  const method = methodOf(options);
  // A fault in the seeds should not wait for a long read.
  const given = options.seeds === undefined ? undefined : await readSeeds(options.seeds);
  const exclude = [...(options.exclude ?? []), options.seeds ?? []].flat();
  const survey = await surveyCorpus(paths, { ...options, exclude }, method === 'network');
  const { index, unread } = survey;
  const { language, documents, words } = index;
  const { minCount = leastCountOf(index) } = options;
  const vocabulary = vocabularyOf(index, minCount);
  const entries = given ?? (method === 'network' ? [] : await shippedSeeds(index));
  const { seeds, missing } = findSeeds(entries, vocabulary, survey.lemmatizer);
  if (method !== 'network') checkSeeds(seeds, missing);
  const facts = { method, language, documents, words, minCount, missingSeeds: missing, unread };
  options.onRead?.(facts);

  const sides = new Map(seeds.map(({ lemma, weight }) => [lemma, Math.sign(weight)]));
  // Who is named must not sway a verdict. In another language a capital may mean no name, as in German.
  const isListed = (lemma: Lemma): boolean =>
    sides.has(lemma) || (lemma.pos !== 'other' && !(isOwnLanguage(language) && isName(lemma)));
  const listed = vocabulary.filter(isListed);
  const bySeeds = async (orient: typeof orientByLsa | typeof orientByPmi): Promise<number[]> => {
    const all = await orient(index, vocabulary, seeds, options.onScoring);
    return standardised(all.filter((_, row) => isListed(vocabulary[row])));
  };
  const scores = await (method === 'network'
    ? byNetwork(survey, listed, options)
    : bySeeds(method === 'lsa' ? orientByLsa : orientByPmi));
  const rows = listed.map((lemma, row) => rowOf(lemma, scores[row], sides.get(lemma)));
  return { rows: rows.sort((a, b) => b.score - a.score), ...facts };
}

/** A seed stays on its `side`, 1 or −1. */
function rowOf({ word, count }: Lemma, found: number, side?: number): InducedWord {
  const score = round(side ? side * Math.max(1, side * found) : found) || 0;
  return { word, count, score, label: labelOfScore(score) };
}

function methodOf({ method, seeds, lemmas, language, minCount = 1 }: InductionOptions): InductionMethod {
  if (!Number.isInteger(minCount) || minCount < 1)
    refuseOption(`minCount must be a whole number from 1 up, not ${minCount}.`);
  if (method === undefined) return seeds === undefined && lemmas === undefined ? 'network' : 'lsa';
  if (!INDUCTION_METHODS.includes(method))
    refuseOption(`The methods are ${INDUCTION_METHODS.join(', ')}, not "${method}".`);
  if (method === 'network' && !isOwnLanguage(language) && (language ?? lemmas) !== undefined) {
    refuseOption(
      'The network reads only Russian and English. For another language, use --method lsa or pmi.',
    );
  }
  return method;
}

async function byNetwork(
  { index: { language }, contexts }: Survey,
  listed: readonly Lemma[],
  { model, threads, onScoring }: InductionOptions,
): Promise<number[]> {
  const analyzer = await createAnalyzer({ model, threads });
  try {
    return await orientByNetwork(analyzer, language as Language, listed, contexts, onScoring);
  } finally {
    await analyzer.close();
  }
}

/** Cosines and bits spread as the corpus and the seeds have it, so the threshold is their root mean square. */
function standardised(scores: readonly number[]): number[] {
  const spread = Math.sqrt(dot(scores, scores) / scores.length);
  return scores.map((score) => (spread > 0 ? score / spread : 0));
}
