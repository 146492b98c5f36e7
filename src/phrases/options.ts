import type { Failure } from '../analyzer/types.ts';

export const VOTES = ['vote', 'neg1', 'negn', 'negex1', 'negexn'] as const;
const COMPOSITIONS = ['compo-pr', 'compo-mc'] as const;
export const PHRASE_METHODS = [...VOTES, 'automaton', ...COMPOSITIONS, 'svm'] as const;
/** The first three are the thesis's. */
export const FEATURE_GROUPS = ['votes', 'automaton', 'tags', 'words', 'letters', 'network'] as const;
/** In the order of the SVM's classes. */
export const SIDES = ['negative', 'positive'] as const;

export type Vote = (typeof VOTES)[number];
export type Composition = (typeof COMPOSITIONS)[number];
export type PhraseMethod = (typeof PHRASE_METHODS)[number];
export type FeatureGroup = (typeof FEATURE_GROUPS)[number];
export type Side = (typeof SIDES)[number];

/** A file, or the phrases themselves. */
export type PhraseSource = string | Iterable<string | Record<string, unknown>>;

export interface PhraseVerdict {
  label: Side;
  /** Above zero is positive: the balance of the words, ±1 for composition, or the SVM's margin. Zero is a tie. */
  score: number;
  reason: string;
  error?: undefined;
}

export interface WordOptions {
  /** A table of words with labels or scores, in place of the shipped lexicon. */
  lexicon?: string;
  /** Any code with `lemmas`. Without both, each phrase is Russian or English by its alphabet. */
  language?: string;
  /** A file of form, lemma and optionally part of speech. */
  lemmas?: string;
  /** A YAML file of negations, negators and adversatives, in place of the shipped one. */
  negators?: string;
}

export interface InputOptions {
  textColumn?: string;
  labelColumn?: string;
  /** The folder of another model pack, for composition and the network. */
  pack?: string;
  /** The most inference processes to run. */
  threads?: number;
  /** Hears of each row once it has been read, and of why it is left out if it is. */
  onRow?: (row: Partial<Pick<Failure, 'error'>>) => void;
}

export interface SvmSettings {
  /** By default, all that the language has. */
  features?: readonly FeatureGroup[];
  /** How many features of each group to keep, by χ². */
  select?: number;
  /** The SVM's C. */
  cost?: number;
  seed?: number;
}

export interface PhraseTrainingOptions extends WordOptions, InputOptions, SvmSettings {
  /** `svm` by default. */
  method?: PhraseMethod;
}
