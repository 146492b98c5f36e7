import { InferenceSession, Tensor } from 'onnxruntime-node';
import { layOut, lengthOf, type Sequence } from './layout.ts';
import type { Tokenizer } from './tokenizer.ts';

/** One thread, as there is a process a core. The graphs are tuned by hand, and fusing them slows them. */
export const SESSION_OPTIONS: InferenceSession.SessionOptions = {
  intraOpNumThreads: 1,
  interOpNumThreads: 1,
  graphOptimizationLevel: 'disabled',
  enableMemPattern: false,
  logSeverityLevel: 3,
};

/** Longer runs fall out of the processor's cache, and gain nothing. */
const RUN_TOKENS = 400;
/** Padding costs only in attention, by the square of the length. This much of it costs as much as another run. */
const PADDING_SQUARES = 9000;

export interface Encoding {
  /** For each aspect, what the heads read. */
  features: Float32Array[];
  /** For each aspect, its attention to each token of the text. */
  attention: Float32Array[];
  /** What the parser and the term search read: a row for each token of the text. Empty unless asked for. */
  states: Float32Array;
}

export class Encoder {
  readonly #session: InferenceSession;
  readonly #tokenizer: Tokenizer;

  private constructor(session: InferenceSession, tokenizer: Tokenizer) {
    this.#session = session;
    this.#tokenizer = tokenizer;
  }

  static async open(path: string, tokenizer: Tokenizer): Promise<Encoder> {
    return new Encoder(await InferenceSession.create(path, SESSION_OPTIONS), tokenizer);
  }

  /** Runs sequences in batches by length. No result depends on the other sequences or aspects. */
  async *run<S extends Sequence>(
    sequences: readonly S[],
    withStates: boolean,
  ): AsyncGenerator<[S, Encoding]> {
    for (const batch of batchesOf(sequences)) {
      const encodings = await this.#runBatch(batch, withStates);
      for (const [row, sequence] of batch.entries()) yield [sequence, encodings[row]];
    }
  }

  async statesOf(text: readonly number[]): Promise<Float32Array> {
    const [{ states }] = await this.#runBatch([{ text, aspects: [] }], true);
    return states;
  }

  async #runBatch(batch: readonly Sequence[], withStates: boolean): Promise<Encoding[]> {
    const layout = layOut(batch, this.#tokenizer);
    const shape = [batch.length, layout.tokens];
    const feeds = {
      ids: new Tensor(layout.ids, shape),
      positions: new Tensor(layout.positions, shape),
      segments: new Tensor(layout.segments, shape),
      pooling: new Tensor(layout.pooling, [batch.length, layout.aspects, layout.tokens]),
    };
    const outputs = await this.#session.run(feeds, [
      'features',
      'attention',
      ...(withStates ? ['states'] : []),
    ]);
    return batch.map(({ text, aspects }, row) => ({
      features: aspects.map((_, index) => rowsOf(outputs.features, row, index)),
      attention: aspects.map((_, index) =>
        rowsOf(outputs.attention, row, index).subarray(1, text.length + 1),
      ),
      states: withStates ? rowsOf(outputs.states, row, 1, text.length) : new Float32Array(),
    }));
  }
}

function batchesOf<S extends Sequence>(sequences: readonly S[]): S[][] {
  const batches: S[][] = [];
  let padding = 0;
  for (const sequence of sequences.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const batch = batches.at(-1) ?? [];
    const longest = batch.length > 0 ? lengthOf(batch[0]) : Number.POSITIVE_INFINITY;
    padding += longest ** 2 - lengthOf(sequence) ** 2;
    if (padding <= PADDING_SQUARES && (batch.length + 1) * longest <= RUN_TOKENS) batch.push(sequence);
    else {
      batches.push([sequence]);
      padding = 0;
    }
  }
  return batches;
}

/** A view of `tensor[outer, first : first + count]`. */
function rowsOf(
  { data, dims: [, rows, width] }: Tensor,
  outer: number,
  first: number,
  count = 1,
): Float32Array {
  const start = (outer * rows + first) * width;
  return (data as Float32Array).subarray(start, start + count * width);
}
