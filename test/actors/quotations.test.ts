import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { streamSentences } from '../../src/text/sentence-stream.ts';
import { collect, useAnalyzer, useFolder } from '../support/index.ts';

/** For each sentence, whether any of it is speech. */
async function speechIn(...chunks) {
  const sentences = await collect(streamSentences(chunks, { withQuotations: true }));
  return sentences.map(({ quotations }) => Number(quotations.some(({ isSpeech }) => isSpeech))).join('');
}

test.each([
  ['Он сказал: «Всё плохо. Всё очень плохо. Да». Мы ушли.', '1110'],
  ['Он сказал: „Всё плохо. Очень плохо“. Мы ушли.', '110'],
  ['She said, "It is bad. It is worse." We left.', '110'],
  ['She said, ‘It’s bad. They won’t pay.’ We left.', '110'],
  ["She said, 'It is bad. We can't pay.' The workers' club shut in the '90s. We left.", '1100'],
  ['“It is bad. It is worse.\n\nWe left. They stayed.', '1100'],
  ['“It is bad. It is worse.\nWe left. They stayed.', '1100'],
  [
    'She told the meeting, “Our roads are a danger to\nall who use them, and it gets worse every year.\nFix them now.” We left.',
    '110',
  ],
  ['«Я не верю «Единой России». Они врут», — сказал он. Мы ушли.', '110'],
  ['Он сказал: «Я не верю «Единой России». Мы ушли.', '10'],
  ['Принят закон "О внесении изменений в закон "О связи". Мы ушли.', '00'],
  ['Он заявил, что «Петров лжёт. Он должен уйти', '11'],
  ['He called it "a disgrace. We must act', '11'],
  ['Он назвал партию «сборищем воров и их друзей». Мы ушли.', '10'],
  ['Он сказал: " Петров лжёт нам всем " и ушёл. Мы остались.', '10'],
  ['The pipe is 12" wide. We left.', '00'],
])('speech in %j', async (text, expected) => {
  expect(await speechIn(text)).toBe(expected);
});

test('a quotation is followed through a long text, however that is cut', async () => {
  const text = `${'Мы ждём. '.repeat(3400)}Он сказал: «${'Всё плохо. '.repeat(300)}Да». Мы ушли.`;
  const property = fc.asyncProperty(fc.nat(text.length), async (cut) => {
    expect(await speechIn(text.slice(0, cut), text.slice(cut))).toBe(
      `${'0'.repeat(3400)}${'1'.repeat(301)}0`,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 3 });
});

describe('verdicts', () => {
  const codebook = useFolder()(
    'codebook.yaml',
    'aspects:\n  - { id: health, name: { en: quality of healthcare, ru: качество здравоохранения } }\nactors: [Dana Harlow, Единая Россия]\n',
  );
  const analyzer = useAnalyzer(() => ({ codebook, threads: 1 }));

  test.each([
    ['Finch said: “I am angry. Harlow lied to us.” Harlow denies it.', ['Dana Harlow quoted', 'Dana Harlow']],
    ['“You wait a month to see a doctor,” said Harlow.', ['health quoted', 'Dana Harlow']],
    ['“I am so very sorry,” said Finch, but you still wait a month to see a doctor.', ['health']],
    ['They call her “crooked Harlow”.', ['Dana Harlow quoted']],
    ['This “Harlow” lied to us.', ['Dana Harlow']],
    ['«Единая Россия» обманула нас.', ['Единая Россия']],
    ['Нас обманула "Партия «Единая Россия»".', ['Единая Россия']],
    ['Он сказал: «Я зол. «Единая Россия» обманула нас».', ['Единая Россия quoted']],
  ])('%s', async (text, expected) => {
    const rows = (await analyzer().analyze(text)).filter(({ aspect }) => aspect);
    expect(rows.map(({ aspect, quoted }) => aspect + (quoted ? ' quoted' : ''))).toEqual(expected);
  });

  test('a pair is marked by its own text', async () => {
    const verdict = await analyzer().classify({ text: '"Finch is a liar," she said.', aspect: 'Finch' });
    expect(verdict.quoted).toBe(true);
  });
});
