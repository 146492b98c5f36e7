import { describe, expect, it } from 'vitest';
import { readResults } from '../../src/results/read.ts';
import { collect, useFolder } from '../support/index.ts';
import { CAMPAIGN, save, tablesOf } from './rows.ts';

const file = useFolder();
const read = (name, content) => collect(readResults(file(name, content)));

describe('reading results', () => {
  it.each(['csv', 'tsv', 'xlsx', 'parquet'])(
    'gives the same report from %s as from JSON Lines',
    async (format) => {
      const options = { by: ['party'], period: 'week' };
      const expected = await tablesOf(await save(file(`for-${format}.jsonl`), CAMPAIGN), options);
      const actual = await tablesOf(await save(file(`all.${format}`), CAMPAIGN), options);
      expect(actual.tables).toEqual(expected.tables);
    },
  );

  it('reads what a Russian Excel saved again', async () => {
    const lines = [
      'year;document;text;start;aspect;label;p_positive;p_neutral;p_negative;quoted',
      "2026;a;'- Да;5;NA;positive;0,5;0,25;0,25;ИСТИНА",
      ';;;;;;;;;',
    ];
    expect(await read('excel.csv', Buffer.from(`\uFEFF${lines.join('\r\n')}\r\n`, 'utf16le'))).toMatchObject([
      {
        text: '- Да',
        start: 5,
        aspect: 'NA',
        quoted: true,
        probabilities: { positive: 0.5 },
        metadata: { year: '2026' },
      },
    ]);
  });

  it('reads what pandas and R saved again, with no columns but those of release 0.1.0', async () => {
    const content =
      ',document,text,start,aspect,label,frame,ambiguous,error\n0,a,Hello,7.0,NA,absent,NA,False,NA\n1,b,,,,,,,no_text\n';
    const [absent, unread] = await read('pandas.csv', content);
    expect(absent).toMatchObject({ start: 7, aspect: null, frame: null, page: null, forwardedFrom: null });
    expect([absent.ambiguous, absent.error]).toEqual([undefined, undefined]);
    expect([unread.text, unread.error.code]).toEqual([undefined, 'no_text']);
  });

  it('keeps a column called __proto__', async () => {
    const [row] = await read('proto.csv', '__proto__,document,text,aspect,label\nx,a,Hello,,absent\n');
    expect(Object.entries(row.metadata)).toEqual([['__proto__', 'x']]);
  });

  it.each([
    ['posts.csv', 'id,text\n1,Hello\n', /not a result file.*"aspect"/],
    ['pairs.csv', 'text,aspect,label\nHello,roads,neutral\n', /not a result file.*"document"/],
    ['posts.jsonl', '{"text":"Hello"}\n', /not a result file/],
    ['no-text.csv', 'document,aspect,label\na,roads,neutral\n', /not a result file.*"text"/],
    [
      'edited.csv',
      'document,text,aspect,label\na,Hi,,absent\na,Hello,roads,good\n',
      /row 2: its label "good"/,
    ],
    ['cut.csv', 'document,text,aspect,label\na,"Hel', /Cannot read.*Quote Not Closed/],
  ])('refuses %s, with the cause', async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message);
  });
});
