import type { EncodedAspect } from './encode.ts';

/** A text and the aspects that ride behind it. */
export interface Sequence {
  text: readonly number[];
  aspects: readonly EncodedAspect[];
}

/** The graph's inputs for some sequences, row by row. */
export interface Layout {
  tokens: number;
  aspects: number;
  ids: Int32Array;
  positions: Int32Array;
  /** 0 for the text, k for its k-th aspect, -1 for padding. */
  segments: Int32Array;
  /** The weights that average tokens into each aspect's vector. */
  pooling: Float32Array;
}

const LAST_POSITION = 511;

export function lengthOf({ text, aspects }: Sequence): number {
  return aspects.reduce((length, { ids }) => length + ids.length, text.length + 2);
}

/** `<s> text </s> aspect aspect ...`. An aspect's positions restart at its span, or else after the text. */
export function layOut(sequences: readonly Sequence[], special: { start: number; stop: number }): Layout {
  const tokens = Math.max(...sequences.map(lengthOf));
  const aspects = Math.max(1, ...sequences.map((sequence) => sequence.aspects.length));
  const size = sequences.length * tokens;
  const [ids, positions, segments] = [
    new Int32Array(size),
    new Int32Array(size),
    new Int32Array(size).fill(-1),
  ];
  const pooling = new Float32Array(size * aspects);

  sequences.forEach((sequence, row) => {
    let at = 0;
    const append = (part: readonly number[], segment: number, firstPosition: number): void => {
      for (const [offset, id] of part.entries()) {
        const place = row * tokens + at++;
        ids[place] = id;
        segments[place] = segment;
        positions[place] = Math.min(firstPosition + offset, LAST_POSITION);
      }
    };
    append([special.start, ...sequence.text, special.stop], 0, 0);
    sequence.aspects.forEach(({ ids: aspect, span }, index) => {
      const weights = pooling.subarray((row * aspects + index) * tokens);
      weights.fill((span.length > 0 ? 0.5 : 1) / aspect.length, at, at + aspect.length);
      for (const token of span) weights[token + 1] = 0.5 / span.length;
      append(aspect, index + 1, span.length > 0 ? span[0] + 1 : sequence.text.length + 2);
    });
  });
  return { tokens, aspects, ids, positions, segments, pooling };
}
