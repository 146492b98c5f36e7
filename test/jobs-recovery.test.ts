import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { Claims } from '../src/jobs/claims.ts';
import { useFolder } from './support/index.ts';
import { describeWithRedis, startRedis, startWorker } from './support/redis.ts';
import { jobsOf, startServing } from './support/server.ts';

const file = useFolder();
const sentencesOf = (count) => Array.from({ length: count }, (_, at) => `All ${at} of our roads are awful.`);
const upload = (count) => [
  ['file', sentencesOf(count).join('\n\n'), 'long.txt'],
  ['aspects', 'roads'],
];
const isUnderWay = ({ progress }) => progress.rows > 0;

async function serve(folder, ...args) {
  const server = await startServing(file(folder), '--threads', '1', ...args);
  onTestFinished(() => server.child.kill('SIGKILL') && server.exited);
  return [jobsOf(server), server];
}

async function expectWhole(jobs, id, count) {
  expect((await jobs.until(id)).status).toBe('done');
  const rows = (await jobs.call(`/${id}/results`)).text.trim().split('\n').map(JSON.parse);
  expect(rows.map(({ text, label }) => [text, label])).toEqual(
    sentencesOf(count).map((text) => [text, 'negative']),
  );
}

test('a job is run by one of two servers, and by the other when that one is killed', async () => {
  const [[first, doomed], [second, heir]] = await Promise.all([serve('shared'), serve('shared')]);
  const { id } = (await first.post(...upload(1000))).json;
  await first.until(id, isUnderWay);
  expect((await second.call(`/${id}`, { method: 'DELETE' })).status).toBe(409);
  expect(await heir.metric('hustings_batches_total')).toBe(0);
  doomed.child.kill('SIGKILL');
  await expectWhole(second, id, 1000);
});

test('a job leaves room for requests, and goes on after the server is stopped and started', async () => {
  const [before, server] = await serve('restarted');
  const { id } = (await before.post(...upload(1000))).json;
  await before.until(id, isUnderWay);
  expect((await server.send('/v1/classify', { text: 'Our roads are good.', aspect: 'roads' })).status).toBe(
    200,
  );
  expect((await before.call(`/${id}`)).json.status).toBe('running');
  server.child.kill();
  expect(await server.exited).toEqual([0, null]);
  const [after] = await serve('restarted');
  await expectWhole(after, id, 1000);
});

test('jobs wait their turn, can be cancelled, and keep to their disk', async () => {
  const [jobs] = await serve('small', '--jobs-disk', '2');
  const posted = [];
  for (const count of [5000, 5000, 5000]) posted.push((await jobs.post(...upload(count))).json.id);
  expect((await jobs.call('')).json.jobs.map(({ status }) => status)).toEqual([
    'queued',
    'running',
    'running',
  ]);
  for (const id of posted.reverse()) {
    expect((await jobs.call(`/${id}/cancel`, { method: 'POST' })).json.status).toBe('cancelled');
    expect(readdirSync(join(file('small'), 'jobs', id)).join()).not.toMatch(/upload|results/);
  }
  const refused = await jobs.post(['file', 'x'.repeat(3 << 20), 'large.txt']);
  expect([refused.status, refused.json.error.message]).toEqual([413, expect.stringContaining('--jobs-disk')]);
  const swelling = await jobs.run(['file', gzipSync('Our roads are awful.\n\n'.repeat(3e6)), 'many.txt.gz']);
  expect(swelling).toMatchObject({ status: 'failed', error: { code: 'limit_exceeded' } });
});

test("a job of another machine's server is taken over only when that falls silent, and by one", () => {
  const folder = file('claimed');
  mkdirSync(folder);
  writeFileSync(join(folder, 'owner elsewhere 1 x'), '');
  const [one, other] = [new Claims(), new Claims()];
  const looks = Array.from({ length: 21 }, () =>
    [one, other].map((claims) => claims.renew(folder) || claims.takeOver(folder, true)),
  );
  expect(looks[5]).toEqual([false, false]);
  expect(looks[20]).toEqual([true, false]);
});

describeWithRedis('jobs behind Redis', () => {
  test('wait for Redis and for a worker, who scores them', async () => {
    const redis = await startRedis();
    const [jobs, server] = await serve('queued', '--redis', redis.url);
    await redis.stop();
    const { id } = (await jobs.post(...upload(50))).json;
    expect((await jobs.until(id, ({ notice }) => notice)).notice).toMatch(/^Cannot use Redis at redis:..127/);
    await redis.restart();
    await jobs.until(id, ({ notice }) => notice?.startsWith('Waiting for a worker'));
    await startWorker(redis.url);
    await expectWhole(jobs, id, 50);
    expect(await server.metric('hustings_batches_total')).toBe(0);
  });
});
