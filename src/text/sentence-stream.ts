import { setImmediate } from 'node:timers/promises';
import { type Quotation, quotationsIn, quotationsWithin } from './quotations.ts';
import { splitSentences } from './sentences.ts';
import type { Span } from './words.ts';

/** A sentence, with its offsets in the whole text. */
export interface Sentence extends Span {
  text: string;
}

export interface QuotingSentence extends Sentence {
  /** The parts of it that are quoted, counted from its own start. One may have opened in an earlier sentence. */
  quotations?: Quotation[];
}

/** Text is split this much at a time, which is also the longest that a sentence can be. */
const STRETCH = 32_000;

/** The sentences of a text of any length. They do not depend on how it is cut into `chunks`. */
export async function* streamSentences(
  chunks: AsyncIterable<string> | Iterable<string>,
  { withQuotations = false } = {},
): AsyncGenerator<QuotingSentence> {
  let [buffer, offset, isInQuotation] = ['', 0, false];
  async function* take(isLast: boolean): AsyncGenerator<QuotingSentence> {
    const stretch = buffer.slice(0, STRETCH);
    const spans = await splitSentences(stretch);
    let used = stretch.length;
    if (!isLast && spans.length > 0) {
      // The last sentence may go on past the stretch, so it waits, unless it is all that there is.
      const [{ start }] = spans.splice(-1);
      used = start || Math.max(stretch.lastIndexOf(' '), STRETCH / 2);
      if (start === 0) spans.push({ start, end: used });
    }
    const quotations = withQuotations ? quotationsIn(stretch, isInQuotation) : [];
    for (const { start, end } of spans) {
      const sentence = { text: stretch.slice(start, end), start: offset + start, end: offset + end };
      yield withQuotations
        ? { ...sentence, quotations: quotationsWithin(quotations, { start, end }) }
        : sentence;
    }
    isInQuotation = quotations.some(({ start, end }) => start < used && end > used);
    [buffer, offset] = [buffer.slice(used), offset + used];
  }

  for await (const chunk of chunks) {
    buffer += chunk;
    while (buffer.length > STRETCH) {
      yield* take(false);
      await setImmediate();
    }
  }
  yield* take(true);
}
