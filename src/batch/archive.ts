import type { Analyzer } from '../analyzer/analyzer.ts';
import { failure, failureOf } from '../analyzer/failure.ts';
import { rowIdOf } from '../analyzer/row-id.ts';
import type { AnalyzeOptions, Failure } from '../analyzer/types.ts';
import type { Document } from '../documents/document.ts';
import { copyKeyOf } from '../results/copies.ts';
import type { ResultRow } from '../results/row.ts';
import { countLeading } from '../stats/search.ts';
import { LargeMap } from './large-map.ts';
import type { Meter } from './meter.ts';

/** A document on its way through the analyzer. */
interface Passing extends Document {
  /** The characters of all the documents before it. */
  base: number;
  isBroken?: boolean;
}

/** The rows of each document, in order. One that cannot be read, or has no sentence, gets a row with the cause. */
export async function* analyzeDocuments(
  analyzer: Analyzer,
  documents: AsyncIterable<Document> | Iterable<Document>,
  options: AnalyzeOptions,
  meter: Meter,
): AsyncGenerator<{ row: ResultRow; document: Document }> {
  const firsts = new LargeMap<string>();
  for await (const { source, sentence, findings } of analyzer.analyzeEach(
    guarded(documents, meter),
    options,
  )) {
    const { name, metadata, pageStarts, forwardedFrom = null } = source;
    if (!sentence) {
      if (source.isBroken) continue;
      const { error } = source.error
        ? (source as Failure)
        : failure('no_text', `${name || 'The text'} has no sentence.`);
      const place = { rowId: rowIdOf(name, -1, error.code, null), document: name, aspect: null };
      yield { row: { ...place, error, page: null, copyOf: null, forwardedFrom, metadata }, document: source };
      continue;
    }
    meter.done = source.base + sentence.end;
    const key = copyKeyOf(sentence.text);
    const copyOf = firsts.get(key) ?? null;
    // Standard input has no name, and an empty cell would not mark anything.
    if (copyOf === null) firsts.set(key, name || '-');
    const page = pageStarts ? countLeading(pageStarts, (start) => start <= sentence.start) : null;
    for (const finding of findings)
      yield { row: { ...finding, page, copyOf, forwardedFrom, metadata }, document: source };
  }
}

/** Counts the characters read. A fault in the middle of a text ends it, and follows it as a document of its own. */
async function* guarded(
  documents: AsyncIterable<Document> | Iterable<Document>,
  meter: Meter,
): AsyncGenerator<Passing> {
  for await (const document of documents) {
    let fault: Failure | undefined;
    async function* text(): AsyncGenerator<string> {
      try {
        for await (const chunk of document.text) {
          meter.read += chunk.length;
          yield chunk;
        }
      } catch (error) {
        fault = failureOf(error);
        passing.isBroken = true;
      }
    }
    const passing: Passing = { ...document, text: text(), base: meter.read };
    yield passing;
    if (fault) yield { ...document, ...fault, text: [], base: meter.read };
  }
}
