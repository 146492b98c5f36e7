import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { COMMAND, hustings, useFolder } from './support/index.ts';

const file = useFolder();
const CODED = `id,text,aspect,label
007,The roads are awful.,roads,Negative
008,Мы обязательно повысим пенсии.,welfare,+
009,=The weather is mild.,health,neutral
`;

describe('classify', () => {
  test("keeps the user's columns beside each verdict", async () => {
    const { rows, status, stderr } = await hustings(['classify'], CODED);
    expect([status, stderr]).toEqual([0, '']);
    expect(rows()).toMatchObject([
      { id: '007', input_label: 'Negative', label: 'negative', language: 'en' },
      { id: '008', input_label: '+', label: 'positive', language: 'ru' },
      { id: '009', label: 'absent', probabilities: null },
    ]);
  });

  test('one --aspect for all the rows is the one that they carry', async () => {
    const [row] = (await hustings(['classify', '--aspect', 'health'], CODED)).rows();
    expect(row).toMatchObject({ input_aspect: 'roads', aspect: 'health', label: 'absent' });
  });

  test('writes CSV that Excel opens, and does not overwrite unasked', async () => {
    const [input, out] = [file('coded.csv', CODED), file('out.csv')];
    expect((await hustings(['classify', input, '--out', out])).status).toBe(0);
    const written = readFileSync(out, 'utf8');
    expect(written[0]).toBe('\uFEFF');
    const rows = parse(written, { bom: true, columns: true });
    expect(Number(rows[0].p_negative)).toBeGreaterThan(0.5);
    expect(rows[2]).toMatchObject({ text: "'=The weather is mild.", p_negative: '' });
    expect(await hustings(['classify', input, '--out', input])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(readFileSync(input, 'utf8')).toBe(CODED);
  });

  test('leaves no file behind when it fails', async () => {
    const out = file('failed/out.csv');
    expect((await hustings(['classify', '--out', out], `${CODED.repeat(600)}\0`)).status).toBe(1);
    expect(readdirSync(dirname(out))).toEqual([]);
  });

  test('exits with 2 when some rows fail, and counts them by cause', async () => {
    const lines = [
      '{"text": "Bad roads.", "aspect": "roads"}',
      '{oops',
      '{"body": "Bad roads."}',
      '{"text": "Die Straßen sind leider kaputt.", "aspect": "roads"}',
    ];
    const { rows, status, stderr } = await hustings(['classify'], lines.join('\n'));
    expect(rows().map(({ label, error }) => label ?? error.code)).toEqual([
      'negative',
      'invalid_input',
      'invalid_input',
      'unsupported_language',
    ]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/2 invalid_input.*1 unsupported_language/s)]);
  });

  test('answers a row before the input ends', async () => {
    const child = spawn(process.execPath, [COMMAND, 'classify']);
    child.stdin.write('{"text": "The roads are awful.", "aspect": "roads"}\n');
    const [chunk] = await once(child.stdout, 'data');
    child.stdin.end();
    expect(JSON.parse(chunk).label).toBe('negative');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test("prints a table, in which a text's control codes do nothing", async () => {
    const { stdout } = await hustings([
      'classify',
      '--text',
      'The roads\x1B are awful.',
      '--aspect',
      'roads',
      '--format',
      'table',
    ]);
    expect(stdout).toMatch(
      /^aspect +label .*\nroads +negative +0\.\d\d +assessment +neural +The roads are awful\.\n$/,
    );
  });

  test.each([
    [['--text', 'Bad roads.'], '--aspect'],
    [['nowhere.csv'], 'no such file'],
    [['--threads', '0'], 'whole number'],
    [['--out', 'out.docx'], 'formats are'],
    [['--model', 'nowhere', '--text', 'Bad roads.', '--aspect', 'roads'], 'model pack'],
  ])('%o is a wrong call', async (args, cause) => {
    const { status, stdout, stderr } = await hustings(['classify', ...args]);
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(cause)]);
    expect(existsSync('out.docx')).toBe(false);
  });
});

test('analyze accounts for every file', async () => {
  const paths = [file('a.txt', 'Dear friends. Our roads are awful.'), file('b.pdf', '%PDF-1.4')];
  const { rows, status } = await hustings(['analyze', ...paths]);
  expect(status).toBe(2);
  expect(rows()).toMatchObject([
    { document: paths[0], aspect: null, label: 'absent' },
    { document: paths[0], aspect: 'roads', label: 'negative', start: 14, end: 34 },
    { document: paths[1], error: { code: 'invalid_file' } },
  ]);
});

describe('evaluate', () => {
  test('scores each method, and counts the rows that it cannot', async () => {
    const { rows, status } = await hustings(['evaluate'], `${CODED}010,Bad roads.,roads,dunno\n`);
    expect(status).toBe(2);
    expect(rows().map(({ method }) => method)).toEqual(['ensemble', 'neural', 'rules']);
    expect(rows()[0]).toMatchObject({
      rows: 3,
      failed: 1,
      accuracy: 2 / 3,
      confusion: { neutral: { absent: 1 } },
    });
  });

  test('prints a report', async () => {
    const { stdout } = await hustings(['evaluate', '--method', 'neural', '--format', 'table'], CODED);
    expect(stdout).toMatch(/Macro-F1 0.667 \(95% interval.*precision.*true \\ verdict.*roads +1 +1.000/s);
  });

  test('does not guess a numeric scale', async () => {
    const { status, stderr } = await hustings(
      ['evaluate'],
      'text,aspect,label\nBad.,roads,0\nGood.,roads,2\n',
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining('as words')]);
  });
});

describe('parse', () => {
  test('prints CoNLL-U', async () => {
    const { stdout } = await hustings(['parse'], 'Мы построили новые школы. They closed it.');
    expect(stdout).toMatch(/^4\tшколы\tшкола\tNOUN\t_\t\S*Number=Plur\S*\t2\tobj\t/m);
    expect(stdout).toMatch(/^2\tclosed\tclose\tVERB\t.*\t0\troot\t/m);
  });

  test('gives one tree a line, even for 2,000 words', async () => {
    const long = 'we want better schools and '.repeat(400);
    const { stdout } = await hustings(
      ['parse', '--one-per-line', '--format', 'tree'],
      `They closed it. We left.\n${long}`,
    );
    const trees = stdout.trim().split('\n');
    expect(trees).toHaveLength(2);
    expect(trees[1].match(/[^\s()]+(?=\))/g)).toEqual(long.trim().split(' '));
  });
});
