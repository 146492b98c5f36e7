import type { Redis } from 'ioredis';
import { type Build, PREFIX } from './protocol.ts';

export const HEARTBEAT_MS = 1000;
/** Whoever is silent for this long has gone. */
const SILENCE_MS = 10_000;

const KEY = `${PREFIX}:roster`;

/** By Redis's clock, since the machines' own may differ. */
const CHECK_IN = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZADD', KEYS[1], now, ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now - ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return redis.call('ZRANGE', KEYS[1], 0, -1)`;

export interface Member {
  id: string;
  role: 'run' | 'worker';
  build: Build;
  cores: number;
}

/** Says that a member is still there, and gives all who are. */
export async function checkIn(redis: Redis, member: Member): Promise<Member[]> {
  const entries = (await redis.eval(CHECK_IN, 1, KEY, JSON.stringify(member), SILENCE_MS)) as string[];
  return entries.map((entry) => JSON.parse(entry));
}

export async function checkOut(redis: Redis, member: Member): Promise<void> {
  await redis.zrem(KEY, JSON.stringify(member));
}
