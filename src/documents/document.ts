import type { Failure } from '../analyzer/types.ts';
import { HustingsError } from '../errors.ts';
import { sum } from '../stats/vectors.ts';

/** A file that was named, or found in a folder or by a glob. */
export interface InputFile {
  path: string;
  /** What rows and the manifest call it, with `/` between folders. */
  name: string;
  bytes: number;
  /** Why it is no document and no fault either, as a hidden file or the run's own output is not. */
  ignored?: string;
  /** It was found in a folder or by a glob, and not named. */
  found?: true;
  /** Why it cannot be opened, where listing it has shown that already. */
  fault?: string;
}

export function bytesToRead(files: readonly InputFile[]): number {
  return sum(files.map(({ bytes, ignored }) => (ignored ? 0 : bytes)));
}

/** Whether the input is one file that was named. */
export function isAlone(files: readonly InputFile[]): boolean {
  return files.length === 1 && !files[0].found;
}

/** Among several files, one that cannot be read is listed. Alone, it is a wrong call. */
export function refuseIfAlone(files: readonly InputFile[], first: Document): void {
  const { name, error } = first;
  if (error && isAlone(files) && name === files[0].name) throw new HustingsError(error.code, error.message);
}

/** A file, a table's row or a post. With `error`, it is what could not be read of a file, and has no text. */
export interface Document extends Partial<Pick<Failure, 'error'>> {
  /** Unique in a run: the file's name, and for a row or a post `#` and its place. */
  name: string;
  file: InputFile;
  /** Read once, before the next document is asked for. A fault in the middle throws a `HustingsError`. */
  text: AsyncIterable<string> | Iterable<string>;
  /** The row's other columns, the post's id, date and channel, and what `--metadata` joins. */
  metadata: Record<string, unknown>;
  /** Where each page begins in the text. */
  pageStarts?: number[];
  /** Whose post this is, if not the channel's own. */
  forwardedFrom?: string;
}

/** What a reader makes of a file, or of one row or post in it. */
export type Part<Text = Document['text']> = Partial<Omit<Document, 'name' | 'file' | 'text'>> & {
  text?: Text;
  /** What follows `#` in its name. */
  place?: string | number;
};
