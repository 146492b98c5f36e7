import { countLeading } from '../stats/search.ts';
import type { Span } from './words.ts';

export const OFFSET_UNITS = ['utf16', 'codepoints'] as const;

/** JavaScript counts UTF-16 units. Python and R count code points. */
export type OffsetUnit = (typeof OFFSET_UNITS)[number];

const SURROGATE_PAIR = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;

/** Converts the offsets of one text, which may arrive in parts. */
export class Offsets {
  /** The UTF-16 offset of each character that takes two units. */
  readonly #pairs: number[] = [];
  #length = 0;

  constructor(
    readonly unit: OffsetUnit = 'utf16',
    text = '',
  ) {
    this.#append(text);
  }

  /** Passes on the further parts of the text, noting each. */
  async *follow(parts: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
    for await (const part of parts) {
      this.#append(part);
      yield part;
    }
  }

  #append(part: string): void {
    if (this.unit === 'codepoints') {
      for (const { index } of part.matchAll(SURROGATE_PAIR)) this.#pairs.push(this.#length + index);
    }
    this.#length += part.length;
  }

  fromUtf16(offset: number): number {
    return offset - countLeading(this.#pairs, (pair) => pair < offset);
  }

  toUtf16(offset: number): number {
    return offset + countLeading(this.#pairs, (pair, index) => pair - index < offset);
  }

  /** A copy of plain data with each `start` and `end` converted, after adding `base`. */
  convertAll<T>(data: T, base = 0): T {
    if (this.#pairs.length === 0 && base === 0) return data;
    return JSON.parse(JSON.stringify(data), (key, value) =>
      key === 'start' || key === 'end' ? this.fromUtf16(base + value) : value,
    );
  }
}

/** What a span covers, for an error message. */
export function quoteSpan(text: string, { start, end }: Span): string {
  const covered = text.slice(Math.max(0, start), Math.max(0, end));
  if (covered === '') return 'nothing';
  return covered.length > 60 ? `"${covered.slice(0, 60)}…"` : `"${covered}"`;
}
