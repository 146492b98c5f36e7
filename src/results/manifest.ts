import { existsSync, readFileSync } from 'node:fs';
import type { AnalyzerInfo, Failure, ScoringOptions } from '../analyzer/types.ts';
import type { Codebook } from '../codebook/codebook.ts';
import { type ErrorCode, HustingsError, messageOf } from '../errors.ts';

export const MANIFEST_FORMAT = 1;

/** What became of a file. `partly` means that some of its pages, rows or sentences are in error. */
export interface InputRecord extends Partial<Pick<Failure, 'error'>> {
  name: string;
  bytes: number;
  /** Null for standard input, and for a file that could not be opened or was ignored. */
  sha256: string | null;
  status: 'scored' | 'partly' | 'skipped' | 'ignored';
  /** Why it was ignored. */
  reason?: string;
}

/** How a result file was made. It lies beside the file. */
export interface RunManifest extends Pick<AnalyzerInfo, 'model' | 'rules'> {
  format: number;
  command: 'analyze' | 'classify';
  versions: { hustings: string; node: string; onnxruntime: string };
  /** Those that shape the rows. */
  options: ScoringOptions & Record<string, unknown>;
  codebook: { hash: string } & Codebook;
  /** `unused` are the keys of its rows that matched no file. */
  metadata?: { name: string; sha256: string | null; unused?: string[] };
  inputs: InputRecord[];
  /** `columns` are those of a flat format, the user's own first. */
  output: { format: string; rows: number; columns: string[]; sha256: string };
  /** Rows in error, by cause. */
  errors: Partial<Record<ErrorCode, number>>;
  /** The first of each cause, with its row. */
  firstErrors: Partial<Record<ErrorCode, string>>;
}

export function manifestPathOf(results: string): string {
  return `${results}.manifest.json`;
}

/** The manifest beside a result file, if there is one. */
export function readManifest(results: string): RunManifest | undefined {
  const path = manifestPathOf(results);
  if (!existsSync(path)) return undefined;
  try {
    const manifest: RunManifest = JSON.parse(readFileSync(path, 'utf8'));
    if (manifest.format === MANIFEST_FORMAT) return manifest;
    throw new Error(
      `its format is ${manifest.format}, and this version of Hustings reads ${MANIFEST_FORMAT}`,
    );
  } catch (cause) {
    throw new HustingsError('invalid_file', `Cannot read ${path}: ${messageOf(cause)}.`, { cause });
  }
}
