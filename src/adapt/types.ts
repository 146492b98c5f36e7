import type { AnalyzerOptions, Failure, Pair } from '../analyzer/types.ts';
import type { GoldOptions } from '../evaluation/read-gold.ts';
import type { Frame, Label, Language } from '../labels.ts';
import type { Kind } from './scope.ts';

/** A coded row. */
export interface LabelledPair extends Pair {
  /** A row without one is a gap, and is left out. */
  label?: Label;
  frame?: Frame;
  /** The rows of one document are never split between folds. */
  document?: string;
  /** How many of the corpus's rows it stands for, if the sample was stratified. */
  weight?: number;
}

export interface ReadLabelledOptions extends GoldOptions, Pick<AnalyzerOptions, 'codebook'> {
  /** The results that the sheets were drawn from by `sample`, which give each row's weight and document. */
  results?: string;
  /** Called with what the user should be told of the files. */
  onNote?: (note: string) => void;
}

export interface AdaptOptions extends Omit<AnalyzerOptions, 'method' | 'explain' | 'assumeMentioned'> {
  /** The folder for the new pack. */
  out: string;
  /** Replaces a pack that is already there. */
  force?: boolean;
  /** Called for each row, in order, once the model has read it. */
  onRow?: (row: Partial<Pick<Failure, 'error'>>) => void;
}

/** How one part of the model fared. Scores are null where there were too few rows to try. */
export interface PartReport {
  part: 'mention' | 'tone' | 'frame' | 'gate';
  language: Language;
  of: Kind;
  rows: number;
  /** Cross-validated: F1 for the mention, and else macro-F1. The gate's are the ensemble's. */
  before: number | null;
  after: number | null;
  /** Mean log-loss, which is lower the better the probabilities are calibrated. */
  lossBefore: number | null;
  lossAfter: number | null;
  adapted: boolean;
  /** Why it is kept as it was. */
  reason: string | null;
}

/** Why a row was not learned from. */
export type Omission = 'error' | 'no label' | 'repeat' | 'tie' | 'too long' | 'already learned' | 'too few';

export interface AdaptResult {
  /** The pack's folder. Null if nothing improved, and so nothing was written. */
  out: string | null;
  parts: PartReport[];
  leftOut: Partial<Record<Omission, number>>;
}
