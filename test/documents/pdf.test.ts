import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isGarbled } from '../../src/documents/whole/pdf/legibility.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { useFolder } from '../support/index.ts';
import { fixture, lines, PICTURE, pdf, read, textOf } from './support.ts';

const file = useFolder();
const sentencesOf = async (text) =>
  (await splitSentences(text)).map(({ start, end }) => text.slice(start, end));
const sentencesIn = async (...pages) => sentencesOf(await textOf(file('a.pdf', pdf(...pages))));

const LEFT = ['The roads in the north are', 'broken, and nobody from', 'City Hall has come to see'];
const RIGHT = ['them. We will mend every', 'street within two years of', 'the vote.'];
const SENTENCES = [
  'The roads in the north are broken, and nobody from City Hall has come to see them.',
  'We will mend every street within two years of the vote.',
];

test('hyphenated Russian in two columns, with a header and a footer, has the sentences of its source', async () => {
  const found = await sentencesOf(await textOf(fixture('programme.pdf')));
  const margins = ['Materials of the campaign', 'Paid for by the fund, page 1'];
  expect(found.filter((sentence) => margins.includes(sentence))).toEqual(margins);
  expect(found.filter((sentence) => !margins.includes(sentence))).toEqual(
    await sentencesOf(readFileSync(fixture('programme.txt'), 'utf8')),
  );
});

const [left, right] = [lines(LEFT), lines(RIGHT, { x: 230 })];
test.each([
  ['in turn', [left, right]],
  ['right first', [right, left]],
  ['row by row', left.flatMap((line, at) => [line, right[at]])],
  ['off each other’s baselines', [left, lines(RIGHT, { x: 230, y: 156 })]],
])('columns drawn %s, between a title and a closing line', async (_, columns) => {
  const [title, closing] = [
    'A plan for the whole of our town',
    'Vote for a town that works, on 13 September.',
  ];
  const page = [lines([title], { y: 120, size: 14 }), ...columns, lines([closing], { y: 220 })];
  expect(await sentencesIn(page)).toEqual([title, ...SENTENCES, closing]);
});

test('a sentence crosses a page, past a footnote, a page number and a watermark', async () => {
  const watermark = 'BT /F 40 Tf 0.7 0.7 -0.7 0.7 200 300 Tm (Draft) Tj ET';
  const first = [
    lines(LEFT),
    lines(['See the survey.'], { y: 700, size: 7 }),
    lines(['- 1 -'], { y: 770 }),
    watermark,
  ];
  const [{ text, pageStarts }] = await read(
    file('a.pdf', pdf(first, [], [lines(RIGHT), lines(['- 3 -'], { y: 770 })])),
  );
  expect(await sentencesOf(text)).toEqual(['See the survey.', 'Draft', ...SENTENCES]);
  expect(pageStarts).toEqual([0, text.indexOf('them.'), text.indexOf('them.')]);
});

test('broken words are rejoined, and real hyphens stay', async () => {
  const broken = [
    'We back the hos-',
    'pital and anti-',
    'Harlow votes, gov-',
    'ernment and low-',
    'income homes.',
  ];
  expect(await sentencesIn([lines(broken)])).toEqual([
    'We back the hospital and anti-Harlow votes, government and low-income homes.',
  ]);
});

test('slogans and bullets without stops stay apart', async () => {
  const slogans = ['Better schools for every child', 'Safer streets', '\x95 lower rents', '\x95 more buses'];
  expect(await sentencesIn([lines(slogans)])).toEqual(slogans.map((text) => text.replace('\x95', '•')));
});

test('a scan is named with its pages, even with a line of text on it', async () => {
  const stamped = [PICTURE, lines(['Scanned with a phone'], { y: 780 })];
  expect(await read(file('a.pdf', pdf(stamped, [PICTURE])))).toMatchObject([
    { text: '', error: { code: 'no_text_layer', message: expect.stringContaining('pages 1-2 of 2') } },
  ]);
});

test('the good pages are kept beside scanned and garbled ones', async () => {
  const garbled = [lines(['Wkh urdgv lq wkh qruwk duh eurnhq dqg zh zloo phqg wkhp'])];
  const path = file('a.pdf', pdf([PICTURE], [lines([...LEFT, ...RIGHT])], garbled, [PICTURE]));
  expect(await read(path)).toMatchObject([
    { name: path, text: SENTENCES.join(' ') },
    { name: `${path}#pages 1, 4`, error: { code: 'no_text_layer' } },
    { name: `${path}#page 3`, error: { code: 'garbled_text' } },
  ]);
});

test.each([
  ['Äîðîãè ðàçáèòû, à âðà÷åé íåò', true],
  ['дПТПЗЙ ТБЪВЙФЩ, Б ЧТБЮЕК ОЕФ. нЩ РПУФТПЙН ЫЛПМХ. зПМПУХКФЕ ЪБ ОБУ. чУЕ ОБ ЧЩВПТЩ', true],
  ['\uE001\uE002\uE003 \uE004\uE005\uE001\uE002 \uE009\uE002\uE001', true],
  ['!"#$%&\' *+!"#$ <=>?@ !"#$%&\' *+!"#$ <=>?@', true],
  ['КПРФ и ЛДПР спорят о ЖКХ, ВВП и НДС: 5 млрд руб.', false],
  ['Die Landwirtschaftspolitik der Regierung ist schlecht für alle Bürger.', false],
  ['2019 45,3% 1 200 (12.5) 2020 47,1% 1 310 (13.0) 2021 50,2%', false],
])('garbled: %s', (text, expected) => expect(isGarbled(text)).toBe(expected));

test('a password is named as the cause', async () => {
  expect((await read(fixture('locked.pdf')))[0].error.message).toContain('password');
});
