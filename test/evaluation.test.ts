import { expect, test } from 'vitest';
import { evaluate, gainOf } from '../src/evaluation/evaluate.ts';
import { completeGate, fitWeights } from '../src/gate/fit.ts';
import { Gate } from '../src/gate/gate.ts';
import { calibrationError } from '../src/stats/metrics.ts';
import { seededRandom } from '../src/stats/random.ts';

const LABELS = { '+': 'positive', 0: 'neutral', '-': 'negative', a: 'absent' };

/** Each pair of signs is a true label and a verdict. */
function marked(outcomes, copies = 1) {
  return Array(copies)
    .fill(outcomes.split(' '))
    .flat()
    .map(([gold, predicted], index) => ({
      text: `text ${index}`,
      aspect: gold === '+' ? 'roads' : 'health',
      label: LABELS[gold],
      verdict: {
        label: LABELS[predicted],
        probabilities: predicted === 'a' ? null : { top: 0.8 },
        decidedBy: 'neural',
      },
    }));
}

test('scores equal those worked out by hand', () => {
  const scores = evaluate(marked('++ ++ ++ +0 00 0- -- --'));
  expect(scores.classes.positive).toEqual({ precision: 1, recall: 0.75, f1: 6 / 7, support: 4 });
  expect(scores.macroF1).toBeCloseTo((6 / 7 + 1 / 2 + 4 / 5) / 3, 12);
  expect(scores.confusion.neutral).toEqual({ positive: 0, neutral: 1, negative: 1 });
  expect(scores.byAspect).toEqual([
    { aspect: 'roads', rows: 4, accuracy: 0.75 },
    { aspect: 'health', rows: 4, accuracy: 0.75 },
  ]);
  expect(scores.calibrationError).toBeCloseTo(0.05, 12);
});

test('absent is a miss, and never neutral', () => {
  expect(evaluate(marked('00 0a'))).toMatchObject({ accuracy: 0.5, macroF1: 2 / 3, mention: null });
  expect(evaluate(marked('++ +a aa a-')).mention).toMatchObject({ precision: 0.5, recall: 0.5 });
});

test('the interval is about as wide as theory says', () => {
  const { macroF1Interval } = evaluate(marked('++ ++ ++ ++ +- -- -- -- -- -+', 100));
  const margin = 1.96 * Math.sqrt((0.8 * 0.2) / 1000);
  expect(macroF1Interval.low).toBeCloseTo(0.8 - margin, 2);
  expect(macroF1Interval.high).toBeCloseTo(0.8 + margin, 2);
});

test('a gain is paired', () => {
  const before = marked('++ +- -- -+', 50);
  expect(gainOf(before, before)).toEqual({ gain: 0, low: 0, high: 0 });
  expect(gainOf(before, marked('++ ++ -- --', 50))).toMatchObject({
    gain: 0.5,
    low: expect.closeTo(0.43, 1),
  });
});

test('over- and underconfidence do not cancel', () => {
  expect(
    calibrationError([
      { confidence: 0.9, isRight: false },
      { confidence: 0.5, isRight: true },
    ]),
  ).toBeCloseTo(0.7, 12);
});

test.each(['paper', 'informed'])('the %s gate learns when to distrust the network', (kind) => {
  const random = seededRandom(3);
  const rows = Array.from({ length: 400 }, () => {
    const confidence = 0.5 + random() / 2;
    return {
      polarity: [confidence, 0, 1 - confidence],
      features: Float32Array.of(confidence, random()),
      judgement: { polarity: 'negative', basis: 'term', weight: 1, trace: [] },
      label: confidence > 0.7 ? 'positive' : 'negative',
    };
  });
  const gate = new Gate(completeGate({ kind, weights: fitWeights(kind, rows), threshold: 0.5 }, rows));
  expect(rows.filter((row) => gate.trust(row) > 0.5 === (row.label === 'positive')).length).toBeGreaterThan(
    380,
  );
  expect(gate.file.ceiling).toBeCloseTo(0.7, 1);
  expect(gate.file.outcomes.chosen.negative[2]).toBeGreaterThan(0.85);
});
