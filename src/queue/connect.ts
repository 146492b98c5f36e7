import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { HustingsError, messageOf } from '../errors.ts';

export type Notify = (notice: string) => void;

const CONNECT_MS = 5000;
const RETRY_MS = 500;
const BRIEF_MS = 2000;

/** The address without its password, which no message may hold. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (
    parsed?.host &&
    /^rediss?:$/.test(parsed.protocol) &&
    /^(?:\/\d*)?$/.test(parsed.pathname + parsed.hash)
  )
    return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  throw new HustingsError(
    'invalid_option',
    'Give Redis as redis://[:PASSWORD@]HOST[:PORT][/DATABASE], with any signs in the password percent-encoded.',
  );
}

/** Fails at once if Redis does not answer. Later, commands wait for it however long it is away. */
export async function connect(url: string, notify: Notify): Promise<Redis> {
  const address = addressOf(url);
  let redis: Redis | undefined;
  try {
    redis = new Redis(url, {
      password: process.env.HUSTINGS_REDIS_PASSWORD,
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MS,
    });
    await once(
      redis.on('error', () => {}),
      'ready',
      { signal: AbortSignal.timeout(CONNECT_MS) },
    );
  } catch (error) {
    redis?.disconnect();
    const { name, code } = error as NodeJS.ErrnoException;
    const cause = name === 'AbortError' ? 'it does not answer' : messageOf(error) || code;
    // The error is not kept as a cause: it may hold the command that sent the password.
    throw new HustingsError('closed', `Cannot use Redis at ${address}: ${cause}`.replace(/\.?$/, '.'));
  }
  const onLoss = (): void => {
    notify(`Lost Redis at ${address}; waiting for it to return.`);
    redis.once('ready', () => {
      notify('Redis is back.');
      redis.once('reconnecting', onLoss);
    });
  };
  return redis.once('reconnecting', onLoss);
}

/** For a step that may fail, and must not hang on a Redis that is away, such as removing keys that will expire. */
export async function briefly(step: Promise<unknown>): Promise<void> {
  await Promise.race([step.catch(() => {}), sleep(BRIEF_MS, undefined, { ref: false })]);
}
