import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reshare } from '../../src/adapt/adaptation.ts';
import { crossValidate } from '../../src/adapt/cross-validate.ts';
import { lessonOf } from '../../src/adapt/lessons.ts';
import { refit } from '../../src/adapt/refit.ts';
import { clustersOf, select } from '../../src/adapt/select.ts';
import { trainingKeyOf } from '../../src/adapt/trained-on.ts';
import { Gate } from '../../src/gate/gate.ts';
import { POLARITIES } from '../../src/labels.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { sum } from '../../src/stats/vectors.ts';

const shut = new Gate({ kind: 'informed', weights: {}, threshold: 0.5, ceiling: 0, outcomes: {} });
const present = { threshold: 0.4, gateFor: () => shut };

/** Rows with eight random features, which the present model takes to be faintly positive. */
function rowsOf(count, describe) {
  const random = seededRandom(5);
  return Array.from({ length: count }, (_, at) => {
    const features = Float32Array.from({ length: 8 }, () => 4 * random() - 2);
    const { label, document, weight, ...seen } = describe({ at, features, random });
    return {
      key: `text ${at}`,
      weight: weight ?? 1,
      coded: { text: `text ${at}`, aspect: 'roads', label, document, weight },
      language: 'en',
      kind: 'aspects',
      subjects: ['aspects: roads'],
      polarity: [0.4, 0.3, 0.3],
      mention: 0.02,
      terms: [],
      termsWritten: 0,
      features,
      ...seen,
    };
  });
}

const byFeature = ({ features: [first] }) => ({ label: POLARITIES[Math.floor((first + 2) * 0.75)] });
const toneOf = (rows) => refit(lessonOf('polarity', rows, 0.4), present);

test('a tone that the features hold is learned', async () => {
  const { outcomes, corrections } = await toneOf(rowsOf(150, byFeature));
  expect(outcomes[0]).toMatchObject({ part: 'tone', adapted: true });
  expect(outcomes[0].after).toBeGreaterThan(0.8);
  expect(corrections).toMatchObject([{ language: 'en', subjects: ['aspects: roads'] }]);
});

test('random labels change nothing, though they beat a model that gives one answer', async () => {
  const learned = await toneOf(
    rowsOf(150, ({ random }) => ({ label: POLARITIES[Math.floor(random() * 3)] })),
  );
  expect(learned).toMatchObject({
    corrections: [],
    gates: [],
    outcomes: [{ reason: expect.stringMatching(/cannot be told/) }],
  });
  expect(learned.outcomes[0].after).toBeGreaterThan(learned.outcomes[0].before);
});

test('no label of a fold has any bearing on its predictions, even through the strength or the calibration', async () => {
  const rows = rowsOf(100, byFeature);
  const first = await crossValidate(lessonOf('polarity', rows, 0.4));
  const inFold = rows.filter((_, at) => first.homes[at] === 0);
  const labels = inFold.map(({ coded }) => coded.label);
  for (const [at, { coded }] of inFold.entries()) coded.label = labels.at(at - 1);
  const second = await crossValidate(lessonOf('polarity', rows, 0.4));
  expect(second.withoutFold[0]).toEqual(first.withoutFold[0]);
  expect(second.withoutFold[1]).not.toEqual(first.withoutFold[1]);
});

test('the gate learns that the rules are right where the features tell nothing', async () => {
  const rows = rowsOf(150, ({ random }) => {
    const label = POLARITIES[Math.floor(random() * 3)];
    const [told, guessed] = [POLARITIES.indexOf(label), Math.floor(random() * 3)];
    const polarity = [0.2, 0.2, 0.2].with(random() < 0.6 ? told : guessed, 0.5 + random() / 5);
    return { label, polarity, judgement: { polarity: label, composed: label, weight: 2, trace: [] } };
  });
  const { outcomes, gates } = await toneOf(rows);
  expect(outcomes[1]).toMatchObject({ part: 'gate', adapted: true });
  expect(outcomes[1].after).toBeGreaterThan(outcomes[1].before + 0.1);
  expect(gates).toMatchObject([{ language: 'en', subjects: ['aspects: roads'] }]);
});

test('a class that was never coded keeps its probability', async () => {
  const rows = rowsOf(80, ({ features }) => ({ label: features[0] > 0 ? 'positive' : 'negative' }));
  expect((await toneOf(rows)).corrections[0].classes).toEqual([0, 2]);
  const logit = fc.double({ min: -50, max: 50, noNaN: true });
  fc.assert(
    fc.property(logit, logit, (first, second) => {
      const shares = reshare([0.2, 0.5, 0.3], [0, 2], [first, second]);
      expect([shares[1], sum(shares)]).toEqual([0.5, expect.closeTo(1, 9)]);
    }),
    { seed: 1 },
  );
});

test.each([
  ['picked for their mentions', {}, 0.1],
  ['picked by the verdicts, which are as dense', { byVerdict: true }, 0.5],
  ['with weights', { weight: 1 }, 0.5],
])('of rows %s, mentions weigh as they should', (_, { byVerdict, weight }, share) => {
  const rows = rowsOf(100, ({ at }) => ({
    label: at % 2 ? 'neutral' : 'absent',
    weight,
    ...(byVerdict && { mention: at % 2 ? 0.9 : 0.1 }),
  }));
  const { examples } = lessonOf('mention', rows, 0.4);
  expect(sum(examples.map(({ answer, weight }) => answer * weight)) / 100).toBeCloseTo(share, 6);
});

test.each([
  ['mention', 100, byFeature, /single class/],
  ['mention', 100, ({ at }) => ({ label: at % 2 ? 'neutral' : 'absent', mention: 0.9 }), /finds nothing/],
  ['polarity', 49, byFeature, /too few rows/],
  ['polarity', 100, ({ at }) => ({ label: at < 4 ? 'neutral' : 'negative' }), /single class/],
  ['polarity', 100, (row) => ({ ...byFeature(row), key: row.at % 10 }), /different texts/],
])('the %s is not refitted on %i rows that cannot teach it', (head, count, describe, lack) => {
  expect(lessonOf(head, rowsOf(count, describe), 0.4).lack).toMatch(lack);
});

test.each([
  [2, ['aspects: 0', 'aspects: 1']],
  [20, ['other aspects']],
])('%i free phrases stand for %j', (count, subjects) => {
  const rows = rowsOf(60, (row) => ({
    ...byFeature(row),
    subjects: [`aspects: ${row.at % count}`, 'other aspects'],
  }));
  expect(lessonOf('polarity', rows, 0.4).variants).toMatchObject([{ subjects }]);
});

test('coders vote, and what the model has learned is left out', () => {
  const codings = [
    'Won: positive',
    'WON!: positive',
    'Won: neutral',
    'Tied: positive',
    'Tied: neutral',
    'Old: neutral',
  ];
  const seen = codings
    .map((coding) => coding.split(': '))
    .map(([text, label]) => ({ subjects: [], coded: { text, label } }));
  const omitted = {};
  const rows = select(seen, new Set([trainingKeyOf('old')]), (why, count) =>
    Object.assign(omitted, { [why]: count }),
  );
  expect(rows).toMatchObject([{ coded: { text: 'Won', label: 'positive' } }]);
  expect(omitted).toEqual({ repeat: 2, tie: 2, 'already learned': 1 });
});

test.each([
  [12, 12],
  [3, 60],
])('rows of %i documents make %i clusters', (documents, clusters) => {
  const rows = rowsOf(60, ({ at }) => ({ document: `d${at % documents}` }));
  expect(new Set(clustersOf(rows)).size).toBe(clusters);
});
