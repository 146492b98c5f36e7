/**
 * Times Hustings and its peer in one run. Usage: npm run bench [-- memory]
 * PYTHON names an interpreter with scripts/training/requirements.txt installed.
 */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { createAnalyzer } from '../../src/analyzer/create.ts';
import { renderTable } from '../../src/cli/table.ts';
import { shippedPath } from '../../src/shipped.ts';
import { readAspectTable } from '../corpora.ts';
import { scratchFolder } from '../scratch.ts';
import { medianSeconds, memoryOf, runCommand, seconds, withClients, withServer } from './interfaces.ts';
import { drawPairs, type Sample } from './workload.ts';

const [PAIRS, SENTENCES, SINGLES, MEMORY_ROWS] = [5000, 1000, 200, 100_000];
/** The peer reads 28 pairs for each sentence, so it is timed on fewer. */
const PEER_SENTENCES = 40;

const folder = scratchFolder();

function save(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const bare = ({ text, aspect }: Sample): { text: string; aspect: string } => ({ text, aspect });
const savePairs = (pairs: Sample[]): string =>
  save('pairs.jsonl', pairs.map((pair) => JSON.stringify(bare(pair))).join('\n'));

function peer(...args: string[]): string {
  const script = shippedPath('scripts/bench/peer.py');
  return execFileSync(process.env.PYTHON ?? 'python3', [script, ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

async function speed(): Promise<void> {
  const drawn = await drawPairs();
  const sentences = drawn.splice(0, SENTENCES);
  const onTopic = drawn.filter(({ isOnTopic }) => isOnTopic);
  const [pairs, singles, cold] = [PAIRS, SINGLES, 5].map((count) => onTopic.splice(0, count));
  const aspects = Object.values(readAspectTable());
  const sets = {
    pairs: pairs.map(({ text, aspect }) => [text, aspect]),
    analyze: sentences
      .slice(0, PEER_SENTENCES)
      .flatMap(({ text, language }) => aspects.map((names) => [text, names[language]])),
    singles: singles.map(({ text, aspect }) => [text, aspect]),
  };
  const theirs = JSON.parse(peer('throughput', save('peer.json', JSON.stringify(sets))));
  const theirColdStart = await medianSeconds(cold.slice(0, 3), ({ text, aspect }) =>
    peer('one', text, aspect),
  );

  const rows: unknown[][] = [];
  const addRate = (work: string, ours: number, other: number, unit: string): void =>
    void rows.push([
      work,
      `${ours.toFixed(0)} ${unit}/s`,
      `${other.toFixed(1)} ${unit}/s`,
      `${(ours / other).toFixed(1)}x`,
    ]);
  const addTime = (work: string, ours: number, other: number): void =>
    void rows.push([
      work,
      `${(1000 * ours).toFixed(1)} ms`,
      `${(1000 * other).toFixed(1)} ms`,
      `${(other / ours).toFixed(1)}x`,
    ]);
  const addPairs = async (work: string, run: () => unknown): Promise<void> =>
    addRate(work, PAIRS / (await seconds(run)), theirs.pairs, 'pairs');
  const addSentences = async (work: string, run: () => unknown): Promise<void> =>
    addRate(work, SENTENCES / (await seconds(run)), theirs.analyze / aspects.length, 'sentences');

  const text = sentences.map((sentence) => sentence.text).join('\n\n');
  const [pairsFile, textFile] = [savePairs(pairs), save('text.txt', text)];
  for (const method of ['neural', 'ensemble'] as const) {
    const analyzer = await createAnalyzer({ method });
    await analyzer.warm();
    await addPairs(`pairs, library, ${method}`, () => analyzer.classifyAll(pairs.map(bare)));
    if (method === 'ensemble') await addSentences('analyze, library', () => analyzer.analyze(text));
    await analyzer.close();
    await addPairs(`pairs, command, ${method}`, () => runCommand('classify', pairsFile, '--method', method));
    await withServer(async (post) => {
      const send = (pair: Sample): Promise<void> => post('/v1/classify', { ...bare(pair), method });
      await addPairs(`pairs, HTTP, ${method}`, () => withClients(32, pairs, send));
      if (method === 'neural') return;
      addTime('one pair, HTTP', await medianSeconds(singles, send), theirs.latencyMs / 1000);
      await addSentences('analyze, HTTP', () => post('/v1/analyze', { text }));
    });
  }
  await addSentences('analyze, command', () => runCommand('analyze', textFile));
  const coldStart = await medianSeconds(cold, (pair) =>
    runCommand('classify', '--text', pair.text, '--aspect', pair.aspect),
  );
  addTime('one pair, command, cold', coldStart, theirColdStart);
  console.log(`${cpus().length} cores of ${cpus()[0].model}; peer: ${theirs.setup}\n`);
  console.log(renderTable(['work', 'Hustings', 'peer', 'ratio'], rows.sort()));
  console.log(
    `parse, command: ${(SENTENCES / (await seconds(() => runCommand('parse', textFile)))).toFixed(0)} sentences/s`,
  );
}

async function memory(): Promise<void> {
  const pairs = (await drawPairs()).slice(0, MEMORY_ROWS);
  const samples = await memoryOf('classify', savePairs(pairs));
  const peaks = [0, 1, 2, 3].map((quarter) =>
    Math.max(...samples.filter((_, at) => Math.floor((4 * at) / samples.length) === quarter)),
  );
  console.log(
    `Peak memory of all processes in each quarter of ${pairs.length} rows: ${peaks.map(Math.round).join(', ')} MB`,
  );
}

await (process.argv[2] === 'memory' ? memory() : speed());
