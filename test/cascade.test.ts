import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadCodebook } from '../src/codebook/load.ts';
import { isInDoubt } from '../src/neural/second-reader.ts';
import { Scorer } from '../src/scorer/scorer.ts';
import { DEFAULT_PACK } from '../src/shipped.ts';

const SENTENCES = [
  'You can wait a month to see a doctor, though the buses have never been better.',
  'The committee will report on the levy in March.',
  'Why not offer firms a reason to start up in these zones?',
  'Колхоз встал на ноги, а ремонтный завод пустили с молотка.',
  'Управляют нами так, что лучше бы уж не мешали.',
  'Надо проанализировать это и как-то уравнять эти льготы.',
  'Good morning, and thank you all for coming.',
];
const PHRASES = ['waiting lists', 'tourism', 'льготы', 'деревня'];

let scorer;
let aspects;
beforeAll(async () => {
  const codebook = await loadCodebook();
  aspects = [...codebook.aspects.map(({ id }) => id), ...PHRASES];
  scorer = await Scorer.create({ model: DEFAULT_PACK, codebook });
});

const taskOf = (text, more) => ({ kind: 'rate', text, aspects, method: 'ensemble', terms: 'list', ...more });
const evidenceOn = async (text, more) => (await scorer.investigate([taskOf(text, more)]))[0].evidence;
const verdictsOn = async (text, more) =>
  (await scorer.run([taskOf(text, more)]))[0].verdicts.map(({ verdict: { explanation, ...rest } }) => rest);

test('most aspects stop at the screen, and fewer still reach the second reader', async () => {
  const evidence = (await Promise.all(SENTENCES.map((text) => evidenceOn(text)))).flat();
  const read = evidence.filter(({ answer }) => answer);
  const reread = read.filter(({ answer }) => answer.counted[0].logits.second);
  expect(read.length).toBeLessThan(evidence.length / 5);
  expect(reread.length).toBeLessThan(read.length);
  expect(reread.length).toBeGreaterThan(0);
});

test('an aspect that is written in the text is not screened', async () => {
  const text = 'Good morning, and thank you all for coming.';
  const [written, other] = await evidenceOn(text, { aspects: ['morning', 'gas'] });
  expect(written.answer.counted[0].logits.screen).toBeUndefined();
  expect(other.answer.counted[0].logits.screen).toEqual(expect.any(Number));
});

test('no shortcut depends on what else is asked, or on what is wanted of an absent aspect', async () => {
  const texts = fc.shuffledSubarray(SENTENCES, { minLength: 1 }).map((some) => some.join(' '));
  await fc.assert(
    fc.asyncProperty(texts, fc.nat(), async (text, pick) => {
      const together = await verdictsOn(text);
      const found = together.flatMap(({ label }, at) => (label === 'absent' ? [] : at));
      for (const at of [pick % aspects.length, ...found]) {
        const alone = { aspects: [aspects[at]] };
        expect(await verdictsOn(text, alone)).toEqual([together[at]]);
        expect(await verdictsOn(text, { ...alone, explain: true })).toEqual([together[at]]);
        const [assumed] = await verdictsOn(text, { ...alone, assumeMentioned: true });
        expect(assumed).toMatchObject(found.includes(at) ? together[at] : { mention: together[at].mention });
      }
    }),
    { numRuns: 6 },
  );
});

describe('the first reader is in doubt', () => {
  const file = { doubt: { mention: [0.1, 0.7], polarity: 0.8, frame: 0.6 } };
  const [sure, unsure] = [
    [0.9, 0.05, 0.05],
    [0.5, 0.3, 0.2],
  ];

  test.each([
    ['not when it is sure of all', 0.9, sure, sure, false, false, false],
    ['of a mention between the bounds', 0.3, sure, sure, false, false, true],
    ['of a polarity', 0.9, unsure, sure, false, false, true],
    ['of a frame', 0.9, sure, unsure, false, false, true],
    ['not of the tone of what is absent', 0.01, unsure, unsure, false, false, false],
    ['of that tone, if it is needed', 0.01, unsure, sure, false, true, true],
    ["not of a target's mention, which is settled, or its frame", 0.3, sure, unsure, true, true, false],
  ])('%s', (_, mention, polarity, frame, isTarget, needsTone, expected) => {
    expect(isInDoubt(file, { mention, polarity, frame }, { isTarget }, needsTone)).toBe(expected);
  });
});
