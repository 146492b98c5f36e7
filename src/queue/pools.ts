import { digestOf } from '../checksum.ts';
import type { Codebook } from '../codebook/codebook.ts';
import { HustingsError } from '../errors.ts';
import { Pool } from '../pool/pool.ts';
import type { Loaded, Outcome, ScorerSetup } from '../scorer/task.ts';
import type { Chunk } from './protocol.ts';

/** How long a codebook's processes stay after their last chunk, while another codebook is in use. */
const LINGER_MS = 5000;

/** A worker's inference processes. A process holds one codebook, so each codebook in use has a pool. */
export class Pools {
  readonly loaded: Promise<Loaded>;
  #fail: (reason: unknown) => void = () => {};
  /** Resolves with the reason when it can no longer score as it did at its start. */
  readonly failed = new Promise<unknown>((resolve) => {
    this.#fail = resolve;
  });
  readonly #pools = new Map<string, { pool: Pool; chunks: number; usedAt: number }>();
  /** One line for all chunks, so that the first in is the first out. */
  readonly #caller = {};

  constructor(
    private readonly setup: ScorerSetup,
    private readonly threads: number,
  ) {
    const pool = this.open(digestOf(setup.codebook), setup.codebook);
    this.loaded = Promise.all([pool.loaded, pool.fill()]).then(([loaded]) => loaded);
  }

  has(hash: string): boolean {
    return this.#pools.has(hash);
  }

  open(hash: string, codebook: Codebook): Pool {
    const known = this.#pools.get(hash);
    if (known) return known.pool;
    const pool = new Pool(Promise.resolve({ ...this.setup, codebook }), this.threads);
    this.#pools.set(hash, { pool, chunks: 0, usedAt: performance.now() });
    pool.loaded.catch(this.#fail);
    pool.ended.then((reason) => this.#pools.get(hash)?.pool === pool && this.#fail(reason));
    return pool;
  }

  async score(hash: string, chunk: Chunk): Promise<Outcome[]> {
    const entry = this.#pools.get(hash);
    if (!entry) throw new Error('The codebook is not open.');
    entry.chunks++;
    try {
      await this.#release(({ chunks, usedAt }) => chunks === 0 && performance.now() - usedAt > LINGER_MS);
      if (digestOf(await entry.pool.loaded) !== digestOf(await this.loaded)) {
        const fault = new HustingsError('invalid_model', 'The model or the rules changed on disk.');
        this.#fail(fault);
        throw fault;
      }
      return await Promise.all(chunk.map(({ task, cost }) => entry.pool.submit(task, cost, this.#caller)));
    } finally {
      entry.chunks--;
      entry.usedAt = performance.now();
    }
  }

  close(): Promise<void> {
    return this.#release(() => true);
  }

  async #release(isSpare: (use: { chunks: number; usedAt: number }) => boolean): Promise<void> {
    const spare = [...this.#pools].filter(([, use]) => isSpare(use));
    for (const [hash] of spare) this.#pools.delete(hash);
    await Promise.all(spare.map(([, { pool }]) => pool.close()));
  }
}
