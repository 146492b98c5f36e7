/**
 * Offers the server twice its capacity, whether or not it keeps up. Fails unless every request gets a result or a 429.
 * Usage: soak.ts [MINUTES] [options of serve]
 */
import { once } from 'node:events';
import { request } from 'node:http';
import { availableParallelism } from 'node:os';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '../../src/analyzer/types.ts';
import { messageOf } from '../../src/errors.ts';
import { groupBy } from '../../src/stats/group.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { median, residentMemory, seconds, withClients, withServer } from './interfaces.ts';
import { drawPairs } from './workload.ts';

const OVERLOAD = 2;
const BATCH_PAIRS = 50;
const TEXT_SENTENCES = 10;
const MIX = [...Array<'pair'>(8).fill('pair'), 'batch', 'analyze'] as const;
/** Enough that no core waits while the capacity is measured. */
const CLIENTS = 8 * availableParallelism();
const ROUNDS = { warming: 3, measured: 10 * availableParallelism() };

type Kind = (typeof MIX)[number] | 'health';
/** `outcome` is `result`, `429`, or else what went wrong. */
type Answer = { kind: Kind; outcome: string; seconds: number };

const [minutes = '10', ...serveOptions] = process.argv.slice(2);
if (!(Number(minutes) > 0)) throw new Error('Usage: soak.ts [MINUTES] [options of serve]');
const samples = await drawPairs();
let drawn = 0;

function draw(count: number): Array<{ text: string; aspect: string }> {
  return Array.from({ length: count }, () => {
    const { text, aspect } = samples[drawn++ % samples.length];
    return { text, aspect };
  });
}

/** Its path, its body, and the fewest results that answer it. */
const REQUESTS: Record<Kind, () => [string, object | undefined, number]> = {
  pair: () => ['/v1/classify', draw(1)[0], 1],
  batch: () => ['/v1/classify', { pairs: draw(BATCH_PAIRS) }, BATCH_PAIRS],
  analyze: () => [
    '/v1/analyze',
    {
      text: draw(TEXT_SENTENCES)
        .map(({ text }) => text)
        .join('\n\n'),
    },
    TEXT_SENTENCES,
  ],
  health: () => ['/health', undefined, 0],
};

async function outcomeOf(url: string, kind: Kind): Promise<string> {
  const [path, body, wanted] = REQUESTS[kind]();
  const sent = request(url + path, { method: body ? 'POST' : 'GET' }).end(JSON.stringify(body));
  const [response] = await once(sent, 'response');
  const answer = (await json(response)) as Result & { results?: Result[] };
  if (![200, 422].includes(response.statusCode)) return String(response.statusCode);
  // Some real sentences are in neither language.
  const rows = (answer.results ?? [answer]).filter(
    ({ label, error }) => label || error?.code === 'unsupported_language',
  );
  return rows.length >= wanted ? 'result' : 'rows missing';
}

async function ask(url: string, kind: Kind): Promise<Answer> {
  const began = performance.now();
  const outcome = await outcomeOf(url, kind).catch(messageOf);
  return { kind, outcome, seconds: (performance.now() - began) / 1000 };
}

/** Requests a second, from clients that each wait for their answer. */
async function capacityOf(url: string, rounds: number): Promise<number> {
  const kinds = Array.from({ length: rounds }, () => MIX).flat();
  const send = async (kind: Kind): Promise<void> => {
    const outcome = await outcomeOf(url, kind);
    if (outcome !== 'result') throw new Error(`While the capacity was measured: ${outcome}`);
  };
  return kinds.length / (await seconds(() => withClients(CLIENTS, kinds, send)));
}

function describe(answers: Answer[]): object {
  const times = answers
    .filter(({ outcome }) => outcome === 'result')
    .map(({ seconds }) => seconds)
    .sort((a, b) => a - b);
  const at = (share: number): number => Math.round(1000 * times[Math.ceil(share * times.length) - 1]);
  const counts = [...groupBy(answers, ({ outcome }) => outcome)].map(([outcome, { length }]) => [
    outcome,
    length,
  ]);
  return {
    sent: answers.length,
    ...Object.fromEntries(counts),
    'median ms': at(0.5),
    '99% ms': at(0.99),
    'most ms': at(1),
  };
}

await withServer(async (_, url, server) => {
  await capacityOf(url, ROUNDS.warming);
  const capacity = await capacityOf(url, ROUNDS.measured);
  console.log(
    `Capacity: ${capacity.toFixed(1)} requests/s. Offering ${OVERLOAD} times that for ${minutes} min.`,
  );

  const [pending, memory]: [Array<Promise<Answer>>, number[]] = [[], []];
  const watch = setInterval(() => {
    memory.push(residentMemory(server));
    pending.push(ask(url, 'health'));
  }, 1000);
  const [random, began] = [seededRandom(1), performance.now()];
  // Arrivals are a Poisson process, on a schedule that no answer holds up.
  const gap = (): number => (-1000 * Math.log(1 - random())) / (OVERLOAD * capacity);
  for (let due = 0; due < Number(minutes) * 60_000; due += gap()) {
    const early = began + due - performance.now();
    if (early > 0) await sleep(early);
    pending.push(ask(url, MIX[Math.floor(random() * MIX.length)]));
  }
  clearInterval(watch);
  const answers = await Promise.all(pending);

  console.table(
    Object.fromEntries([...groupBy(answers, ({ kind }) => kind)].map(([kind, own]) => [kind, describe(own)])),
  );
  const quarters = [
    ...groupBy([...memory.entries()], ([at]) => Math.floor((4 * at) / memory.length)).values(),
  ];
  const megabytes = quarters.map((quarter) => Math.round(median(quarter.map(([, size]) => size))));
  console.log(
    `Resident memory of all processes, median by quarter: ${megabytes.join(', ')} MB; most ${Math.round(Math.max(...memory))} MB.`,
  );
  const failed = answers.filter(
    ({ kind, outcome }) => outcome !== 'result' && (outcome !== '429' || kind === 'health'),
  );
  console.log(`${failed.length} requests got neither a result nor a 429.`);
  if (failed.length > 0) process.exitCode = 1;
}, serveOptions);
