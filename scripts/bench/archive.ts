/**
 * Times a folder beside the library, and at ten times the size; with `kills`, breaks a run 20 times.
 * Usage: npx tsx scripts/bench/archive.ts [kills]
 */
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createAnalyzer } from '../../src/analyzer/create.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { scratchFolder } from '../scratch.ts';
import { memoryOf, runCommand, seconds, start } from './interfaces.ts';
import { drawPairs } from './workload.ts';

const [SMALL, SENTENCES_A_FILE, KILLS] = [2000, 40, 20];

const folder = scratchFolder();
const sentences = (await drawPairs()).map(({ text }) => text);

/** A folder of files that hold `count` sentences in all, no two alike. */
function archiveOf(count: number): { path: string; texts: string[] } {
  const path = join(folder, `archive-${count}`);
  mkdirSync(path);
  const texts = Array.from({ length: count / SENTENCES_A_FILE }, () =>
    sentences.splice(0, SENTENCES_A_FILE).join('\n\n'),
  );
  for (const [at, text] of texts.entries()) writeFileSync(join(path, `${at}.txt`), text);
  return { path, texts };
}

async function scale(): Promise<void> {
  const [small, large] = [SMALL, 10 * SMALL].map(archiveOf);
  const analyzer = await createAnalyzer();
  await analyzer.warm();
  const library = await seconds(() => analyzer.analyze(small.texts.join('\n\n')));
  await analyzer.close();
  console.log(`library, warm, ${SMALL} sentences: ${(SMALL / library).toFixed(0)} sentences/s`);
  for (const { path, texts } of [small, large]) {
    let peak = 0;
    const time = await seconds(async () => {
      peak = Math.max(...(await memoryOf('analyze', path, '--out', `${path}.csv`)));
    });
    const rate = (texts.length * SENTENCES_A_FILE) / time;
    console.log(
      `${texts.length} files: ${time.toFixed(1)} s, ${rate.toFixed(0)} sentences/s, peak ${peak.toFixed(0)} MB`,
    );
  }
}

async function kills(): Promise<void> {
  const { path } = archiveOf(SMALL);
  const [whole, broken] = ['whole.csv', 'broken.csv'].map((name) => join(folder, name));
  const time = await seconds(() => runCommand('analyze', path, '--out', whole));
  const random = seededRandom(1);
  let count = 0;
  for (; count < KILLS && !existsSync(broken); count++) {
    const child = start(['analyze', path, '--out', broken]);
    const ended = once(child, 'exit');
    await setTimeout(random() * 1000 * (1 + (2 * time) / KILLS));
    child.kill('SIGKILL');
    await ended;
  }
  await runCommand('analyze', path, '--out', broken);
  const isSame = readFileSync(broken).equals(readFileSync(whole));
  console.log(
    `After ${count} kills the result file is ${isSame ? 'the same' : 'NOT the same'}, byte for byte.`,
  );
  process.exitCode = Number(!isSame);
}

await (process.argv[2] === 'kills' ? kills() : scale());
