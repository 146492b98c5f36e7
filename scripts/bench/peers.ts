/** Runs the Python peers. PYTHON names their interpreter. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shippedPath } from '../../src/shipped.ts';
import { readAspectTable } from '../corpora.ts';
import type { Sample } from './workload.ts';

const PEERS = {
  transformers: ['peer.py', 'throughput'],
  'int8, base': ['peer_onnx.py', '768'],
  'int8, MiniLM': ['peer_onnx.py', '384'],
};
/** The peers are timed on the first of each workload: they read 28 pairs for each sentence. */
const [PEER_PAIRS, PEER_SENTENCES] = [2000, 40];

export interface PeerTimes {
  name: string;
  setup: string;
  /** A second. */
  pairs: number;
  sentences: number;
  /** Of one pair, in seconds. */
  latency: number;
}

function run(script: string, ...args: string[]): string {
  return execFileSync(process.env.PYTHON ?? 'python3', [shippedPath(`scripts/bench/${script}`), ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
  });
}

export function timePeers(
  folder: string,
  work: Record<'pairs' | 'sentences' | 'singles', Sample[]>,
): PeerTimes[] {
  const aspects = Object.values(readAspectTable());
  const sets = {
    pairs: work.pairs.slice(0, PEER_PAIRS).map(({ text, aspect }) => [text, aspect]),
    analyze: work.sentences
      .slice(0, PEER_SENTENCES)
      .flatMap(({ text, language }) => aspects.map((names) => [text, names[language]])),
    singles: work.singles.map(({ text, aspect }) => [text, aspect]),
  };
  const file = join(folder, 'peer.json');
  writeFileSync(file, JSON.stringify(sets));
  return Object.entries(PEERS).map(([name, [script, argument]]) => {
    const { setup, pairs, analyze, latencyMs } = JSON.parse(run(script, argument, file));
    return { name, setup, pairs, sentences: analyze / aspects.length, latency: latencyMs / 1000 };
  });
}

/** One pair from a cold start, in `transformers`. */
export function startPeer({ text, aspect }: Sample): void {
  run('peer.py', 'one', text, aspect);
}
