import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streamSentences } from '../../src/text/sentence-stream.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { collect } from '../support/index.ts';

test.each([
  'Приём идёт на ул. Ленина, д. 5.| Приходите!',
  'Выступил А. С. Петров.| Он обещал 5 млн руб. на школу.',
  'Это было в 2020 г.| Новый мэр живёт в г. Тверь.',
  'Выделено 3 млрд. руб.| Деньги исчезли.',
  'Чинят дороги, мосты и т. д.| Школы ждут.',
  '«Хватит!» — сказал он.| «Почему?»| Никто не знает…| Жаль.',
  'Наша программа|\n• новые дороги|\n• честные выборы|\n1. Снизим тарифы|\n2. Откроем школу',
  'Mr. J. Smith of the U.S. Senate said no.| Gov. Brown agreed.',
  'We live in the U.S.| It is No. 1 in debt.| So do I.| We pay 2.5 per cent.',
  'Cllr. Jones met Dr. Patel at 5 p.m. on Monday.| Really?!| Yes.',
  'FIX OUR ROADS|\nThey are full of holes.',
  'This line was wrapped by an editor at some fixed\r\nwidth, long before anyone had heard of the\r\nLabour Party.|\r\nNext one.',
  'Я голосовал за поправку.|Законопроект плох.|У меня вопрос: почему?|Спасибо за ответ.',
  'Мы живём на ул.Ленина, ездим на Яндекс.Такси и читаем publika.Md.| Всё.',
  'It failed badly.|We said so to Mr.Smith on Amazon.Com.',
  'We have a plan.|\nA long heading that has no stop at the end of its line|\nThe plan is good.',
  'Great news!🎉| Taxes are down.',
])('%s', async (marked) => {
  const text = marked.replaceAll('|', '');
  const sentences = (await splitSentences(text)).map(({ start, end }) => text.slice(start, end));
  expect(sentences).toEqual(marked.split('|').map((sentence) => sentence.trim()));
});

const part = fc.constantFrom('We won', 'г', 'Да', 'и', '. ', '! ', '\n', '\n\n', ' ', '"', '1', '😀', '• ');

test('sentences are in order, and leave out no letter', async () => {
  const property = fc.asyncProperty(fc.array(part, { maxLength: 40, size: 'max' }), async (parts) => {
    const text = parts.join('');
    const kept = (await splitSentences(text)).map(({ start, end }) => text.slice(start, end)).join('');
    expect(kept.replace(/\P{L}/gu, '')).toBe(text.replace(/\P{L}/gu, ''));
  });
  await fc.assert(property, { numRuns: 300 });
});

test('a stream gives the same sentences however it is cut', async () => {
  const text = 'Приём идёт на ул. Ленина, д. 5. Приходите все!\n'.repeat(2500);
  const whole = await splitSentences(text);
  for (const size of [1000, 65_536]) {
    const chunks = text.match(new RegExp(`.{1,${size}}`, 'gs'));
    expect((await collect(streamSentences(chunks))).map(({ start, end }) => ({ start, end }))).toEqual(whole);
  }
});

test('a stream with no stop in it is cut between words', async () => {
  const sentences = await collect(streamSentences(['word '.repeat(20_000)]));
  expect(sentences.length).toBeGreaterThan(1);
  expect(sentences.flatMap(({ text }) => text.split(' '))).toEqual(Array(20_000).fill('word'));
});
