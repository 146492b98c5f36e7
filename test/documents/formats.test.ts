import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { openTable } from '../../src/documents/open-table.ts';
import { extract } from '../../src/documents/whole/extract.ts';
import { collect, hustings, useFolder } from '../support/index.ts';
import { fixture, read, textOf } from './support.ts';

const file = useFolder();
const blocksOf = async (path) => (await textOf(path)).split(/\n+/);
const json = (name, value) => file(name, JSON.stringify(value));

test('plain text is left exactly as it is', async () => {
  const text = ' \r\n# Дороги  **разбиты**.\r\n\r\n\r\n';
  expect(await textOf(file('a.txt.gz', gzipSync(text)))).toBe(text);
});

test('Markdown gives its prose, and its front matter as metadata', async () => {
  const path = file(
    'a.md',
    `---\nparty: Берег\nid: 007\n---\n# Our plan #\nThe **roads** are _bad_, see [the *report*](http://x.test/a_(b))[^1].
![a chart](c.png)<!-- a note -->\n\n\`\`\`js\nlet awful;\n\`\`\`\n- new schools\n- [x] 2 * 3 < 7 \\*more\\* a_b_c &amp; d\n
> **All *of* it**\n\n| Area | Plan |\n|---|:-:|\n| homes | build |\n\n[^1]: Of 2026.\n\n[ref]: http://x.test\n`,
  );
  expect(await blocksOf(path)).toEqual([
    ...['Our plan', 'The roads are bad, see the report.', 'new schools', '2 * 3 < 7 *more* a_b_c & d'],
    ...['All of it', 'Area', 'Plan', 'homes', 'build', 'Of 2026.'],
  ]);
  expect((await read(path))[0].metadata).toEqual({ party: 'Берег', id: '007' });
});

test.each([
  ['Taxes are up, as a<b shows.', 'Taxes are up, as a<b shows.'],
  ['We found `<script>` and `</script>`.', 'We found <script> and </script>.'],
  ['The <title> and <!-- are <b class="x">open</b>.', 'The <title> and <!-- are open.'],
  ['Up.\n\n~~~~~~~~\n\nDown.\n\n~~~~~~~~', 'Up.\n\nDown.'],
  ['Up.\n\n```', 'Up.'],
])('a stray mark in Markdown swallows no text: %j', async (source, text) => {
  expect(await textOf(file('stray.md', `${source}\n\nThe end.`))).toBe(`${text}\n\nThe end.`);
});

test('DOCX keeps the text of fields, and its line ends', async () => {
  const body =
    '<w:p><w:fldSimple w:instr="MERGEFIELD a"><w:r><w:t>Берег</w:t><w:cr/></w:r></w:fldSimple><w:dir><w:r><w:t>Да</w:t></w:r></w:dir></w:p>';
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  expect(await textOf(file('field.docx', zipSync({ 'word/document.xml': Buffer.from(xml) })))).toBe(
    'Берег\nДа',
  );
});

test('DOCX gives lists, cells, text boxes and footnotes apart, with changes accepted', async () => {
  expect(await blocksOf(fixture('leaflet.docx'))).toEqual([
    ...['Городу нужны перемены', 'Дороги разбиты, а в больнице нет врачей.', 'новые школы', 'чистые дворы'],
    ...[
      'Жильё',
      'расселим бараки',
      'Приходите на выборы.',
      'Голосуйте за нас',
      'Речь идёт о городской больнице.',
    ],
  ]);
});

describe('HTML', () => {
  test("a site's page loses what is around its text, and no section of it", async () => {
    const page = `<title>Site</title><script>awful()</script><style>p{}</style><nav><a href=/>Home</a></nav>
      <div class="has-sidebar"><h1>Plan</h1><ul><li><a href=/a>Other news</a></ul>
      <section><p>The <b>ro</b>ads\n are <a href=/r>bad</a>.<sup><a href=#1>1</a></sup><p>Rents&nbsp;rise<br>Vote</section>
      <section><ul><li>new schools<li>more buses</ul><p hidden>No</p></section>
      <div class="cookie-bar">We love cookies.</div></div><footer>All rights reserved.</footer>`;
    expect(await blocksOf(file('a.html', page))).toEqual([
      ...['Plan', 'The roads are bad.', 'Rents\u00A0rise', 'Vote', 'new schools', 'more buses'],
    ]);
  });

  test('what most of a page consists of is its text, whatever it is called', async () => {
    const page = `<nav>Home</nav>${'<p class="ad">Vote for us.</p>'.repeat(3)}`;
    expect(await blocksOf(file('ads.html', page))).toEqual(Array(3).fill('Vote for us.'));
  });

  test('a short leaflet is kept whole, in the encoding that it names or is really in', async () => {
    const page = '<META CHARSET="windows-1251"><H1>Да</H1><ASIDE>Мы за</ASIDE>';
    const bytes = Buffer.from([...page].map((letter) => letter.charCodeAt(0) - (letter > '~' ? 0x350 : 0)));
    for (const content of [bytes, page]) expect(await textOf(file('a.htm', content))).toBe('Да\n\nМы за');
  });
});

