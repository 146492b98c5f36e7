import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { createApp } from '../src/server/app.ts';
import { analyzeResponse, batchResponse, healthResponse, verdictResponse } from '../src/server/schemas.ts';
import { hustings, useAnalyzer, useFolder } from './support/index.ts';
import { startServing } from './support/server.ts';

const pair = { text: 'The roads in Zanzibarton are awful.', aspect: 'roads' };
const many = (count) => ({ pairs: Array(count).fill(pair) });

const file = useFolder();
const serve = (...args) => startServing(file('data'), '--threads', '2', ...args);

const busy = (server) =>
  vi.waitUntil(async () => (await server.metric('hustings_batches_total')) > 3, 30_000);

describe('a running server', () => {
  let server;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server.child.kill());

  test('answers one pair as the command does, by its schema', async () => {
    const { json } = await server.send('/v1/classify', { ...pair, id: '007' });
    const [row] = (await hustings(['classify', '--text', pair.text, '--aspect', pair.aspect])).rows();
    expect({ ...pair, ...json }).toEqual({ id: '007', ...row });
    expect(verdictResponse.parse(json)).toEqual(json);
  });

  test('answers many pairs, and a bad one fails alone', async () => {
    const { json } = await server.send('/v1/classify', {
      pairs: [pair, { id: 'x', text: 5 }, null, pair],
      explain: true,
    });
    expect(json.results.map(({ label, error }) => label ?? error.code)).toEqual([
      'negative',
      'invalid_input',
      'invalid_input',
      'negative',
    ]);
    expect(batchResponse.parse(json)).toEqual(json);
    expect((await server.send('/v1/classify', many(0))).json).toEqual({ results: [] });
  });

  test('analyzes a text', async () => {
    const { json } = await server.send('/v1/analyze', {
      text: `Hello to you all. ${pair.text}`,
      aspects: ['roads'],
    });
    expect(analyzeResponse.parse(json).results.map(({ label }) => label)).toEqual(['absent', 'negative']);
  });

  test.each([
    ['/v1/classify', '{"text": "Zanzibarton', 400, 'not JSON'],
    ['/v1/classify', '', 400, 'text'],
    ['/v1/classify', { text: pair.text }, 400, 'aspect'],
    ['/v1/classify', { ...pair, assume_mentioned: true }, 400, 'assume_mentioned'],
    ['/v1/classify', { pairs: 'none' }, 400, 'pairs'],
    ['/v1/classify', { ...pair, text: 'Die Straßen sind leider sehr schlecht.' }, 422, 'German'],
    ['/v1/classify', { ...pair, text: 'a'.repeat(100_001) }, 413, '100,000'],
    ['/v1/classify', many(10_001), 413, '10,000'],
    ['/v1/analyze', { text: 'Go. '.repeat(100_000) }, 413, 'tokens'],
    ['/v1/analyze', { text: pair.text, aspects: [''] }, 400, 'no words'],
    ['/v1/analyze', undefined, 405, 'POST'],
    ['/Zanzibarton', undefined, 404, 'openapi'],
  ])('refuses with the cause: %s %#', async (path, body, status, cause) => {
    const answer = await server.send(path, body);
    expect([answer.status, answer.json.error.message]).toEqual([status, expect.stringContaining(cause)]);
  });

  test('refuses a body over 10 MB before reading it', async () => {
    const { status } = await server.send('/v1/classify', '{}', { 'content-length': 11 << 20 });
    expect(status).toBe(413);
  });

  test.each([
    { host: 'evil.example' },
    { host: 'localhost.evil.example' },
    { origin: 'https://evil.example' },
    { origin: 'null' },
  ])('refuses %o', async (headers) => {
    expect((await server.send('/v1/classify', pair, headers)).status).toBe(403);
  });

  test('describes itself', async () => {
    expect(healthResponse.parse((await server.send('/health')).json)).toMatchObject({
      status: 'ok',
      processes: 2,
    });
    expect((await server.send('/metrics')).text).toMatch(/hustings_results_total\{outcome="negative"\} \d/);
    const { paths } = (await server.send('/openapi.json')).json;
    const [single] = paths['/v1/classify'].post.requestBody.content['application/json'].schema.anyOf;
    expect(paths['/v1/jobs/{id}/report'].get.parameters.map(({ name }) => name)).toContain('by');
    expect(single.required).toEqual(['text', 'aspect']);
  });

  test('its OpenAPI document allows what it takes, and no more', async () => {
    const { paths, components } = (await server.send('/openapi.json')).json;
    const bodyOf = (path) => Object.values(paths[path].post.requestBody.content)[0].schema;
    const allows = (path, body) => z.fromJSONSchema(bodyOf(path)).safeParse(body).success;
    for (const [path, body] of [
      ['/v1/classify', { ...pair, language: null }],
      ['/v1/classify', { ...pair, party: 'North' }],
      ['/v1/classify', { pairs: [{ ...pair, party: 'North' }] }],
      ['/v1/classify', { ...pair, text: '' }],
      ['/v1/classify', { ...pair, text: 'a'.repeat(100_001) }],
      ['/v1/classify', { ...pair, aspect: 'a'.repeat(201) }],
      ['/v1/classify', many(10_001)],
      ['/v1/analyze', { text: '' }],
      ['/v1/analyze', { text: pair.text, aspects: [''] }],
      ['/v1/analyze', { text: pair.text, aspects: Array(1001).fill('roads') }],
    ]) {
      const { status } = await server.send(path, body);
      expect(allows(path, body), JSON.stringify(body).slice(0, 100)).toBe(status === 200);
      expect(paths[path].post.responses).toHaveProperty(String(status));
    }
    const forms = [{ language: 'ru' }, { language: null }, { explain: null }, { aspects: [''] }];
    expect(forms.filter((form) => allows('/v1/jobs', { files: ['Go.'], ...form }))).toEqual([forms[0]]);
    expect(paths['/health'].get).toMatchObject({ security: [], responses: { 403: {} } });
    expect(components.securitySchemes.apiKeyHeader.name).toBe('X-API-Key');
  });

  test('logs requests, and none of their text', async () => {
    await server.send('/v1/classify?text=Zanzibarton', pair);
    await vi.waitUntil(() => server.log.includes('"status":200'));
    expect(server.log).not.toContain('Zanzibarton');
  });
});

