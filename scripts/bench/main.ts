/**
 * Times Hustings and its peers in one run. Usage: npm run bench [-- memory]
 * PYTHON names an interpreter with scripts/bench/requirements.txt installed.
 */
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { createAnalyzer } from '../../src/analyzer/create.ts';
import { renderTable } from '../../src/cli/table.ts';
import { scratchFolder } from '../scratch.ts';
import { medianSeconds, memoryOf, runCommand, seconds, withClients, withServer } from './interfaces.ts';
import { startPeer, timePeers } from './peers.ts';
import { drawAspects, drawPairs, type Sample } from './workload.ts';

const [PAIRS, SENTENCES, SINGLES, MEMORY_ROWS] = [5000, 1000, 200, 40_000];
const MANY_ASPECTS = 200;

const folder = scratchFolder();

function save(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const bare = ({ text, aspect }: Sample): { text: string; aspect: string } => ({ text, aspect });
const savePairs = (pairs: Sample[]): string =>
  save('pairs.jsonl', pairs.map((pair) => JSON.stringify(bare(pair))).join('\n'));

async function speed(): Promise<void> {
  const drawn = await drawPairs();
  const sentences = drawn.splice(0, SENTENCES);
  const onTopic = drawn.filter(({ isOnTopic }) => isOnTopic);
  const [pairs, singles, cold] = [PAIRS, SINGLES, 5].map((count) => onTopic.splice(0, count));
  const peers = timePeers(folder, { pairs, sentences, singles });
  const theirColdStart = await medianSeconds(cold.slice(0, 3), startPeer);

  const rows: string[][] = [];
  const add = (work: string, ours: string, ratios: number[]): void =>
    void rows.push([work, ours, ...ratios.map((ratio) => `${ratio.toFixed(2)}x`)]);
  const addRate = async (work: string, unit: 'pairs' | 'sentences', run: () => unknown): Promise<void> => {
    const rate = (unit === 'pairs' ? PAIRS : SENTENCES) / (await seconds(run));
    add(
      work,
      `${rate.toFixed(0)} ${unit}/s`,
      peers.map((peer) => rate / peer[unit]),
    );
  };
  const addTime = (work: string, ours: number, theirs: number[]): void =>
    add(
      work,
      `${(1000 * ours).toFixed(1)} ms`,
      theirs.map((time) => time / ours),
    );

  const text = sentences.map((sentence) => sentence.text).join('\n\n');
  const [pairsFile, textFile] = [savePairs(pairs), save('text.txt', text)];
  for (const method of ['neural', 'ensemble'] as const) {
    const analyzer = await createAnalyzer({ method });
    await analyzer.warm();
    await addRate(`pairs, library, ${method}`, 'pairs', () => analyzer.classifyAll(pairs.map(bare)));
    if (method === 'ensemble') {
      await addRate('analyze, library', 'sentences', () => analyzer.analyze(text));
      const aspects = drawAspects(MANY_ASPECTS);
      const time = await seconds(() => analyzer.analyze(text, { aspects }));
      add(`analyze, library, ${MANY_ASPECTS} aspects`, `${(SENTENCES / time).toFixed(0)} sentences/s`, []);
    }
    await analyzer.close();
    await addRate(`pairs, command, ${method}`, 'pairs', () =>
      runCommand('classify', pairsFile, '--method', method),
    );
    await withServer(async (post) => {
      const send = (pair: Sample): Promise<void> => post('/v1/classify', { ...bare(pair), method });
      await addRate(`pairs, HTTP, ${method}`, 'pairs', () => withClients(32, pairs, send));
      if (method === 'neural') return;
      addTime(
        'one pair, HTTP',
        await medianSeconds(singles, send),
        peers.map(({ latency }) => latency),
      );
      await addRate('analyze, HTTP', 'sentences', () => post('/v1/analyze', { text }));
    });
  }
  await addRate('analyze, command', 'sentences', () => runCommand('analyze', textFile));
  const coldStart = await medianSeconds(cold, (pair) =>
    runCommand('classify', '--text', pair.text, '--aspect', pair.aspect),
  );
  addTime('one pair, command, cold', coldStart, [theirColdStart]);

  console.log(
    `${cpus().length} cores of ${cpus()[0].model}. A cold start of the first peer takes ${theirColdStart.toFixed(1)} s.\n`,
  );
  const ofPeers = peers.map(({ name, pairs, sentences, latency, setup }) => [
    name,
    ...[pairs, sentences, 1000 * latency].map((figure) => figure.toFixed(1)),
    setup,
  ]);
  console.log(renderTable(['peer', 'pairs/s', 'sentences/s', 'one pair, ms', 'set-up'], ofPeers));
  const titles = ['work', 'Hustings', ...peers.map(({ name }) => name)];
  console.log(
    renderTable(
      titles,
      rows.sort().map((row) => titles.map((_, at) => row[at] ?? '')),
    ),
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
