import { expect, onTestFinished, test, vi } from 'vitest';
import { createAnalyzer } from '../src/index.ts';
import { createQueuedAnalyzer } from '../src/queue/analyzer.ts';
import { Attendance } from '../src/queue/attendance.ts';
import { hustings, useFolder } from './support/index.ts';
import { describeWithRedis, freePort, startRedis, startWorker } from './support/redis.ts';

const file = useFolder();
const WAIT_MS = 60_000;

const pairs = Array.from({ length: 900 }, (_, id) => ({
  id,
  text: `The roads of Zanzibarton, in all of its ${id} wards, are ${id % 3 ? 'awful' : 'excellent'}.`,
  aspect: 'roads',
}));
const expected = pairs.map(({ id }) => [id, id % 3 ? 'negative' : 'positive']);

async function open(redis, options = {}) {
  const notices = [];
  const analyzer = await createQueuedAnalyzer({ redis, onNotice: (text) => notices.push(text), ...options });
  onTestFinished(() => analyzer.close());
  return [analyzer, notices];
}

/** Scores the pairs, and does the mischief when the first is in. */
async function scoreDespite(analyzer, mischief) {
  const rows = [];
  for await (const { id, label } of analyzer.classifyStream(pairs)) {
    if (rows.push([id, label]) === 1) await mischief();
  }
  return rows;
}

describeWithRedis('workers behind Redis', () => {
  test("give a local run's rows, with the run's codebook, and leave nothing behind", async () => {
    const { url, client } = await startRedis();
    const codebook = file('codebook.yaml', 'aspects: [roads]\nactors: [Харлова]');
    const lexicon = file('words.tsv', 'word\tlabel\nsplendiferous\tpositive\n');
    const text = 'Харлова провалила всё. 🙂 Our roads are excellent. Die Straßen sind leider sehr schlecht.';
    const [[queued, notices], local] = await Promise.all([
      open(url, { codebook, lexicon }),
      createAnalyzer({ codebook, lexicon, threads: 1 }),
    ]);
    onTestFinished(() => local.close());
    const rows = queued.analyze(text, { explain: true });
    await vi.waitUntil(() => notices.join().includes('Waiting for a worker'), WAIT_MS);
    const worker = await startWorker(url, '--lexicon', lexicon);

    expect(queued.info).toEqual(local.info);
    expect(JSON.stringify(await rows)).toBe(JSON.stringify(await local.analyze(text, { explain: true })));
    expect((await rows).map(({ aspect, error }) => aspect ?? error.code)).toContain('Харлова');
    await queued.close();
    expect(await worker.kill('SIGTERM')).toEqual([0, null]);
    expect(await client.keys('hustings:r*')).toEqual([]);
    expect(worker.log).not.toContain('sesame');
  });

  test('lose no row with a worker that is killed, and take none to one with other rules', async () => {
    const { url } = await startRedis();
    const rules = file('en.tsv', 'awful\tpositive\n');
    const [[analyzer], doomed, , unfit] = await Promise.all([
      open(url),
      startWorker(url),
      startWorker(url),
      startWorker(url, '--rules', rules),
    ]);
    expect(await scoreDespite(analyzer, () => doomed.kill())).toEqual(expected);
    expect(unfit.log).toContain(`Refusing a run with model ${analyzer.info.model.hash.slice(0, 12)}`);
  });

  test.each([true, false])('lose no row when Redis restarts, with persistence %s', async (persistent) => {
    const redis = await startRedis({ persistent });
    const [[analyzer, notices]] = await Promise.all([open(redis.url), startWorker(redis.url)]);
    expect(await scoreDespite(analyzer, redis.restart)).toEqual(expected);
    expect(notices).toContain('Redis is back.');
  });

  test('keep texts only in keys that expire, and drop a call that is abandoned, even with Redis away', async () => {
    const { url, client, stop } = await startRedis();
    const [analyzer] = await open(url);
    const controller = new AbortController();
    const call = analyzer.classifyAll(pairs, { signal: controller.signal });
    await vi.waitUntil(async () => (await client.keys('*:wait')).length > 0, WAIT_MS);
    const lifetimes = [];
    for (const key of await client.keys('*')) {
      const content = (await client.type(key)) === 'hash' ? await client.hvals(key) : [];
      if (content.join().includes('Zanzibarton')) lifetimes.push(await client.pttl(key));
    }
    expect(lifetimes.map((ms) => ms > 0)).toEqual([true]);
    await stop();
    controller.abort();
    await expect(call).rejects.toMatchObject({ name: 'AbortError' });
    await analyzer.close();
  });

  test('name a wrong password as the cause, and do not print it', async () => {
    const { url } = await startRedis();
    const { status, stderr } = await hustings(['worker', '--redis', url.replace('sesame', 'barley')]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('WRONGPASS')]);
    expect(stderr).not.toContain('barley');
  });
});

test.each([
  ['redis://:sesame@127.0.0.1:PORT', /^Cannot use Redis at redis:\/\/127.0.0.1:\d+: .*ECONNREFUSED/],
  ['sesame@127.0.0.1:PORT', /^Give Redis as/],
  ['redis://:ses/ame@127.0.0.1:PORT', /^Give Redis as/],
])('%s is refused with the cause', async (url, cause) => {
  const error = await open(url.replace('PORT', await freePort())).catch((thrown) => thrown);
  expect(error.message).toMatch(cause);
  expect(error.message).not.toContain('ses');
});

test('a run among unfit workers fails with both hashes, and one with no worker waits', () => {
  const build = { version: '1', protocol: 1, model: 'aaa', rules: 'bbb' };
  const faultsAmong = (workers, hasWork = true) => {
    const attendance = new Attendance(build, () => {});
    return Array.from({ length: 20 }, () => attendance.take(workers, hasWork)).filter(Boolean);
  };
  const [fit, unfit] = [build, { ...build, rules: 'ccc' }].map((own) => ({ build: own, cores: 1 }));
  expect(faultsAmong([unfit])[0]).toMatchObject({
    code: 'mismatch',
    message: expect.stringMatching(/bbb.*ccc/),
  });
  expect([faultsAmong([]), faultsAmong([unfit, fit]), faultsAmong([unfit], false)]).toEqual([[], [], []]);
});
