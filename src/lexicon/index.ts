import type * as Induce from './induce.ts';
import type * as Read from './read-lexicon.ts';
import type * as Score from './score.ts';

export type { InducedWord, Induction, InductionOptions } from './induce.ts';
export type { LexiconEntry } from './read-lexicon.ts';
export type { LexiconScores } from './score.ts';

/** Learns which words are positive and which negative from files, folders and globs. */
export const induceLexicon: typeof Induce.induceLexicon = async (...given) =>
  (await import('./induce.ts')).induceLexicon(...given);

/** Reads a table of `word` with `label`, `score` or both. */
export const readLexicon: typeof Read.readLexicon = async (path) =>
  (await import('./read-lexicon.ts')).readLexicon(path);

/** Compares a lexicon with a gold one. Each is a file or rows. */
export const scoreLexicon: typeof Score.scoreLexicon = async (...given) =>
  (await import('./score.ts')).scoreLexicon(...given);
