import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { Pack, sealPack } from '../src/neural/pack.ts';
import { Scorer } from '../src/scorer/scorer.ts';
import { DEFAULT_PACK, shippedPath } from '../src/shipped.ts';
import { sigmoid, softmax } from '../src/stats/vectors.ts';
import { useFolder } from './support/index.ts';

// Written by scripts/training/reference.py, at full precision and before calibration.
const reference = JSON.parse(readFileSync(shippedPath('test/fixtures/reference.json'), 'utf8'));
const file = useFolder();

let glances;
beforeAll(async () => {
  // A copy whose second reader is always asked.
  const model = file('pack');
  cpSync(DEFAULT_PACK, model, { recursive: true });
  const second = (await Pack.open(model)).json('second.json');
  const doubt = { ...second.doubt, polarity: 1 };
  writeFileSync(join(model, 'second.json'), JSON.stringify({ ...second, doubt }));
  await sealPack(model, 'doubting', { isCascade: true, isAdapted: false });

  const scorer = await Scorer.create({ model, codebook: { aspects: [], actors: [] } });
  const tasks = reference.map(({ text, aspect }) => ({
    kind: 'rate',
    text,
    aspects: [aspect],
    method: 'neural',
    assumeMentioned: true,
  }));
  glances = (await scorer.investigate(tasks)).map(({ evidence }) => evidence[0].answer.counted[0]);
});

test("token ids equal the Rust tokenizer's", () => {
  expect(glances.map(({ piece }) => piece.ids)).toEqual(reference.map(({ ids }) => ids));
});

test.each(['first', 'second'])("the %s reader's int8 probabilities stay near PyTorch's", (reader) => {
  const gaps = reference.flatMap(({ [reader]: expected }, index) => {
    const { polarity, frame, mention } = glances[index].logits[reader];
    const ours = [...softmax(polarity), ...softmax(frame), sigmoid(mention[0])];
    return [...expected.polarity, ...expected.frame, expected.mention].map((value, at) =>
      Math.abs(value - ours[at]),
    );
  });
  expect(Math.max(...gaps)).toBeLessThan(0.08);
  expect(gaps.reduce((a, b) => a + b) / gaps.length).toBeLessThan(0.01);
});
