import { describe, expect, it } from 'vitest';
import { SHAPES, simulate } from '../../scripts/measure/correction-campaign.ts';
import { correctShares, drawSample, methodsParagraph } from '../../src/index.ts';
import { POLARITIES } from '../../src/labels.ts';
import { studentQuantile, wilson } from '../../src/stats/prediction-powered.ts';
import { sum } from '../../src/stats/vectors.ts';
import { othersOf } from '../../src/validation/answers.ts';
import { labelOf } from '../../src/validation/labels.ts';
import { tonesOf } from '../../src/validation/weights.ts';
import { useFolder } from '../support/index.ts';
import { archiveOf, csv, jsonLines } from './archive.ts';

const file = useFolder();
const { sentences, rows, code } = archiveOf();
const results = file('results.jsonl', jsonLines(rows));
const by = ['party'];
const { rows: drawn, key } = await drawSample(results, { size: 300, by });
const coded = drawn.map(code);

let written = 0;
const sheetOf = (sheet, options = {}) => file(`sheet${written++}.csv`, csv(sheet, options));
const correct = (...sheets) =>
  correctShares(
    results,
    sheets.map((sheet) => sheetOf(sheet)),
    { by },
  );
const clean = await correct(coded);
const truths = sentences.flatMap(({ truth }) => [...truth.values()]);
const trueShare = (label) => truths.filter((one) => one === label).length / truths.length;

describe('the corrected figures', () => {
  it.each([true, false])('equal the truth when every pair is coded (others: %s)', async (hasOthers) => {
    const all = (await drawSample(results, { size: 9999, by })).rows.map(code);
    const [{ corrected }] = (await correct(hasOthers ? all : all.map((row) => ({ ...row, others: '' }))))
      .cells;
    for (const share of POLARITIES) expect(corrected[share].value).toBeCloseTo(trueShare(share), 9);
    expect(corrected.mention.value).toBeCloseTo(truths.length / sentences.length, 9);
  });

  it('add up, and differences are of the cells', () => {
    const shown = clean.cells.filter(({ corrected }) => corrected);
    expect(shown.length).toBeGreaterThan(8);
    for (const { corrected } of shown) {
      expect(sum(POLARITIES.map((share) => corrected[share].value))).toBeCloseTo(1, 9);
      expect(corrected.net.value).toBeCloseTo(corrected.positive.value - corrected.negative.value, 9);
    }
    const [{ groups, corrected }] = clean.differences;
    const [first, second] = groups.map((one) => shown.find(({ group }) => group === one).corrected.net.value);
    expect(corrected.net.value).toBeCloseTo(first - second, 9);
  });

  it.each(['leaflets', 'leaflets, label only'])(
    'hold the truth in simulated %s, where raw ones do not',
    (name) => {
      const all = simulate({ ...SHAPES[name], documents: [30, 30], sentences: 8 }, 100, 1);
      const coverageOf = (kind, own) => sum(own.map((one) => one[kind])) / sum(own.map(({ shown }) => shown));
      expect(coverageOf('corrected', all)).toBeGreaterThan(0.93);
      expect(coverageOf('corrected', all)).toBeLessThan(0.975);
      const biased = all.filter(({ cell, measure }) => cell === '0 all' && measure === 'negative');
      expect(coverageOf('corrected', biased)).toBeGreaterThan(0.88);
      expect(coverageOf('raw', biased)).toBeLessThan(0.5);
    },
  );

  it('are not given for too few rows, or for a group of which no row came back', async () => {
    const few = await correct(coded.slice(0, 12));
    expect(new Set(few.cells.map(({ reason, corrected }) => `${reason} ${corrected}`))).toEqual(
      new Set(['too_few_rows null']),
    );
    const { cells } = await correct(coded.filter((_, at) => key[at].group[0] === 'Reds'));
    expect(cells.filter(({ aspect }) => aspect === null).map(({ reason }) => reason)).toEqual([
      'part_not_coded',
      null,
      'too_few_rows',
    ]);
  });

  it('give no mention rate if nothing that we did not find was coded', async () => {
    const ours = coded.filter((_, at) => key[at].verdict !== 'absent').map((row) => ({ ...row, others: '' }));
    const [{ corrected, fewMisses }] = (await correct(ours)).cells;
    expect([corrected.mention, fewMisses]).toEqual([null, true]);
  });

  it('serve other groups than the sample’s, and gain from a second sample', async () => {
    const focused = (await drawSample(results, { size: 200, seed: 2, aspects: ['a2'] })).rows
      .map(code)
      .map(({ others, ...row }) => row);
    const netOf = async (...sheets) => {
      const { cells } = await correctShares(
        results,
        sheets.map((sheet) => sheetOf(sheet)),
        { by: ['region'] },
      );
      return cells.find(({ group, aspect }) => group?.[0] === 'north' && aspect === 'a2');
    };
    const [one, both] = [await netOf(coded), await netOf(coded, focused)];
    expect(both.codedMentions).toBeGreaterThan(one.codedMentions);
    const north = sentences.filter(({ document }) => Number(document.split('/')[1]) % 2);
    expect(both.corrected.mention.value).toBeCloseTo(
      north.filter(({ truth }) => truth.has('a2')).length / north.length,
      1,
    );
  });
});

