import type * as Classify from './classify.ts';
import type * as Evaluate from './evaluate.ts';
import type * as Export from './export.ts';
import type * as Model from './model.ts';
import type * as Train from './train.ts';

export type { PhraseClassifyingOptions, PhraseResult } from './classify.ts';
export type { PhraseEvaluationOptions, PhraseScores } from './evaluate.ts';
export type { PhraseExportOptions } from './export.ts';
export type { PhraseModel } from './model.ts';
export type { FeatureGroup, PhraseMethod, PhraseSource, PhraseTrainingOptions } from './options.ts';

/** One result for each row, in order: positive or negative with the reason, or an error. */
export const classifyPhrases: typeof Classify.classifyPhrases = async function* (...given) {
  yield* (await import('./classify.ts')).classifyPhrases(...given);
};

/** Learns a model from phrases labelled positive or negative. */
export const trainPhrases: typeof Train.trainPhrases = async (...given) =>
  (await import('./train.ts')).trainPhrases(...given);

/** Cross-validates one method, or all nine. */
export const evaluatePhrases: typeof Evaluate.evaluatePhrases = async (...given) =>
  (await import('./evaluate.ts')).evaluatePhrases(...given);

/** The lines of an SVMlight file of the phrases' features. */
export const phrasesToSvmlight: typeof Export.phrasesToSvmlight = async function* (...given) {
  yield* (await import('./export.ts')).phrasesToSvmlight(...given);
};

export const savePhraseModel: typeof Model.savePhraseModel = async (...given) =>
  (await import('./model.ts')).savePhraseModel(...given);

export const loadPhraseModel: typeof Model.loadPhraseModel = async (path) =>
  (await import('./model.ts')).loadPhraseModel(path);
