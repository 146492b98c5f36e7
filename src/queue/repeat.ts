import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../errors.ts';
import type { Notify } from './connect.ts';
import { HEARTBEAT_MS } from './roster.ts';

/** Repeats a step until the signal. A step that fails is told of, and tried again a little later. */
export async function repeat(
  step: () => Promise<void>,
  { pauseMs, signal, notify }: { pauseMs: number; signal: AbortSignal; notify: Notify },
): Promise<void> {
  let lastFault: string | undefined;
  while (!signal.aborted) {
    const fault = await step().then(() => undefined, messageOf);
    if (fault && fault !== lastFault && !signal.aborted) notify(`Trying again, since Redis says: ${fault}`);
    lastFault = fault;
    if (fault || pauseMs) await sleep(fault ? HEARTBEAT_MS : pauseMs, undefined, { signal }).catch(() => {});
  }
}