describe('Telegram', () => {
  const date = '2026-04-03T10:00:00';
  const post = (id, text, more = {}) => ({ id, type: 'message', date, from: 'Берег', text, ...more });
  const messages = [
    { id: 1, type: 'service', text: 'Channel created' },
    post(2, ['Дороги ', { type: 'bold', text: 'разбиты' }, '.']),
    post(3, '', { photo: 'a.jpg' }),
    post(4, 'Всё хорошо.', { forwarded_from: 'Мэрия' }),
    post(5, 'Повторим.', { forwarded_from: 'Берег' }),
    post(6, 'Слух.', { forwarded_from: null }),
  ];
  const chat = { name: 'Берег', type: 'public_channel', id: 77, messages };
  const metadata = { id: 2, date, channel: 'Берег' };

  test('one chat', async () => {
    const posts = await read(json('one/result.json', chat).replace('result.json', ''));
    expect(posts[0]).toMatchObject({ text: 'Дороги разбиты.', metadata });
    expect(posts.map(({ name, forwardedFrom }) => [name, forwardedFrom])).toEqual([
      ['result.json#2', undefined],
      ['result.json#4', 'Мэрия'],
      ['result.json#5', undefined],
      ['result.json#6', 'a deleted account'],
    ]);
  });

  test('a whole account', async () => {
    const left = { ...chat, id: 78, name: 'Двор', messages: [post(2, 'Да.')] };
    const posts = await read(json('all.json', { chats: { list: [chat] }, left_chats: { list: [left] } }));
    expect(new Set(posts.map(({ name }) => name)).size).toBe(5);
    expect(posts[4].metadata).toEqual({ ...metadata, channel: 'Двор', from: 'Берег' });
  });

  test('an export as HTML', async () => {
    const message = (id, body) => `<div class="message default" id="message${id}"><div class="body">
      <div class="date" title="03.04.2026 10:00:00 UTC+03:00">10:00</div>${body}</div></div>`;
    const page = `<div class="page_header"><div class="text"> Берег </div></div><div class="page_body"><div class="history">
      ${message(2, '<div class="from_name">Берег</div><div class="text">Дороги <b>разбиты</b>.</div>')}
      ${message(4, '<div class="forwarded body"><div class="from_name">Мэрия <span>01.04</span></div><div class="text">Да.</div></div>')}`;
    expect(await read(file('messages.html', page))).toMatchObject([
      { text: 'Дороги разбиты.', metadata },
      { text: 'Да.', forwardedFrom: 'Мэрия' },
    ]);
  });
});

describe('tables', () => {
  const rows = [
    { id: '007', Текст: 'Дороги разбиты.', date: '2026-04-03' },
    { id: '008', Текст: '', date: '2026-04-04' },
    { id: '009', Текст: ' Fine.', date: '2026-04-05' },
  ];
  const cells = [Object.keys(rows[0]), ...rows.map(Object.values)];
  const day = (value) => ({ value: new Date(value), type: Date, format: 'dd.mm.yyyy' });
  const sheet = [['Leaflets'], [], cells[0], ...rows.map(({ id, Текст, date }) => [id, Текст, day(date)])];
  const workbook = (sheets) =>
    writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
  const parquet = (columns) => {
    const columnData = Object.entries(columns).map(([name, data]) => ({ name, data }));
    return Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize: 2 }));
  };
  const column = (name) => rows.map((row) => row[name]);
  const jsonLines = rows.map((row) => JSON.stringify(row)).join('\n');

  test.each(
    Object.entries({
      'a.csv': () => cells.map((line) => line.join(';')).join('\n'),
      'a.jsonl.gz': () => gzipSync(jsonLines),
      'list.json': () => JSON.stringify(rows),
      'keyed.json': () => JSON.stringify({ count: 3, data: rows }),
      'lines.json': () => jsonLines,
      'a.xlsx': () => workbook({ Cover: [['Read me']], Data: sheet }),
      'a.parquet': () =>
        parquet({
          id: column('id'),
          Текст: column('Текст'),
          date: column('date').map((date) => new Date(date)),
        }),
    }),
  )('a row of %s is a document, and progress adds up', async (name, contentOf) => {
    const path = file(name, await contentOf());
    let bytes = 0;
    expect(await read(path, { onBytes: (count) => (bytes += count) })).toMatchObject([
      { name: `${path}#1`, text: 'Дороги разбиты.', metadata: { id: '007', date: '2026-04-03' } },
      { name: `${path}#2`, error: { code: 'no_text' }, metadata: { id: '008' } },
      { name: `${path}#3`, text: ' Fine.' },
    ]);
    expect(bytes).toBe(readFileSync(path).length);
  });

  test('every sheet with texts is read, or named', async () => {
    const other = [['id', 'body'], ...Array(2).fill(['1', 'The roads are very bad.'])];
    const documents = await read(file('b.xlsx', await workbook({ A: sheet, B: sheet, C: other })));
    expect(documents.map(({ metadata }) => metadata.sheet).join('')).toBe('AAABBB');
    expect(documents.at(-1).error.message).toMatch(/^Sheet "C".*"body".*--text-column/);
  });

  test('a cell merged down counts for each of its rows, and makes no row of its own', async () => {
    const tall = (value) => ({ value, rowSpan: 2 });
    const Data = [
      [],
      [null, tall('party'), tall('text')],
      [null, null, null],
      [null, tall('Reds'), 'One.'],
      [null, null, 'Two.'],
      [null, null, 'Three.'],
      [null, tall('Blues'), tall('Four.')],
      [null, null, null],
    ];
    const documents = await read(file('merged.xlsx', await workbook({ Cover: [['Read me']], Data })));
    expect(documents.map(({ metadata }) => metadata.party)).toEqual(['Reds', 'Reds', '', 'Blues']);
  });

  test('long integers in Parquet lose no digit', async () => {
    const table = await openTable(file('b.parquet', parquet({ id: [5n, 2n ** 62n + 1n] })), {});
    expect((await collect(table.rows)).map(({ values }) => values.id)).toEqual([5, '4611686018427387905']);
  });

  test('results are not scored again, unless that is asked for', async () => {
    const path = file('old.csv', 'rowId,document,text,aspect\nr,a.txt,Bad roads.,roads\n');
    expect((await read(path))[0].error.message).toContain('results of Hustings');
    expect((await read(path, { textColumn: 'text' }))[0].text).toBe('Bad roads.');
  });
});

