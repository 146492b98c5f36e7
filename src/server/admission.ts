import type { Response } from 'express';
import { HustingsError } from '../errors.ts';

/** Only to advise a wait: about what one core reads. */
const TOKENS_PER_SECOND = 10_000;
/** A request costs at least this much, which bounds how many can wait. */
const LEAST_TOKENS = 200;
/** Large requests leave this share of the room to those under `SMALL_TOKENS`. */
const RESERVE = 0.1;
const SMALL_TOKENS = 2_000;

/** Caps the work that the server holds, in estimated tokens. */
export class Admission {
  readonly #claims = new WeakMap<Response, number>();
  #held = 0;

  constructor(
    private readonly capacity: number,
    private readonly processes: () => number,
  ) {}

  get held(): number {
    return this.#held;
  }

  /** Holds room for a request until it ends, in place of its earlier claim. An idle server takes any request. */
  claim(response: Response, estimate: number): void {
    if (response.closed) return;
    const tokens = Math.max(estimate, LEAST_TOKENS);
    const others = this.#held - (this.#claims.get(response) ?? 0);
    const room = tokens < SMALL_TOKENS ? this.capacity : this.capacity * (1 - RESERVE);
    if (others > 0 && others + tokens > room) {
      const excess = Math.min(others, others + tokens - room);
      response.set(
        'Retry-After',
        String(Math.ceil(excess / TOKENS_PER_SECOND / Math.max(1, this.processes()))),
      );
      throw new HustingsError(
        'overloaded',
        'The server has all the work that it can hold. Try again shortly.',
      );
    }
    if (!this.#claims.has(response))
      response.once('close', () => (this.#held -= this.#claims.get(response) ?? 0));
    this.#claims.set(response, tokens);
    this.#held = others + tokens;
  }
}