describe('under stress', () => {
  async function serveForTest(...args) {
    const server = await serve(...args);
    onTestFinished(() => server.child.kill('SIGKILL'));
    return server;
  }

  test('overload gets 429, while small requests and /health are still answered', async () => {
    const server = await serveForTest('--queue-tokens', '40000');
    let isDone = false;
    const large = server.send('/v1/classify', many(2000)).finally(() => {
      isDone = true;
    });
    await busy(server);
    const refused = await server.send('/v1/classify', many(2000));
    expect(refused.status).toBe(429);
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect((await server.send('/v1/classify', pair)).status).toBe(200);
    expect((await server.send('/health')).status).toBe(200);
    expect(isDone).toBe(false);
    expect((await large).json.results).toHaveLength(2000);
    await vi.waitUntil(async () => (await server.metric('hustings_held_tokens')) === 0);
  });

  test('a killed inference process is replaced, and no row is lost', async () => {
    const server = await serveForTest();
    const answer = server.send('/v1/classify', many(1000));
    await busy(server);
    process.kill(server.children()[0], 'SIGKILL');
    expect((await answer).json.results.map(({ label }) => label)).toEqual(Array(1000).fill('negative'));
    await vi.waitUntil(async () => (await server.send('/health')).json.processes === 2, 30_000);
    expect(await server.metric('hustings_inference_crashes_total')).toBe(1);
  });

  test('SIGTERM, even to the whole group, finishes the requests in flight', async () => {
    const server = await serveForTest();
    const answer = server.send('/v1/classify', many(1000));
    await busy(server);
    for (const pid of [...server.children(), server.child.pid]) process.kill(pid, 'SIGTERM');
    expect((await answer).json.results.filter(({ label }) => label)).toHaveLength(1000);
    expect(await server.exited).toEqual([0, null]);
  });

  test('children exit with their parent', async () => {
    const server = await serveForTest();
    const children = server.children();
    server.child.kill('SIGKILL');
    const running = () =>
      execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' })
        .split('\n')
        .filter((line) => children.includes(Number.parseInt(line, 10)) && !line.includes('Z'));
    expect(children).toHaveLength(2);
    await vi.waitFor(() => expect(running()).toEqual([]), 10_000);
  });

  test('an API key is asked for when one is set', async () => {
    const server = await serveForTest('--api-key', 'sesame');
    const statusWith = async (headers) => (await server.send('/v1/classify', pair, headers)).status;
    expect(await statusWith({})).toBe(401);
    expect(await statusWith({ authorization: 'Bearer barley' })).toBe(401);
    expect(await statusWith({ authorization: 'Bearer sesame' })).toBe(200);
    expect(await statusWith({ 'x-api-key': 'sesame' })).toBe(200);
  });
});

describe('a connection that falls silent', () => {
  const analyzer = useAnalyzer(() => ({ threads: 1 }));

  /** Its `timeOut` does to the connection what ten minutes of silence would. */
  async function listen(relay) {
    const app = createApp(
      analyzer().through(relay),
      undefined,
      { host: '127.0.0.1', queueTokens: 1000 },
      pino({ enabled: false }),
    );
    const server = app.listen(0, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const sent = request(`http://127.0.0.1:${server.address().port}/v1/classify`, { method: 'POST' });
    const timeOut = once(server, 'request').then(
      ([{ socket }]) =>
        () =>
          socket.emit('timeout'),
    );
    return { sent, timeOut };
  }

  test('is kept while its request waits for its turn', async () => {
    const { sent, timeOut } = await listen((submit) => async (...job) => {
      (await timeOut)();
      return submit(...job);
    });
    const [response] = await once(sent.end(JSON.stringify(pair)), 'response');
    expect(response.statusCode).toBe(200);
  });

  test('is closed while its body is awaited', async () => {
    const { sent, timeOut } = await listen((submit) => submit);
    sent.write('{');
    (await timeOut)();
    await expect(once(sent, 'response')).rejects.toThrow('hang up');
  });
});

test('any address but loopback needs an API key', async () => {
  const { status, stderr } = await hustings(['serve', '--host', '0.0.0.0']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('HUSTINGS_API_KEY')]);
});
