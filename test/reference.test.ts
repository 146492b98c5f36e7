import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { logitsOf } from '../src/neural/heads.ts';
import { Pack } from '../src/neural/pack.ts';
import { Scorer } from '../src/scorer/scorer.ts';
import { shippedPath } from '../src/shipped.ts';
import { sigmoid, softmax } from '../src/stats/vectors.ts';

// Written by scripts/training/reference.py, at full precision and before calibration.
const reference = JSON.parse(readFileSync(shippedPath('test/fixtures/reference.json'), 'utf8'));
const model = shippedPath('models/default');

let glances;
let heads;
beforeAll(async () => {
  const scorer = await Scorer.create({ model, codebook: { aspects: [], actors: [] } });
  const tasks = reference.map(({ text, aspect }) => ({
    kind: 'rate',
    text,
    aspects: [aspect],
    method: 'neural',
  }));
  glances = (await scorer.investigate(tasks)).map(({ evidence }) => evidence[0].answer.counted[0]);
  heads = (await Pack.open(model)).json('heads.json');
});

test("token ids equal the Rust tokenizer's", () => {
  expect(glances.map(({ piece }) => piece.ids)).toEqual(reference.map(({ ids }) => ids));
});

test("int8 probabilities stay near PyTorch's", () => {
  const gaps = reference.flatMap((expected, index) => {
    const logits = (head) => logitsOf(heads[head], glances[index].features);
    const ours = [...softmax(logits('polarity')), ...softmax(logits('frame')), sigmoid(logits('mention')[0])];
    return [...expected.polarity, ...expected.frame, expected.mention].map((value, at) =>
      Math.abs(value - ours[at]),
    );
  });
  expect(Math.max(...gaps)).toBeLessThan(0.08);
  expect(gaps.reduce((a, b) => a + b) / gaps.length).toBeLessThan(0.01);
});
