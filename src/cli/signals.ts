import { once } from 'node:events';

/** The first signal lets the work in flight finish. A second ends the process, as by default. */
export async function firstSignal(): Promise<void> {
  const signals = ['SIGTERM', 'SIGINT'];
  for (const signal of signals) process.removeAllListeners(signal);
  await Promise.race(signals.map((signal) => once(process, signal)));
  for (const signal of signals) process.removeAllListeners(signal);
}