describe('faults', () => {
  test('each bad file has its cause, which does not say where the folder lies, and the rest are read', async () => {
    const files = {
      'a.docx': ['PK\x03\x04 cut', 'invalid_file'],
      'b.pdf': ['%PDF-1.4 cut', 'invalid_file'],
      'c.parquet': ['PAR1 cut short', 'invalid_file'],
      'd.json': ['{"messages": [', 'invalid_file'],
      'e.jsonl': ['{"body": "a"}\n{"body": "b"}', 'invalid_file'],
      'f.doc': ['old', 'unknown_format'],
      'g.css': ['p {}', 'unknown_format'],
      'h.txt': ['{\\rtf1 Bad roads}', 'unknown_format'],
      'i.txt': [' \n', 'no_text'],
      'j.html': ['<script>app()</script>', 'no_text'],
      'k.md': ['Fine.', undefined],
      'l 03.04.2026': ['Fine.', undefined],
      'm.txt': ['party\tText\r\nRed\tBad roads.', 'unknown_format'],
      'n.txt': ['Вопрос, предложение, ответ\nРаз, два, три', undefined],
      'o.csv': ['body\nBad roads.', 'invalid_file'],
      'p.xlsx': ['', 'no_text'],
    };
    for (const [name, [content]] of Object.entries(files)) file(`bad/${name}`, content);
    const documents = await read(file('bad'));
    expect(documents.filter(({ error }) => error?.message.includes(file('bad')))).toEqual([]);
    expect(documents.map(({ name, error }) => [name, error?.code])).toEqual(
      Object.entries(files).map(([name, [, code]]) => [name, code]),
    );
  });

  test('a file that would unpack past the limit is refused unopened', async () => {
    const zip = Buffer.from(zipSync({ 'word/document.xml': new Uint8Array(100) }, { level: 0 }));
    zip.writeUInt32LE(300e6, zip.indexOf('PK\x01\x02') + 24);
    const [{ error }] = await read(file('big.docx', zip));
    expect(error).toEqual({ code: 'limit_exceeded', message: expect.stringContaining('209,715,200') });
  });

  test.each([
    [{ seconds: 0, megabytes: 2048 }, /0 seconds/],
    [{ seconds: 100, megabytes: 1 }, /1 MB of memory/],
  ])('a reader past a cap is stopped, and the next file is read: %o', async (caps, cause) => {
    const path = file('long.html', '<p>Bad roads.</p>'.repeat(100_000));
    await expect(extract({ format: 'html', path, name: 'long.html', wanted: {} }, caps)).rejects.toThrow(
      cause,
    );
    expect(await textOf(file('next.md', 'Fine.'))).toBe('Fine.');
  });
});

test('the text command prints one text as it is, and several as JSON Lines', async () => {
  expect((await hustings(['text', file('shown/a.md', '# Да\n')])).stdout).toBe('Да');
  file('shown/b.bin', 'x');
  const table = file('shown/files.csv', 'file,party\na,Берег\nb,Курс\n');
  const { rows, status } = await hustings(['text', file('shown'), '--metadata', table]);
  expect(rows()).toMatchObject([
    { name: 'a.md', text: 'Да', metadata: { party: 'Берег' } },
    { name: 'b.bin', error: { code: 'unknown_format' }, metadata: { party: 'Курс' } },
  ]);
  expect(status).toBe(2);
});
