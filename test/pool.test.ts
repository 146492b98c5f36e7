import { expect, onTestFinished, test } from 'vitest';
import { mapInOrder } from '../src/analyzer/in-order.ts';
import { Pool } from '../src/pool/pool.ts';
import { shippedPath } from '../src/shipped.ts';
import { collect, useFolder } from './support/index.ts';

const file = useFolder();

async function openPool(size, setup = {}) {
  const pool = new Pool(Promise.resolve(setup), size, shippedPath('test/support/echo-child.mjs'));
  onTestFinished(() => pool.close());
  await pool.loaded;
  return [pool, (text, caller = {}) => pool.submit({ text }, 50, caller)];
}

test.each([1, 2])('a row that crashes a process fails alone, among %i', async (size) => {
  const [pool, submit] = await openPool(size);
  const texts = Array.from({ length: 60 }, (_, index) => (index === 23 ? 'poison' : `row ${index}`));
  const outcomes = await Promise.all(texts.map((text) => submit(text)));
  expect(outcomes.map(({ text, error }) => text ?? error.code)).toEqual(texts.with(23, 'inference_failed'));
  expect(pool.status.crashes).toBe(2);
});

test('a process that cannot start leaves the others working, and the pool ends with the last', async () => {
  const [pool, submit] = await openPool(2, { lock: file('lock') });
  const outcomes = await Promise.all(Array.from({ length: 3000 }, () => submit('row')));
  expect(outcomes.filter(({ text }) => text === 'row')).toHaveLength(3000);
  await expect(submit('poison')).rejects.toMatchObject({ code: 'inference_failed' });
  expect(await pool.ended).toMatchObject({ code: 'inference_failed' });
});

test('callers share batches', async () => {
  const [, submit] = await openPool(1);
  const outcomes = await Promise.all(['a', 'b', 'c'].map((text) => submit(text)));
  expect(outcomes.map(({ size }) => size)).toEqual([3, 3, 3]);
});

test('a large caller does not starve a small one', async () => {
  const [, submit] = await openPool(1);
  const large = {};
  let done = 0;
  const all = Array.from({ length: 1000 }, () => submit('large', large).then(() => done++));
  await submit('small');
  expect(done).toBeLessThan(50);
  await Promise.all(all);
});

test("an abandoned caller's waiting work is dropped", async () => {
  const [pool, submit] = await openPool(1);
  const controller = new AbortController();
  const caller = { signal: controller.signal };
  const all = Array.from({ length: 1000 }, () => submit('text', caller));
  await all[0];
  controller.abort();
  const settled = await Promise.allSettled(all);
  expect(settled.filter(({ status }) => status === 'fulfilled').length).toBeLessThan(100);
  expect(pool.status.queuedTokens).toBe(0);
});

test('a stream keeps its order, and reads only so far ahead', async () => {
  let read = 0;
  function* source() {
    while (read < 50) yield read++;
  }
  const results = mapInOrder(
    source(),
    () => 5,
    (item) => new Promise((resolve) => setTimeout(resolve, item % 3, item)),
  );
  expect((await results.next()).value).toBe(0);
  expect(read).toBeLessThanOrEqual(7);
  expect(await collect(results)).toEqual(Array.from({ length: 49 }, (_, index) => index + 1));
});
