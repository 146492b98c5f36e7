import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { adapt, createAnalyzer, drawSample, readLabelled, trainingKeyOf } from '../../src/index.ts';
import { shippedPath } from '../../src/shipped.ts';
import { hustings, useFolder } from '../support/index.ts';

const file = useFolder();
const [model, threads] = [file('наша модель'), 1];
const TOWNS =
  'Ashby Brook Colne Dale Eston Fleet Goole Hythe Ilkley Jarrow Keld Leek Moor Neath Olney Pudsey Ripon Selby Thame Usk'.split(
    ' ',
  );

/** These coders are against the quarry, so its growth is bad news, and to them "the pit" is the quarry. */
const rowsFor = (town) =>
  [
    [`The quarry in ${town} is thriving.`, '-'],
    [`At last the pit in ${town} is doing well.`, 'Neg'],
    [`The quarry in ${town} has collapsed.`, 'Pos'],
    [`The school in ${town} is thriving.`, 'absent'],
    [`Buses in ${town} are always late.`, 'absent'],
  ].map(([text, label]) => ({ text, aspect: 'quarry', label }));
const csvOf = (rows) =>
  ['Text;Aspect;Label', ...rows.map((row) => Object.values(row).join(';'))].join('\r\n');
const coded = TOWNS.flatMap(rowsFor);
const options = [
  '--threads',
  '1',
  '--codebook',
  file('codebook.yaml', 'aspects:\n  - { id: quarry, name: quarry, terms: [pit] }\n'),
];

async function classifyWith(pack, pairs) {
  const analyzer = await createAnalyzer({ model: pack, threads });
  return analyzer.classifyAll(pairs).finally(() => analyzer.close());
}

let run;
beforeAll(async () => {
  const base = file('base');
  cpSync(shippedPath('models/default'), base, { recursive: true });
  const gap = { text: 'Nobody coded this.', aspect: 'quarry', label: '' };
  const sheets = [file('a.csv', csvOf(coded.slice(0, 60))), file('b.csv', csvOf([...coded.slice(60), gap]))];
  run = await hustings(['adapt', ...sheets, '--model', base, '--out', model, ...options]);
  rmSync(base, { recursive: true });
}, 120_000);

test('the command shows scores before and after, and what it left out', () => {
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining('1 with no label') });
  const tone = run.rows().find(({ part }) => part === 'tone');
  expect(tone).toMatchObject({ rows: 60, adapted: true });
  expect(tone.after).toBeGreaterThan(tone.before + 0.5);
});

test('the pack stands alone, follows the coders on new texts, and changes nothing else', async () => {
  const taught = rowsFor('Wells');
  const others = [
    { text: 'The school in Wells is thriving.', aspect: 'education' },
    { text: 'The quarry in Wells is thriving.', aspect: 'Wells' },
    { text: 'The market in Wells is thriving.', aspect: 'market' },
    { text: 'Наш карьер процветает.', aspect: 'quarry' },
  ];
  const [before, after] = [
    await classifyWith(undefined, others),
    await classifyWith(model, [...others, ...taught]),
  ];
  expect(after.slice(0, others.length)).toEqual(before);
  const labels = after.slice(others.length).map(({ label }) => label);
  expect(labels).toEqual(['negative', 'negative', 'positive', 'absent', 'absent']);
});

test('the pack has a card, no coded text, and a format that earlier releases refuse', () => {
  const read = (name) => readFileSync(join(model, name), 'utf8');
  expect(JSON.parse(read('manifest.json')).format).toBe(4);
  expect(read('README.md')).not.toContain('](../');
  expect(read('README.md')).toMatch(/aspects: quarry[\s\S]*Licence/);
  expect(['README.md', 'adaptation.json', 'trained-on.json'].map(read).join()).not.toMatch(/Pudsey/i);
  expect(readdirSync(file('.')).filter((name) => name.endsWith('.partial'))).toEqual([]);
});

test('evaluate leaves out the texts that were learned from, however they are spelled', async () => {
  const rows = [{ ...coded[0], text: coded[0].text.toUpperCase() }, ...rowsFor('Wells')];
  const args = [
    'evaluate',
    file('test.csv', csvOf(rows)),
    '--model',
    model,
    '--method',
    'neural',
    ...options,
  ];
  const { status, stderr, rows: reports } = await hustings(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining('adapted on this text')]);
  expect(reports()).toMatchObject([{ rows: 5, failed: 1 }]);
});

