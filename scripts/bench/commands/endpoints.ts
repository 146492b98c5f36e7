/** The endpoints, each on a server of its own that has just started. */
import { setTimeout } from 'node:timers/promises';
import { seconds, withServer } from '../interfaces.ts';
import { paragraphs } from './inputs.ts';
import type { Row } from './row.ts';

const POLL_MS = 20;

async function ask(url: string, request?: RequestInit): Promise<string> {
  const response = await fetch(url, request);
  const body = await response.text();
  if (!response.ok) throw new Error(`${url}: ${body}`);
  return body;
}

function endpoint<Input>(
  name: string,
  sizes: Row['sizes'],
  unit: string,
  prepare: (size: number) => Input | Promise<Input>,
  send: (url: string, input: Input) => Promise<unknown>,
): Row {
  const time: Row['time'] = async () => {
    const [small, large] = [await prepare(sizes[0]), await prepare(sizes[1])];
    return withServer(async (_, url) => {
      // The client's own start is not to be timed.
      await ask(`${url}/v1/jobs`);
      return [await seconds(() => send(url, small)), await seconds(() => send(url, large)), undefined];
    });
  };
  return { name, sizes, unit, time };
}

async function runJob(url: string, text: string): Promise<void> {
  const body = new FormData();
  body.append('file', new Blob([text]), 'text.txt');
  let job = JSON.parse(await ask(`${url}/v1/jobs`, { method: 'POST', body }));
  while (['queued', 'running'].includes(job.status)) {
    await setTimeout(POLL_MS);
    job = JSON.parse(await ask(`${url}/v1/jobs/${job.id}`));
  }
  await ask(`${url}/v1/jobs/${job.id}/results?format=csv`);
}

export const ENDPOINTS: Row[] = [
  ...['/', '/health', '/metrics', '/v1/codebook', '/openapi.json'].map((path) =>
    endpoint(`GET ${path}`, [1, 300], 'requests in turn', Number, async (url, count) => {
      for (let sent = 0; sent < count; sent++) await ask(url + path);
    }),
  ),
  endpoint('job, from upload to download', [1, 500], 'sentences', paragraphs, runJob),
];
