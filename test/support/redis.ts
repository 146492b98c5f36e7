import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, onTestFinished, vi } from 'vitest';
import { COMMAND } from './index.ts';

const hasRedis = !spawnSync('redis-server', ['--version']).error;

export function describeWithRedis(name, suite) {
  if (!hasRedis) process.stderr.write(`Skipped the tests of "${name}": redis-server is not installed.\n`);
  describe.skipIf(!hasRedis)(name, suite);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A process that is killed when the test ends. It resolves when its output holds `ready`. */
async function start(command, args, ready) {
  const child = spawn(command, args);
  const started = { log: '', exited: once(child, 'close') };
  started.kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return started.exited;
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (started.log += chunk));
  onTestFinished(() => started.kill());
  await vi.waitUntil(() => started.log.includes(ready), 60_000);
  return started;
}

/** A Redis of the test's own, with a password. */
export async function startRedis({ persistent = false } = {}) {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), 'hustings-redis-'))];
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const settings = { port, bind: '127.0.0.1', dir: folder, requirepass: 'sesame', save: '' };
  const args = Object.entries({ ...settings, appendonly: persistent ? 'yes' : 'no' }).flatMap(
    ([name, value]) => [`--${name}`, String(value)],
  );
  const launch = () => start('redis-server', args, 'Ready to accept');
  let server = await launch();
  const url = `redis://:sesame@127.0.0.1:${port}`;
  const client = new Redis(url).on('error', () => {});
  onTestFinished(() => client.disconnect());
  const stop = () => server.kill();
  const restart = async () => {
    await stop();
    server = await launch();
  };
  return { url, client, stop, restart };
}

export function startWorker(url, ...args) {
  return start(process.execPath, [COMMAND, 'worker', '--redis', url, '--threads', '1', ...args], 'Ready');
}
