import { setImmediate } from 'node:timers/promises';
import { splitSentences } from './sentences.ts';
import type { Span } from './words.ts';

/** A sentence, with its offsets in the whole text. */
export interface Sentence extends Span {
  text: string;
}

/** Text is split this much at a time, which is also the longest that a sentence can be. */
const STRETCH = 32_000;

/** The sentences of a text of any length. They do not depend on how it is cut into `chunks`. */
export async function* streamSentences(
  chunks: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<Sentence> {
  let [buffer, offset] = ['', 0];
  async function* take(isLast: boolean): AsyncGenerator<Sentence> {
    const stretch = buffer.slice(0, STRETCH);
    const spans = await splitSentences(stretch);
    let used = stretch.length;
    if (!isLast && spans.length > 0) {
      // The last sentence may go on past the stretch, so it waits, unless it is all that there is.
      const [{ start }] = spans.splice(-1);
      used = start || Math.max(stretch.lastIndexOf(' '), STRETCH / 2);
      if (start === 0) spans.push({ start, end: used });
    }
    for (const { start, end } of spans) {
      yield { text: stretch.slice(start, end), start: offset + start, end: offset + end };
    }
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
