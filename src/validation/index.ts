import type * as agreement from './agreement.ts';
import type * as correct from './correct.ts';
import type * as sample from './sample.ts';

export type { Agreement, AgreementOptions, AgreementRow, Dispute } from './agreement.ts';
export type {
  CorrectedCell,
  Correction,
  CorrectionOptions,
  Estimate,
  Figures,
  GroupDifference,
} from './correct.ts';
export { methodsParagraph } from './methods.ts';
export type { Sample, SampleOptions } from './sample.ts';

/** Draws a blind sheet for coders from a result file of `analyze`. */
export const drawSample: typeof sample.drawSample = async (...given) =>
  (await import('./sample.ts')).drawSample(...given);

/** Agreement between coders, and with our verdicts. */
export const measureAgreement: typeof agreement.measureAgreement = async (...given) =>
  (await import('./agreement.ts')).measureAgreement(...given);

/** Raw, coders-only and corrected figures, from sheets that `drawSample` drew. */
export const correctShares: typeof correct.correctShares = async (...given) =>
  (await import('./correct.ts')).correctShares(...given);
