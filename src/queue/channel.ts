import { randomUUID } from 'node:crypto';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { digestOf } from '../checksum.ts';
import type { Codebook } from '../codebook/codebook.ts';
import { briefly } from './connect.ts';
import {
  type Answer,
  type Build,
  type Chunk,
  KEEP_MS,
  keysOf,
  PREFIX,
  queueOf,
  type Ticket,
} from './protocol.ts';
import { checkIn, checkOut, type Member } from './roster.ts';

const LISTEN_SECONDS = 5;

/** A run's side of Redis. Anything sent may be lost, and may be sent again. */
export class Channel {
  readonly #id = randomUUID();
  readonly #keys = keysOf(this.#id);
  readonly #member: Member;
  readonly #codebookHash: string;
  readonly #queue: Queue<Ticket>;
  /** A connection that waits for answers can do nothing else. */
  readonly #listener: Redis;

  constructor(
    private readonly redis: Redis,
    build: Build,
    private readonly codebook: Codebook,
  ) {
    this.#member = { id: this.#id, role: 'run', build, cores: 0 };
    this.#codebookHash = digestOf(codebook);
    this.#listener = redis.duplicate().on('error', () => {});
    this.#queue = new Queue<Ticket>(queueOf(build), {
      connection: redis,
      prefix: PREFIX,
      streams: { events: { maxLen: 1 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true, stackTraceLimit: 0 },
    }).on('error', () => {});
  }

  /** Keeps the run's keys alive, and gives the workers who are there. */
  async renew(): Promise<Member[]> {
    const { chunks, codebook } = this.#keys;
    await this.redis.pexpire(chunks, KEEP_MS);
    if (!(await this.redis.pexpire(codebook, KEEP_MS)))
      await this.redis.set(codebook, JSON.stringify(this.codebook), 'PX', KEEP_MS);
    return (await checkIn(this.redis, this.#member)).filter(({ role }) => role === 'worker');
  }

  /** BullMQ ignores a job whose id it holds, so a chunk that is waiting or in work is not queued twice. */
  async send(chunks: ReadonlyArray<[number, Chunk]>): Promise<void> {
    if (chunks.length === 0) return;
    const fields = chunks.flatMap(([id, chunk]) => [
      id,
      JSON.stringify(chunk.map(({ task, cost }) => ({ task, cost }))),
    ]);
    const key = this.#keys.chunks;
    await this.redis.multi().hset(key, fields).pexpire(key, KEEP_MS).exec();
    await this.#queue.addBulk(
      chunks.map(([chunk]) => ({
        name: 'chunk',
        data: { run: this.#id, chunk, codebook: this.#codebookHash },
        opts: { jobId: this.#jobIdOf(chunk) },
      })),
    );
  }

  async receive(): Promise<Answer | undefined> {
    const popped = await this.#listener.blpop(this.#keys.answers, LISTEN_SECONDS);
    return popped ? JSON.parse(popped[1]) : undefined;
  }

  /** Removes all that the run has in Redis. */
  async close(unanswered: readonly number[]): Promise<void> {
    await briefly(
      Promise.all([
        this.redis.del(Object.values(this.#keys)),
        checkOut(this.redis, this.#member),
        ...unanswered.map((chunk) => this.#queue.remove(this.#jobIdOf(chunk))),
      ]).then(() => this.#queue.close()),
    );
    this.#listener.disconnect();
    this.redis.disconnect();
  }

  #jobIdOf(chunk: number): string {
    return `${this.#id}-${chunk}`;
  }
}
