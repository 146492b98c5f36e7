/** Times the built product as its users meet it. */
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text as readAll } from 'node:stream/consumers';
import { shippedPath } from '../../src/shipped.ts';
import { scratchFolder } from '../scratch.ts';

const COMMAND = shippedPath('dist/cli/main.js');

export async function seconds(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export async function medianSeconds<T>(items: readonly T[], work: (item: T) => unknown): Promise<number> {
  const times = [];
  for (const item of items) times.push(await seconds(() => work(item)));
  return median(times);
}

export function start(args: string[], stderr: 'pipe' | 'ignore' = 'ignore'): ChildProcess {
  return spawn(process.execPath, [COMMAND, ...args], { stdio: ['ignore', 'ignore', stderr] });
}

async function finish(child: ChildProcess): Promise<void> {
  const [status] = await once(child, 'close');
  // Status 2 is a run in which some real sentence was not in a supported language.
  if (status !== 0 && status !== 2) throw new Error(`${child.spawnargs.join(' ')} failed`);
}

export function runCommand(...args: string[]): Promise<void> {
  return finish(start(args));
}

/** The resident memory of a process and its children, in MB. */
export function residentMemory({ pid: root = -1 }: ChildProcess): number {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n');
  return processes
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([pid, parent]) => [pid, parent].includes(root))
    .reduce((total, [, , kilobytes]) => total + kilobytes / 1024, 0);
}

/** A command's resident memory, sampled through its run. */
export async function memoryOf(...args: string[]): Promise<number[]> {
  const child = start(args);
  const samples: number[] = [];
  const timer = setInterval(() => samples.push(residentMemory(child)), 500);
  await finish(child).finally(() => clearInterval(timer));
  return samples;
}

export type Post = (path: string, body: object) => Promise<void>;

export async function withServer<T>(
  use: (post: Post, url: string, server: ChildProcess) => Promise<T>,
  options: string[] = [],
): Promise<T> {
  const server = start(['serve', '--port', '0', '--data-dir', scratchFolder(), ...options], 'pipe');
  const url = await new Promise<string>((resolve, reject) => {
    server.once('exit', reject).stderr?.on('data', (chunk) => {
      const [address] = /http:[^"]+/.exec(chunk) ?? [];
      if (address) resolve(address);
    });
  });
  const agent = new Agent({ keepAlive: true });
  const post: Post = async (path, body) => {
    const [response] = await once(
      request(url + path, { method: 'POST', agent }).end(JSON.stringify(body)),
      'response',
    );
    const answer = await readAll(response);
    if (![200, 422].includes(response.statusCode)) throw new Error(answer);
  };
  try {
    return await use(post, url, server);
  } finally {
    agent.destroy();
    server.kill();
    await finish(server);
  }
}

export async function withClients<T>(
  clients: number,
  items: readonly T[],
  send: (item: T) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  await Promise.all(
    Array.from({ length: clients }, async () => {
      for (const item of queue) await send(item);
    }),
  );
}
