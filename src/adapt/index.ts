import type { Failure } from '../analyzer/types.ts';
import type { AdaptOptions, AdaptResult, LabelledPair, ReadLabelledOptions } from './types.ts';

export { trainingKeyOf } from './trained-on.ts';
export type { AdaptOptions, AdaptResult, LabelledPair, PartReport, ReadLabelledOptions } from './types.ts';

/** Learns from coded rows, and writes a new model pack if cross-validation shows that any part of it is better. */
export async function adapt(
  rows: Iterable<LabelledPair | Failure>,
  options: AdaptOptions,
): Promise<AdaptResult> {
  return (await import('./adapt.ts')).adaptPack(rows, options);
}

/** Reads tables of coded rows for `adapt`. */
export async function readLabelled(
  paths: string | readonly string[],
  options: ReadLabelledOptions = {},
): Promise<Array<LabelledPair | Failure>> {
  const files = [paths].flat();
  if (options.results === undefined) return (await import('./read.ts')).readTables(files, options);
  return (await import('./read-sample.ts')).readSample(files, options.results, options);
}
