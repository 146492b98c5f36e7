import { resolve } from 'node:path';
import type { Analyzer } from '../analyzer/analyzer.ts';
import type { AnalyzeOptions } from '../analyzer/types.ts';
import { type Document, type InputFile, refuseIfAlone } from '../documents/document.ts';
import { listFiles } from '../documents/files.ts';
import { openMetadata } from '../documents/metadata.ts';
import { hasColumns, readDocuments } from '../documents/read.ts';
import { beside, carriedNames } from '../documents/results.ts';
import type { ErrorCode } from '../errors.ts';
import { manifestPathOf, type RunManifest } from '../results/manifest.ts';
import { analyzeDocuments } from './archive.ts';
import { checkpointPathOf } from './checkpoint.ts';
import { type SaveOptions, saveRun } from './save.ts';
import type { Line, Work } from './work.ts';

export interface ArchiveOptions extends Omit<AnalyzeOptions, 'document'> {
  /** A table that joins columns, such as party and date, to files by their path or name. */
  metadata?: string;
  /** The column of a table that holds its texts. */
  textColumn?: string;
  /** Files that a folder may hold and that are no documents, such as the codebook. */
  exclude?: readonly string[];
}

const LEADING = ['rowId', 'document', 'text', 'start', 'end', 'aspect'];
export const TRAILING = { page: 'integer', copyOf: 'text', forwardedFrom: 'text' } as const;
const OWN = Object.fromEntries([...LEADING, ...Object.keys(TRAILING)].map((column) => [column, undefined]));
const UNUSABLE: ErrorCode[] = ['invalid_file', 'unknown_format', 'limit_exceeded'];

/** Scores files, folders and globs into a result file, and gives its manifest. A broken run resumes. */
export async function analyzeFiles(
  analyzer: Analyzer,
  paths: readonly string[],
  options: ArchiveOptions & SaveOptions,
): Promise<RunManifest> {
  return saveRun(analyzer, await archiveWork(paths, options), options);
}

/** The files among `paths`. The run's own settings are ignored, and its output is not listed at all. */
export async function listArchive(
  paths: readonly string[],
  { out, metadata, exclude = [] }: ArchiveOptions & { out?: string },
): Promise<InputFile[]> {
  const outputs =
    out === undefined ? [] : [out, manifestPathOf(out), checkpointPathOf(out)].map((path) => resolve(path));
  const settings = [metadata ?? [], exclude].flat().map((path) => resolve(path));
  const ignore = new Map([...outputs, ...settings].map((path) => [path, 'a setting of this run']));
  const files = await listFiles(paths, { ignore });
  return files.filter(({ path, ignored }) => !ignored || !outputs.includes(resolve(path)));
}

/** The work of scoring `paths`, or else one `text`. */
export async function archiveWork(
  paths: readonly string[],
  options: ArchiveOptions & { out?: string; text?: string },
): Promise<Work> {
  const { text, aspects, textColumn } = options;
  const files = await listArchive(paths, options);
  const metadata = options.metadata === undefined ? undefined : await openMetadata(options.metadata);

  async function* linesOf(rows: ReturnType<typeof analyzeDocuments>): AsyncGenerator<Line> {
    let isFirst = true;
    for await (const { row: result, document } of rows) {
      const { metadata: own, ...row } = result;
      if (isFirst && UNUSABLE.some((code) => code === document.error?.code)) refuseIfAlone(files, document);
      isFirst = false;
      yield { row: beside(own, row, OWN), result, text: row.text, aspect: row.aspect, file: document.file };
    }
  }

  return {
    command: 'analyze',
    files,
    options: { text, aspects, textColumn },
    metadata: metadata && { path: options.metadata as string, unused: metadata.unused },
    leading: LEADING,
    trailing: TRAILING,
    async open(analyzer, meter) {
      const documents =
        text === undefined
          ? readDocuments(files, { textColumn, metadata, onBytes: meter.onBytes })
          : [typed(text)];
      const mayDiffer = files.some((file) => !file.ignored && hasColumns(file, { textColumn }));
      return {
        lines: linesOf(analyzeDocuments(analyzer, documents, options, meter)),
        columns: mayDiffer ? undefined : carriedNames(metadata?.columns ?? [], OWN),
      };
    },
  };
}

function typed(text: string): Document {
  return { name: '', file: { path: '', name: '', bytes: 0 }, text: [text], metadata: {} };
}
