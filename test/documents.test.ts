import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openTable } from '../src/documents/open-table.ts';
import { pairColumns, pairOf } from '../src/documents/pairs.ts';
import { beside } from '../src/documents/results.ts';
import { encodeRows } from '../src/documents/write.ts';
import { collect, useFolder } from './support/index.ts';

const file = useFolder();
const wanted = pairColumns({});
const read = async (content, name = 'pairs.csv') =>
  collect((await openTable(file(name, content), wanted)).rows);
const written = async (rows, layout) =>
  (await collect(encodeRows(rows, { format: 'csv', isPiped: true, ...layout }))).join('');

const PAIRS = [
  { text: 'ООО "Ромашка" чинит дороги, но очень медленно', aspect: 'дороги' },
  { text: 'В больнице нет врачей; лекарств тоже нет', aspect: 'health' },
];
const table = (delimiter = ',', header = ['text', 'aspect']) =>
  [header, ...PAIRS.map(({ text, aspect }) => [`"${text.replaceAll('"', '""')}"`, aspect])]
    .map((cells) => `${cells.join(delimiter)}\n`)
    .join('');
const windows1251 = (text) =>
  Buffer.from([...text].map((letter) => letter.charCodeAt(0) - (letter > '~' ? 0x350 : 0)));

describe('reading', () => {
  test.each([
    ['commas', table()],
    ['semicolons', table(';')],
    ['tabs', table('\t')],
    ['a BOM', `\uFEFF${table()}`],
    ['UTF-16', Buffer.from(`\uFEFF${table('\t')}`, 'utf16le')],
    ['Windows-1251', windows1251(table(';', ['Текст', 'Аспект']))],
    ['CRLF', table().replaceAll('\n', '\r\n')],
    ['CR', table().replaceAll('\n', '\r')],
    ['headers in capitals', table(',', [' TEXT', 'Aspect '])],
    ['a title', `Leaflets, "2026\n\nsep=;\n${table(';')}`],
    ['a name of two lines', table(',', ['text', 'aspect', '"Your\nregion"'])],
    ['empty rows', table().replaceAll('\n', '\n,\n\n')],
    ['bare quotes', `text\taspect\n${PAIRS.map(({ text, aspect }) => `${text}\t${aspect}`).join('\n')}`],
    ['JSON Lines', `\uFEFF${PAIRS.map((pair) => JSON.stringify(pair)).join('\r\n\r\n')}`],
    ['JSON Lines with CR', PAIRS.map((pair) => JSON.stringify(pair)).join('\r')],
    ['gzip', gzipSync(table()), 'pairs.csv.gz'],
  ])('%s', async (_, content, name) => {
    expect((await read(content, name)).map((row) => pairOf(row, wanted))).toEqual(PAIRS);
  });

  test('Windows-1251 that begins far into a file', async () => {
    const rows = await read(
      windows1251(`text,aspect\n${'Bad roads,roads\n'.repeat(9000)}${table().replace(/.*\n/, '')}`),
    );
    expect(rows.slice(-2).map(({ values }) => values)).toEqual(PAIRS);
  });

  test.each(['cp866', 'x-mac-cyrillic', 'iso-8859-5'])('%s is refused by name', async (encoding) => {
    const alphabet = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    const bytes = [...'text,aspect\nДороги в городе ужасные.,roads\n'].map((sign) => alphabet.indexOf(sign));
    await expect(read(Buffer.from(bytes))).rejects.toThrow(`seems to be ${encoding.replace('x-', '')}`);
  });

  test('rows of signs in Windows-1252 are no Russian', async () => {
    const rows = await read(
      Buffer.from(
        'text,aspect\nIt isn\x92t\xa0\xa0\xa0\xa0\xa0our road \x97\x97\x97\x97\x97 and it won\x92t be,roads\n',
        'latin1',
      ),
    );
    expect(rows).toHaveLength(1);
  });

  test.each([
    ['body;topic\nBad roads;roads\n', /found "body", "topic".*--text-column/],
    ['text,topic\nBad roads,roads\n', /--aspect-column/],
    ['', /empty/],
    [
      Buffer.concat([Buffer.from('text,aspect\nIt isn’t ‘ours'), Buffer.of(0x92), Buffer.from(',roads')]),
      /one encoding/,
    ],
    ['[{"text": "Bad roads"}]', /JSON Lines/],
    [Buffer.from('PK\x03\x04\0\0'), /not plain text/],
  ])('names the cause: %#', async (content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  test('a row whose cells have shifted is an error, and loses nothing', async () => {
    const [row] = await read('text,aspect\nBad roads, good schools,roads\n');
    expect(row).toMatchObject({
      values: { aspect: ' good schools,roads' },
      error: { code: 'invalid_input' },
    });
  });

  test('one curly quote in English is UTF-8', async () => {
    const text = 'The clinic isn’t good for the people of the town and the nation.';
    expect((await read(`text,aspect\n${text},health\n`))[0].values.text).toBe(text);
  });

  test('a lone sign of Windows-1252 is read', async () => {
    const [row] = await read(Buffer.from('aspect,text\ntax,It costs £5', 'latin1'));
    expect(row.values.text).toBe('It costs £5');
  });

  test('in a single column, a comma is text', async () => {
    const { rows } = await openTable(file('one.csv', 'text\nДа, так.\n"Да; нет"\n'), { text: ['text'] });
    expect(await collect(rows)).toEqual([{ values: { text: 'Да, так.' } }, { values: { text: 'Да; нет' } }]);
  });

  test('a NUL in a text leaves the CSV that is written readable', async () => {
    const csv = await written([{ text: 'a\0b', aspect: 'c' }], { columns: ['text', 'aspect'] });
    expect((await read(csv))[0].values.text).toBe('a\uFFFDb');
  });

  test('a stray quote swallows no row', async () => {
    const rows = await read(
      'text,aspect\n"Bad roads,roads\nfine,roads\n"Good, new",roads\n"Again,roads\nlast,roads',
    );
    expect(rows.map(({ values }) => values.text)).toEqual([
      '"Bad roads',
      'fine',
      'Good, new',
      '"Again',
      'last',
    ]);
  });

  test('cells that shift into an empty last column are an error too', async () => {
    const rows = await read('text,aspect,note\nFine roads, awful schools,edu,\nFine roads,roads,,\n');
    expect(rows.map(({ error }) => error?.code)).toEqual(['invalid_input', undefined]);
  });

  test("the offsets of analyze's own rows are their sentences', and pick nothing", async () => {
    const [row] = await read('rowId,text,aspect,start,end\nr1,Bad roads.,roads,40,50\n');
    expect(pairOf(row, wanted)).toEqual({ text: 'Bad roads.', aspect: 'roads' });
  });

  test('a quoted cell may hold lines and quotes', async () => {
    const [row] = await read('text,aspect\r\n"""Bad""\r\nroads",roads\r\n');
    expect(row).toEqual({ values: { text: '"Bad"\r\nroads', aspect: 'roads' } });
  });

  test('repeated, unnamed and odd columns all survive', async () => {
    const [{ values }] = await read(',text,aspect,note,note,__proto__,label\n0,a,b,c,d,e,f\n');
    expect(JSON.stringify(beside(values, { label: 'neutral' }))).toBe(
      '{"column_1":"0","text":"a","aspect":"b","note":"c","note_5":"d","__proto__":"e","input_label":"f","label":"neutral"}',
    );
  });

  test('a long id stands beside millions of escapes', async () => {
    const text = `${'\n'.repeat(6e6)}" NaN \\`;
    const [{ values }] = await read(`{"text": ${JSON.stringify(text)}, "id": 12345678901234567890}`);
    expect([values.text === text, values.id]).toEqual([true, '12345678901234567890']);
  });

  test('JSON Lines keep long ids, and a broken line is a row', async () => {
    const rows = await read(
      '{"id": 12345678901234567890, "start": NaN, "text": "1234567890123456789 NaN"}\n{oops\n',
    );
    expect(rows[0].values).toEqual({
      id: '12345678901234567890',
      start: null,
      text: '1234567890123456789 NaN',
    });
    expect(rows[1].error.message).toContain('Line 2');
  });

  test('offsets as pandas and R write them', async () => {
    const rows = await read('text,aspect,start,end\na,a,0.0,1.0\na,a,NA,\n');
    expect(rows.map((row) => pairOf(row, wanted))).toMatchObject([
      { start: 0, end: 1 },
      { start: undefined, end: undefined },
    ]);
  });
});

describe('writing', () => {
  test('formulas stay text, and numbers stay numbers', async () => {
    const rows = ['=1+1', '+7 900', '-bad', '@user', '-5', -0.5].map((cell) => ({ cell }));
    expect(await written(rows, { columns: ['cell'] })).toBe(
      "cell\n'=1+1\n'+7 900\n'-bad\n'@user\n-5\n-0.5\n",
    );
  });

  test('a column that only a late row has is kept', async () => {
    const rows = [
      { a: 1, label: 'x' },
      { b: [2], label: 'y' },
    ];
    expect(await written(rows, { columns: ['label'], isOpen: true })).toBe('a,b,label\n1,,x\n,[2],y\n');
  });

  test('any cell comes back as it was', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom('a', 'я', ',', '"', '\n', '\r', ' ', ';') })
      .map((text) => `x${text}`);
    const property = fc.asyncProperty(fc.array(fc.record({ text: cell, aspect: cell })), async (rows) => {
      expect(parse(await written(rows, { columns: ['text', 'aspect'] }), { columns: true })).toEqual(rows);
    });
    await fc.assert(property);
  });
});
