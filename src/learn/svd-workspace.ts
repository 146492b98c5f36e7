import { enforceLimit } from '../limits.ts';
import { sum } from '../stats/vectors.ts';
import type { SparseMatrix } from './sparse.ts';
import { createKernels, type Kernels, PANEL } from './svd-kernels.ts';

/** Rows of a block that stay in the processor's cache, and are summed in single precision. */
const CHUNK = 256;
/** What WebAssembly can address. */
const MOST_MEGABYTES = 4000;
const PANEL_BYTES = 4 * PANEL;

/**
 * A sparse matrix A, and products of dense blocks, which have a row of `width` floats for each of its columns.
 * A block is read a strip at a time: `PANEL` of its columns, copied together so that they fit the cache.
 */
export class Workspace {
  readonly width: number;
  readonly blocks: [Float32Array, Float32Array];
  readonly #kernels: Kernels;
  readonly #starts: Uint32Array;
  readonly #strip: Float32Array;
  readonly #sums: Float32Array;
  readonly #panel: Float32Array;
  /** The addresses of A's values, and of where in a strip each one's panel lies. */
  readonly #values: number;
  readonly #places: number;
  /** The address of the places of the panels 0, 1, 2 and so on. */
  readonly #inOrder: number;

  constructor({ starts, indices, values, columns }: SparseMatrix, vectors: number) {
    const width = Math.ceil(vectors / PANEL) * PANEL;
    const [block, strip] = [columns * width, Math.max(columns, width) * PANEL];
    const lengths = [block, block, strip, strip, PANEL, values.length, values.length, CHUNK + width];
    enforceLimit('The SVD', (4 * sum(lengths)) / 1e6, 'MB of numbers', MOST_MEGABYTES);
    this.#kernels = createKernels(4 * sum(lengths));
    const { buffer } = this.#kernels.memory;
    const arrays = lengths.map(
      (length, at) => new Float32Array(buffer, 4 * sum(lengths.slice(0, at)), length),
    );
    [this.width, this.#starts, this.blocks] = [width, starts, [arrays[0], arrays[1]]];
    [this.#strip, this.#sums, this.#panel] = arrays.slice(2);
    [this.#values, this.#places, this.#inOrder] = arrays.slice(5).map(({ byteOffset }) => byteOffset);
    arrays[5].set(values);
    const places = new Uint32Array(buffer, this.#places);
    for (let at = 0; at < indices.length; at++) places[at] = PANEL_BYTES * indices[at];
    for (let row = 0; row < CHUNK + width; row++) places[indices.length + row] = PANEL_BYTES * row;
  }

  /** `to` = AᵀA `from`, a row of A at a time, so that nothing is stored for each of its rows. */
  applyGram(from: Float32Array, to: Float32Array): void {
    const { gather, scatter } = this.#kernels;
    const [width, starts, panel, sums] = [this.width, this.#starts, this.#panel, this.#sums];
    const [source, target, own] = [this.#strip.byteOffset, sums.byteOffset, panel.byteOffset];
    for (let column = 0; column < width; column += PANEL) {
      this.#cut(from, column);
      sums.fill(0);
      for (let row = 0; row + 1 < starts.length; row++) {
        const count = starts[row + 1] - starts[row];
        const places = this.#places + 4 * starts[row];
        const values = this.#values + 4 * starts[row];
        gather(places, values, 4, count, source, own);
        scatter(places, values, 4, count, target, own);
      }
      for (let start = column, at = 0; start < to.length; start += width) {
        for (let offset = 0; offset < PANEL; offset++) to[start + offset] = sums[at++];
      }
    }
  }

  /** The upper triangle of `a`ᵀ `b`, which is `width` by `width`. */
  innerProducts(a: Float32Array, b: Float32Array): Float64Array {
    const [{ gather }, width, panel] = [this.#kernels, this.width, this.#panel];
    const [source, own] = [this.#strip.byteOffset, panel.byteOffset];
    const square = new Float64Array(width * width);
    for (let start = 0; start < a.length; start += CHUNK * width) {
      const [weights, chunk] = [a.byteOffset + 4 * start, b.subarray(start, start + CHUNK * width)];
      for (let j = 0; j < width; j += PANEL) {
        this.#cut(chunk, j);
        for (let i = 0; i < j + PANEL; i++) {
          gather(this.#inOrder, weights + 4 * i, 4 * width, chunk.length / width, source, own);
          for (let offset = 0; offset < PANEL; offset++) square[i * width + j + offset] += panel[offset];
        }
      }
    }
    return square;
  }

  /** `to` = `from` `square`. */
  multiply(from: Float32Array, square: Float64Array, to: Float32Array, shape: 'upper' | 'full'): void {
    const [{ gather }, width] = [this.#kernels, this.width];
    const [strip, source, target] = [this.#strip.byteOffset, from.byteOffset, to.byteOffset];
    const floats = new Float32Array(square);
    for (let j = 0; j < width; j += PANEL) {
      this.#cut(floats, j);
      const count = shape === 'upper' ? j + PANEL : width;
      for (let start = 0, end = from.length; start < end; start += width) {
        gather(this.#inOrder, source + 4 * start, 4, count, strip, target + 4 * (start + j));
      }
    }
  }

  #cut(block: Float32Array, column: number): void {
    const [strip, width] = [this.#strip, this.width];
    for (let start = column, at = 0; start < block.length; start += width) {
      for (let offset = 0; offset < PANEL; offset++) strip[at++] = block[start + offset];
    }
  }
}
