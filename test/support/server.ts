import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { text as readAll } from 'node:stream/consumers';
import { vi } from 'vitest';
import { COMMAND } from './index.ts';

export async function startServing(dataDir, ...args) {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', '--data-dir', dataDir, ...args]);
  const server = { child, log: '', exited: once(child, 'exit') };
  child.stderr.on('data', (chunk) => {
    server.log += chunk;
  });
  const [url] = await vi.waitUntil(() => /http:[^"]+/.exec(server.log), 60_000);
  server.url = url;
  server.send = async (path, body, headers = {}) => {
    const sent = request(url + path, { method: body === undefined ? 'GET' : 'POST', headers, agent: false });
    const [response] = await once(
      sent.end(typeof body === 'object' ? JSON.stringify(body) : body),
      'response',
    );
    const text = await readAll(response);
    const json = response.headers['content-type']?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.statusCode, headers: response.headers, text, json };
  };
  server.metric = async (name) =>
    Number(new RegExp(`^${name} (\\d+)`, 'm').exec((await server.send('/metrics')).text)[1]);
  server.children = () =>
    execFileSync('pgrep', ['-P', String(child.pid)], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .map(Number);
  return server;
}

export function formOf(...parts) {
  const form = new FormData();
  for (const [field, value, name] of parts) {
    if (name === undefined) form.append(field, value);
    else form.append(field, new Blob([value]), name);
  }
  return form;
}

/** Calls the routes under `/v1/jobs`. A part of an upload is `[field, value, filename?]`. */
export function jobsOf({ url }) {
  const call = async (path, init) => {
    const response = await fetch(`${url}/v1/jobs${path}`, init);
    const bytes = Buffer.from(await response.arrayBuffer());
    const { status, headers } = response;
    const json = headers.get('content-type')?.startsWith('application/json') ? JSON.parse(bytes) : undefined;
    return { status, headers, bytes, text: bytes.toString(), json };
  };
  const post = (...parts) => call('', { method: 'POST', body: formOf(...parts) });
  const until = (id, isReached = ({ finishedAt }) => finishedAt) =>
    vi.waitUntil(async () => {
      const { json } = await call(`/${id}`);
      return isReached(json) && json;
    }, 100_000);
  const run = async (...parts) => until((await post(...parts)).json.id);
  return { call, post, until, run };
}