describe('sheets as they come back', () => {
  it('are read re-sorted, respelled and saved by a Russian Excel, against results in another format', async () => {
    const spelled = { positive: 'Pos', neutral: 'нейтрально', negative: '-', absent: ' ABSENT ' };
    const sheet = coded
      .map((row) => ({ note: 'seen', ...row, label: spelled[row.label] }))
      .sort((a, b) => a.text.localeCompare(b.text));
    const path = sheetOf(sheet, { delimiter: ';', bom: true, record_delimiter: 'windows' });
    expect((await correctShares(file('results.csv', csv(rows)), [path], { by })).cells).toEqual(clean.cells);
  });

  it('have their missing rows named, and the rest weighted up', async () => {
    const sheet = coded
      .slice(100)
      .map((row, at) => ({ ...row, others: '', label: at < 2 ? 'NA' : row.label }));
    const { sheets, notes, cells } = await correct(sheet);
    expect(sheets[0]).toMatchObject({
      coded: 198,
      deleted: coded.slice(0, 100).map(({ id }) => id),
      blank: [coded[100].id, coded[101].id],
    });
    expect(notes[0]).toContain('100 of the 300 rows drawn are missing');
    expect(Math.abs(cells[0].coders.mention.value - truths.length / sentences.length)).toBeLessThan(0.12);
  });

  it('go by the majority, in columns or in sheets', async () => {
    const wide = coded.map(({ label, ...row }) => ({ ...row, label: '', A: label, B: label, C: 'neutral' }));
    expect((await correct(wide)).cells).toEqual(clean.cells);
    const halves = coded.map(({ label, others, ...row }, at) => {
      const blank = { ...row, A: '', B: '', 'A others': '', 'B others': '' };
      return { ...blank, ['AB'[at % 2]]: label, [`${'AB'[at % 2]} others`]: others };
    });
    expect((await correct(halves)).cells).toEqual(clean.cells);
    const { cells, alpha } = await correct(coded, coded);
    expect([cells, alpha.coders]).toEqual([clean.cells, 1]);
    expect(tonesOf(['positive', 'absent'])).toEqual([0.5, 0, 0]);
  });

  it('do without an "others" column that was given up on', async () => {
    const { cells, notes } = await correct(coded.map((row, at) => (at < 30 ? row : { ...row, others: '' })));
    expect(notes[0]).toContain('"others" column is not used');
    expect(cells).toEqual((await correct(coded.map((row) => ({ ...row, others: '' })))).cells);
  });

  const [first, ...rest] = coded;
  it.each([
    ['cannot read "postive"', [{ ...first, label: 'postive' }, ...rest]],
    ['cannot read "weather +"', [{ ...first, others: 'weather +' }, ...rest]],
    ['is not one that was drawn', [{ ...first, id: 'mine' }, ...rest]],
    [
      'is there twice',
      [
        { ...first, label: '+' },
        { ...first, label: '-' },
      ],
    ],
    ['sorted without the rest', coded.map((row, at) => ({ ...row, id: coded.at(at - 1).id }))],
    ['no "sample" column', coded.map(({ sample, ...row }) => row)],
    ['"sample" column was changed', coded.map((row) => ({ ...row, sample: row.sample.slice(0, 30) }))],
    ['no labels are filled in', drawn],
  ])('are refused with the cause: %s', async (cause, sheet) => {
    await expect(correct(sheet)).rejects.toThrow(cause);
  });

  it('are refused for results that differ in one verdict', async () => {
    const at = rows.findIndex(({ label }) => label === 'positive');
    const other = file('other.jsonl', jsonLines(rows.with(at, { ...rows[at], label: 'neutral' })));
    await expect(correctShares(other, [sheetOf(coded)])).rejects.toMatchObject({ code: 'mismatch' });
  });
});

it('reads labels and other aspects as people write them', () => {
  expect(['+', '—', 'Негативная', 'нет', 0, 1, 'constructor'].map(labelOf)).toEqual([
    'positive',
    'negative',
    'negative',
    'absent',
    'neutral',
    undefined,
    undefined,
  ]);
  const read = (cell) =>
    othersOf(cell, (name) =>
      /^(?:roads|co-ops|law, order|ЖКХ)$/.test(name.replace(/\s+/g, ' ')) ? name : undefined,
    );
  expect([...read('roads+, co-ops (neg); ЖКХ: 0')]).toEqual([
    ['roads', 'positive'],
    ['co-ops', 'negative'],
    ['ЖКХ', 'neutral'],
  ]);
  expect([...read('law, order -; roads pos;')]).toEqual([
    ['law, order', 'negative'],
    ['roads', 'positive'],
  ]);
  expect([read('None').size, read('roads')]).toEqual([0, undefined]);
});

it('has the quantiles and the interval of the tables', () => {
  expect([5, 30].map((freedom) => studentQuantile(freedom).toFixed(2))).toEqual(['2.57', '2.04']);
  expect(Object.values(wilson(0.2, 50, 1.96)).map((end) => end.toFixed(3))).toEqual(['0.112', '0.330']);
});

it('writes a methods paragraph in either language', () => {
  expect(methodsParagraph(undefined)).toContain('leave out the classifier’s error');
  expect(methodsParagraph(undefined, clean)).toMatch(/300 sentence–aspect pairs.*seed 1.*prediction-powered/);
  expect(methodsParagraph(undefined, clean, 'ru')).toMatch(/размечено пар: 300.*равна 0,\d\d/);
});
