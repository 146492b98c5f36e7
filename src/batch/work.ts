import type { Analyzer } from '../analyzer/analyzer.ts';
import type { Result } from '../analyzer/types.ts';
import type { InputFile } from '../documents/document.ts';
import type { OutputRow } from '../documents/results.ts';
import type { CellType } from '../documents/write.ts';
import type { RunManifest } from '../results/manifest.ts';
import type { Meter } from './meter.ts';

/** A row of output, with what a person or a count needs to know of it. */
export interface Line {
  row: OutputRow;
  result: Result;
  text: unknown;
  aspect: unknown;
  file?: InputFile;
}

export interface Lines {
  lines: AsyncIterable<Line>;
  /** The user's own. Unknown if rows may differ in them. */
  columns?: readonly string[];
}

/** What a command has to score. */
export interface Work {
  command: RunManifest['command'];
  files: readonly InputFile[];
  /** Its options that shape the rows, other than the scoring ones. */
  options: Record<string, unknown>;
  metadata?: { path: string; unused(): string[] };
  /** Its own columns: those between the user's and the verdict's, and those after. */
  leading: readonly string[];
  trailing: Readonly<Record<string, CellType>>;
  open(analyzer: Analyzer, meter: Meter): Promise<Lines>;
}
