/** What runs and workers agree on. A BullMQ job names a chunk; the texts lie in keys that expire. */
import { digestOf } from '../checksum.ts';
import type { Loaded, Outcome, Task } from '../scorer/task.ts';
import { VERSION } from '../version.ts';

export const PREFIX = 'hustings';

/** A run renews its keys while it lives, so this is how long its texts outlast it if it is killed. */
export const KEEP_MS = 30_000;

/** Changes with the shape of anything in this file. */
const PROTOCOL = 1;

/** All that a verdict depends on, but for the codebook, which travels with the work. */
export interface Build {
  version: string;
  protocol: number;
  model: string;
  rules: string;
}

/** The data of a BullMQ job. */
export interface Ticket {
  run: string;
  chunk: number;
  /** Its SHA-256. */
  codebook: string;
}

export type Chunk = Array<{ task: Task; cost: number }>;

export interface Answer {
  chunk: number;
  outcomes: Outcome[];
}

export function buildOf({ model, rules }: Loaded): Build {
  return { version: VERSION, protocol: PROTOCOL, model: model.hash, rules: rules.hash };
}

export function describeBuild({ version, model, rules }: Build): string {
  return `model ${model.slice(0, 12)} and rules ${rules.slice(0, 12)} (Hustings ${version})`;
}

/** Each build has a queue of its own, so a worker never takes a chunk that it would score differently. */
export function queueOf(build: Build): string {
  return digestOf(build).slice(0, 24);
}

export function keysOf(run: string): Record<'chunks' | 'codebook' | 'answers', string> {
  const base = `${PREFIX}:run:${run}`;
  return { chunks: `${base}:chunks`, codebook: `${base}:codebook`, answers: `${base}:answers` };
}
