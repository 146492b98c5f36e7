import type { Failure, Finding } from '../analyzer/types.ts';

/** Where a row stands in its archive. */
export interface Provenance {
  /** Counted from 1, in a format that has pages. */
  page: number | null;
  /** The first document of the run that holds this sentence, on every later occurrence. */
  copyOf: string | null;
  /** Whose post this is, if not the channel's own. */
  forwardedFrom: string | null;
}

/** Stands for a document, or a part of one, that could not be read. */
export interface Unread extends Failure {
  rowId: string;
  document: string;
  aspect: null;
  text?: undefined;
}

/** A row of `analyze`, with the user's own columns apart. */
export type ResultRow = (Finding | Unread) & Provenance & { metadata: Record<string, unknown> };
