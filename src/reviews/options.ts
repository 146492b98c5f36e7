import type { CorpusOptions } from '../lexicon/corpus.ts';
import type { Scale } from './scale.ts';

export const FEATURE_SETS = ['all', 'paper'] as const;
export const OPINION_GROUPS = ['adjectives', 'other words'] as const;
export const OPERATOR_KINDS = ['reverser', 'intensifier'] as const;
export const REVIEW_METHODS = ['best', 'presence', 'tfidf', 'full'] as const;
export const VOCABULARIES = ['all', 'opinion', 'frequent'] as const;
export const WEIGHTS = ['presence', 'tfidf', 'saturated'] as const;
export const IDF_SOURCES = ['reviews', 'descriptions', 'news'] as const;
export const PART_RULES = ['vote', 'mean'] as const;

export type FeatureSet = (typeof FEATURE_SETS)[number];
export type OpinionGroup = (typeof OPINION_GROUPS)[number];
export type OperatorKind = (typeof OPERATOR_KINDS)[number];

/** How to read rated reviews. */
export interface RatingOptions extends CorpusOptions {
  /** Needed unless the ratings are evidently 1 to 10, 1 to 5 or 0 to 1. */
  scale?: Scale;
  ratingColumn?: string;
  itemColumn?: string;
  /** Hears what was assumed or chosen, in a sentence for people. */
  onNote?: (note: string) => void;
}

export interface OpinionOptions {
  /** Files, folders or globs of neutral texts about the things reviewed. */
  descriptions?: readonly string[];
  news?: readonly string[];
  /** A table of `word` and `label` to train the two classifiers on, in place of the shipped ones. */
  labels?: string;
  /** The lemma for what is reviewed, such as "film". The commonest noun by default. */
  noun?: string;
  /** `paper` is the seventeen features alone. `all` adds likeness to our lexicon, for Russian and English. */
  features?: FeatureSet;
}

export interface OperatorOptions extends RatingOptions {
  /** A list of opinion words, such as `findOpinionWords` gives. By default, all words rated high or low. */
  opinionWords?: string;
}

/** The paper's choices. */
export interface Recipe {
  vocabulary: (typeof VOCABULARIES)[number];
  weight: (typeof WEIGHTS)[number];
  idf: (typeof IDF_SOURCES)[number];
  opinionFactor?: boolean;
  operators?: boolean;
  /** Counts "!", "?" and "…". */
  marks?: boolean;
  /** Judges a long review by its beginning, middle and end. */
  parts?: (typeof PART_RULES)[number];
}

export interface MethodOptions extends Partial<Recipe> {
  /** `best` by default, and `tfidf` if any of the paper's choices is made. */
  method?: (typeof REVIEW_METHODS)[number];
  /** A list of lemmas, as the vocabulary. */
  words?: string;
  /** The SVM's C. By default it is chosen from the training reviews. */
  cost?: number;
  seed?: number;
}

export type TrainingOptions = RatingOptions & OpinionOptions & MethodOptions;

export interface EvaluationOptions extends TrainingOptions {
  /** 5 by default. */
  folds?: number;
}
