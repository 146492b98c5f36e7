import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { trainingKeyOf } from '../../src/adapt/trained-on.ts';
import { openTable } from '../../src/documents/open-table.ts';
import { correctShares, drawSample } from '../../src/index.ts';
import { shippedPath } from '../../src/shipped.ts';
import { sum } from '../../src/stats/vectors.ts';
import { Design } from '../../src/validation/design.ts';
import { collect, hustings, useFolder } from '../support/index.ts';
import { archiveOf, csv, jsonLines, SHAPE } from './archive.ts';

const file = useFolder();
const { rows, code } = archiveOf();
const results = file('results.jsonl', jsonLines(rows));
const aspects = ['a0', 'a1', 'a2'];

describe('the design', () => {
  const { sentences } = archiveOf({ ...SHAPE, documents: [4, 2], sentences: 5 });
  const chancesOf = (design) =>
    sentences.flatMap(({ key }) => aspects.map((aspect) => design.stratumOf(key, aspect).chance));

  it('draws the size asked for, no pair twice, and gives every pair a chance', () => {
    const property = fc.property(fc.integer({ min: 1, max: 200 }), fc.nat(), (size, seed) => {
      const design = new Design(sentences, { size, seed, by: [], aspects });
      const rowCount = Math.min(size, 3 * sentences.length);
      expect(new Set(design.drawn.map(({ id }) => id)).size).toBe(rowCount);
      expect(sum(chancesOf(design))).toBeCloseTo(rowCount, 6);
      expect(chancesOf(design).every((chance) => chance > 0 && chance <= 1)).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });

  it('draws each pair as often as its chance says', () => {
    const designs = Array.from(
      { length: 1000 },
      (_, seed) => new Design(sentences, { size: 20, seed, by: [], aspects }),
    );
    const drawn = designs.flatMap((design) => design.drawn);
    const counts = sentences.flatMap((one) =>
      aspects.map(
        (name) => drawn.filter(({ sentence, aspect }) => sentence === one && aspect === name).length,
      ),
    );
    for (const [at, chance] of chancesOf(designs[0]).entries())
      expect(Math.abs(counts[at] / 1000 - chance)).toBeLessThan(0.055);
  });
});

describe('sample', () => {
  it('is blind, and holds pairs that we did not find', async () => {
    const { rows: sheet, key, columns } = await drawSample(results, { size: 200, by: ['party'] });
    const varying = columns.filter((column) => new Set(sheet.map((row) => row[column])).size > 1);
    expect(varying).toEqual(['id', 'text', 'aspect', 'name']);
    const isAbsent = key.map(({ verdict }) => Number(verdict === 'absent'));
    for (const half of [isAbsent.slice(0, 100), isAbsent.slice(100)]) expect(sum(half)).toBeGreaterThan(20);
    const bare = new Set(rows.filter(({ aspect }) => aspect === null).map(({ text }) => text));
    const missable = sheet.filter((_, at) => isAbsent[at]).map(({ text }) => bare.has(text));
    expect(new Set(missable)).toEqual(new Set([true, false]));
  });

  it('depends on the seed, and not on the format or the order of the results', async () => {
    const options = { size: 50, seed: 3, by: ['party'] };
    const { rows: sheet } = await drawSample(results, options);
    expect((await drawSample(file('reversed.csv', csv(rows.toReversed())), options)).rows).toEqual(sheet);
    expect((await drawSample(results, { ...options, seed: 4 })).rows[0].id).not.toBe(sheet[0].id);
  });

  it('draws a repeated text once, and no forwarded post', async () => {
    const [first] = rows;
    const extra = [
      { ...first, document: 'copy', party: 'Blues' },
      { ...first, text: 'Forwarded.', forwardedFrom: 'Blues' },
    ];
    const path = file('copies.jsonl', jsonLines([...rows, ...extra]));
    const { rows: sheet } = await drawSample(path, { size: 9999, by: ['party'], aspects: ['a0'] });
    expect(sheet.map(({ text }) => text).sort()).toEqual([...new Set(rows.map(({ text }) => text))].sort());
    await expect(drawSample(path, { size: 9, aspects: ['a9'] })).rejects.toThrow('no aspect or actor "a9"');
  });

  it('promises about the margin that the rows buy', async () => {
    const { rows: sheet, margins } = await drawSample(results, { size: 200 });
    const [{ coders }] = (await correctShares(results, [file('margin.csv', csv(sheet.map(code)))])).cells;
    const reach = (coders.positive.high - coders.positive.low) / 2;
    expect(reach / margins[0].margin).toBeGreaterThan(0.8);
    expect(reach / margins[0].margin).toBeLessThan(1.4);
    expect((await drawSample(results, { size: 15 })).margins[0].margin).toBeNull();
  });

  it('neither draws nor accepts rows that the model was adapted on', async () => {
    const { rows: sheet } = await drawSample(results, { size: 100 });
    const manifest = JSON.parse(
      readFileSync(shippedPath('examples/coded/results.csv.manifest.json'), 'utf8'),
    );
    manifest.model.trainedOn = sheet.map(({ text }) => trainingKeyOf(text));
    manifest.options.aspects = aspects;
    const adapted = file('adapted.jsonl', jsonLines(rows));
    file('adapted.jsonl.manifest.json', JSON.stringify(manifest));
    await expect(correctShares(adapted, [file('used.csv', csv(sheet.map(code)))])).rejects.toThrow(
      'used to adapt',
    );
    const fresh = (await drawSample(adapted, { size: 400 })).rows;
    expect(fresh.filter(({ text }) => manifest.model.trainedOn.includes(trainingKeyOf(text)))).toEqual([]);
    const [{ reason }] = (await correctShares(adapted, [file('fresh.csv', csv(fresh.map(code)))])).cells;
    expect(reason).toBeNull();
  });

  it('writes a workbook that reads back, and a key beside it', async () => {
    const out = file('sheet.xlsx');
    const { stderr, status } = await hustings([
      'sample',
      results,
      '--size',
      '120',
      '--by',
      'party',
      '--out',
      out,
    ]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/Reds +\d+ +60 +±\d+/)]);
    const sheet = await collect((await openTable(out, { id: ['id'] })).rows);
    const key = JSON.parse(readFileSync(`${out}.key.json`, 'utf8'));
    expect(sheet.map(({ values }) => values.id)).toEqual(key.rows.map(({ id }) => id));
    expect(key.rows[0].chance).toBeGreaterThan(0);
    const xml = strFromU8(unzipSync(readFileSync(out))['xl/worksheets/sheet1.xml']);
    expect(xml).toContain('sqref="E2:E121"><formula1>"positive,neutral,negative,absent"');
  });

  it('takes the definitions from a codebook, where the results have no manifest', async () => {
    const codebook = file('book.csv', 'id,name,definition\na0,parks,Lawns and trees.\n');
    const sample = await drawSample(results, { size: 1, aspects: ['parks'], codebook });
    expect(sample.rows[0]).toMatchObject({ aspect: 'a0', name: 'parks', definition: 'Lawns and trees.' });
  });
});
