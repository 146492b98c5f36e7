import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { setupOf } from '../analyzer/create.ts';
import type { QueueOptions } from './analyzer.ts';
import { addressOf, briefly, connect, type Notify } from './connect.ts';
import { Pools } from './pools.ts';
import {
  type Answer,
  buildOf,
  describeBuild,
  KEEP_MS,
  keysOf,
  PREFIX,
  queueOf,
  type Ticket,
} from './protocol.ts';
import { repeat } from './repeat.ts';
import { checkIn, checkOut, HEARTBEAT_MS, type Member } from './roster.ts';

/** A killed worker's chunks go to another after about this long. */
const LOCK_MS = 4000;

/** Scores chunks until `stopped` resolves, then finishes those in hand. Rejects if it can no longer score. */
export async function runWorker(options: QueueOptions, stopped: Promise<void>): Promise<void> {
  const { threads = availableParallelism(), onNotice: notify = console.error } = options;
  const setup = await setupOf(options);
  const redis = await connect(options.redis, notify);
  const pools = new Pools(setup, threads);
  const leaving = new AbortController();
  try {
    const build = buildOf(await pools.loaded);
    const member: Member = { id: randomUUID(), role: 'worker', build, cores: threads };
    const worker = new Worker<Ticket>(queueOf(build), ({ data }) => answer(data, redis, pools), {
      connection: redis,
      prefix: PREFIX,
      concurrency: 2 * threads,
      lockDuration: LOCK_MS,
      lockRenewTime: HEARTBEAT_MS,
      stalledInterval: HEARTBEAT_MS,
      runRetryDelay: HEARTBEAT_MS,
      // Its errors are lost locks and connections. Runs send again whatever those cost.
    }).on('error', () => {});
    repeat(heartbeat(redis, member, notify), { pauseMs: HEARTBEAT_MS, signal: leaving.signal, notify });
    notify(`Ready at ${addressOf(options.redis)}, with ${describeBuild(build)}.`);

    const fault = await Promise.race([stopped, pools.failed]);
    leaving.abort();
    await briefly(checkOut(redis, member));
    await (redis.status === 'ready' ? worker.close() : briefly(worker.close(true)));
    if (fault) throw fault;
  } finally {
    await pools.close();
    redis.disconnect();
  }
}

/** A ticket whose chunk is gone belongs to a run that has ended, or that will send the chunk again. */
async function answer({ run, chunk, codebook }: Ticket, redis: Redis, pools: Pools): Promise<void> {
  const keys = keysOf(run);
  const tasks = await redis.hget(keys.chunks, String(chunk));
  if (!tasks) return;
  if (!pools.has(codebook)) {
    const content = await redis.get(keys.codebook);
    if (!content) return;
    pools.open(codebook, JSON.parse(content));
  }
  const reply: Answer = { chunk, outcomes: await pools.score(codebook, JSON.parse(tasks)) };
  await redis
    .multi()
    .rpush(keys.answers, JSON.stringify(reply))
    .pexpire(keys.answers, KEEP_MS)
    .hdel(keys.chunks, String(chunk))
    .exec();
}

/** Checks in, and says once of each run that it does not fit. */
function heartbeat(redis: Redis, member: Member, notify: Notify): () => Promise<void> {
  let refused = new Set<string>();
  return async () => {
    const unfit = (await checkIn(redis, member)).filter(
      ({ role, build }) => role === 'run' && queueOf(build) !== queueOf(member.build),
    );
    for (const { build } of unfit.filter(({ id }) => !refused.has(id)))
      notify(`Refusing a run with ${describeBuild(build)}: this worker has ${describeBuild(member.build)}.`);
    refused = new Set(unfit.map(({ id }) => id));
  };
}
