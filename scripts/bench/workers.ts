/**
 * Times a run on one one-core worker, and on two, behind a Redis of its own.
 * Usage: npx tsx scripts/bench/workers.ts [SENTENCES]
 */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { analyzeFiles } from '../../src/batch/index.ts';
import { createQueuedAnalyzer } from '../../src/queue/analyzer.ts';
import { shippedPath } from '../../src/shipped.ts';
import { scratchFolder } from '../scratch.ts';
import { runCommand, seconds } from './interfaces.ts';
import { drawPairs } from './workload.ts';

const SENTENCES = Number(process.argv[2] ?? 3000);
const folder = scratchFolder();
const children: ChildProcess[] = [];
process.once('exit', () => {
  for (const child of children) child.kill('SIGKILL');
});

function start(command: string, args: string[]): Promise<void> {
  const child = spawn(command, args);
  children.push(child);
  return new Promise((resolve, reject) => {
    child.once('error', reject).once('exit', () => reject(new Error(`${command} exited`)));
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => String(chunk).includes('Ready') && resolve());
  });
}

const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port } = probe.address() as AddressInfo;
await once(probe.close(), 'close');
await start('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', folder]);
const redis = `redis://127.0.0.1:${port}`;

const [input, out] = ['input.txt', 'out.jsonl'].map((name) => join(folder, name));

/** Sentences a second, and the hash of the rows. */
async function time(texts: readonly string[]): Promise<{ pace: number; sha256: string }> {
  writeFileSync(input, texts.join('\n\n'));
  let sha256 = '';
  const taken = await seconds(async () => {
    const analyzer = await createQueuedAnalyzer({ redis });
    ({ sha256 } = (await analyzeFiles(analyzer, [input], { out, force: true })).output);
    await analyzer.close();
  });
  return { pace: texts.length / taken, sha256 };
}

const texts = (await drawPairs()).map(({ text }) => text);
const runs = [];
for (const workers of [1, 2]) {
  await start(process.execPath, [
    shippedPath('dist/cli/main.js'),
    'worker',
    '--redis',
    redis,
    '--threads',
    '1',
  ]);
  // Other sentences warm the workers up.
  await time(texts.slice(SENTENCES, SENTENCES * 1.25));
  const run = await time(texts.slice(0, SENTENCES));
  runs.push(run);
  console.log(`${workers} of one core: ${run.pace.toFixed(1)} sentences a second`);
}
const [one, two] = runs;
if (one.sha256 !== two.sha256) throw new Error('The two runs gave different rows.');
console.log(`Two run ${(two.pace / one.pace).toFixed(2)} times as fast as one, and give the same rows.`);
// What the cores themselves allow: two runs that share nothing, beside one.
const alone = (at: number): Promise<void> =>
  runCommand('analyze', input, '--threads', '1', '--out', join(folder, `alone-${at}.jsonl`));
const [single, double] = [await seconds(() => alone(0)), await seconds(() => Promise.all([1, 2].map(alone)))];
console.log(`Two separate one-core runs score ${((2 * single) / double).toFixed(2)} times as much as one.`);
process.exit();