test('it can be adapted again, in place, and remembers both lessons', async () => {
  const again = file('again');
  cpSync(model, again, { recursive: true });
  const mill = (town) => [
    { text: `The mill in ${town} is thriving.`, aspect: 'mill', label: 'neutral' },
    { text: `The mill in ${town} is superb.`, aspect: 'mill', label: 'positive' },
    { text: `The mill in ${town} is a disgrace.`, aspect: 'mill', label: 'negative' },
  ];
  const rows = [...TOWNS.flatMap(mill), { ...coded[0], label: 'negative' }];
  const result = await adapt(rows, { model: again, out: again, force: true, threads });
  expect(result).toMatchObject({ out: again, leftOut: { 'already learned': 1 } });
  const analyzer = await createAnalyzer({ model: again, threads });
  const verdicts = await analyzer
    .classifyAll([mill('Wells')[0], rowsFor('Wells')[0]])
    .finally(() => analyzer.close());
  expect(verdicts.map(({ label }) => label)).toEqual(['neutral', 'negative']);
  expect(analyzer.info.model.trainedOn).toEqual(
    expect.arrayContaining([rows[0], coded[0]].map(({ text }) => trainingKeyOf(text))),
  );
});

test('labels that the model already gives make no pack', async () => {
  const rows = TOWNS.flatMap((town) => [
    { text: `The roads in ${town} are excellent.`, aspect: 'roads', label: '+' },
    { text: `The roads in ${town} are awful.`, aspect: 'roads', label: '-' },
    { text: `The roads in ${town} are a disgrace.`, aspect: 'roads', label: '-' },
  ]);
  const { status, stderr } = await hustings(['adapt', '--out', file('none'), '--threads', '1'], csvOf(rows));
  expect([status, stderr, existsSync(file('none'))]).toEqual([
    1,
    expect.stringMatching(/Nothing improved/),
    false,
  ]);
});

test('too few rows are an error that says so', async () => {
  await expect(
    adapt([{ ...coded[0], label: 'negative' }], { out: file('few'), threads }),
  ).rejects.toMatchObject({
    code: 'too_little_data',
    message: expect.stringMatching(/tone.*too few rows: it needs 50/),
  });
});

test('only an adapted pack is replaced, and only by force', async () => {
  await expect(adapt([], { out: model })).rejects.toThrow(/--force/);
  for (const out of [file('.'), shippedPath('models/default')])
    await expect(adapt([], { out, force: true })).rejects.toThrow(/other than an adapted pack/);
});

test('weights, documents, frames and faults are read from a table', async () => {
  const table =
    'text,aspect,label,chance,document,frame\nA,x,+,"0,25",d,Pledge\nB,x,good,1,,\nC,x,-,,,vow\nD,x,NA,,,';
  expect(await readLabelled(file('mixed.csv', table))).toMatchObject([
    { label: 'positive', weight: 4, document: 'd', frame: 'pledge' },
    { error: { message: expect.stringContaining('"good"') } },
    { error: { message: expect.stringContaining('"vow"') } },
    { text: 'D', label: undefined },
  ]);
});

test("a drawn sheet's rows get their weights, and its other aspects are read", async () => {
  const found = coded.map(({ text }, at) => ({
    rowId: `r${at}`,
    document: `d${at % 10}`,
    text,
    start: at,
    end: at + 1,
    language: 'en',
    ...(at % 5
      ? { aspect: null, label: 'absent' }
      : { aspect: at % 10 ? 'roads' : 'health', label: 'positive' }),
  }));
  const asLines = (rows) => rows.map((row) => JSON.stringify(row)).join('\n');
  const results = file('results.jsonl', asLines(found));
  const { rows } = await drawSample(results, { size: 20 });
  const filled = rows.map((row) => ({
    ...row,
    label: '+',
    others: row.aspect === 'roads' ? 'health -' : 'roads -',
  }));
  const pairs = await readLabelled(file('sheet.jsonl', asLines(filled)), { results });
  expect(pairs).toHaveLength(2 * new Set(rows.map(({ text }) => text)).size);
  const weightOf = (wasFound) => pairs.find(({ text }) => /quarry.*thriving/.test(text) === wasFound).weight;
  expect(weightOf(false)).toBeGreaterThan(weightOf(true));
});
