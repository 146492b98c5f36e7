import type * as Archives from './analyze-files.ts';
import type * as Pairs from './classify-file.ts';

export type { InputRecord, RunManifest } from '../results/manifest.ts';
export type { ResultRow } from '../results/row.ts';
export type { ArchiveOptions } from './analyze-files.ts';
export type { RunProgress } from './meter.ts';
export type { SaveOptions } from './save.ts';

/** Scores files, folders and globs into a result file, and gives its manifest. A broken run resumes. */
export const analyzeFiles: typeof Archives.analyzeFiles = async (...call) =>
  (await import('./analyze-files.ts')).analyzeFiles(...call);

/** Scores a table of pairs into a result file, and gives its manifest. A broken run resumes. */
export const classifyFile: typeof Pairs.classifyFile = async (...call) =>
  (await import('./classify-file.ts')).classifyFile(...call);
