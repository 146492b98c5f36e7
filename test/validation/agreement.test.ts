import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { gapsOf } from '../../scripts/measure/agreement-sheet.ts';
import { drawSample, measureAgreement } from '../../src/index.ts';
import { shippedPath } from '../../src/shipped.ts';
import { hustings, useFolder } from '../support/index.ts';
import { archiveOf, csv, jsonLines } from './archive.ts';

const file = useFolder();
const measure = async (content, options = {}) => {
  const { measures, ...rest } = await measureAgreement([file('sheet.csv', content)], options);
  return { ...rest, ...Object.fromEntries(measures.map((row) => [row.measure, row])) };
};

describe('agreement', () => {
  it('equals scikit-learn, statsmodels and krippendorff', async () => {
    const lines = readFileSync(shippedPath('test/fixtures/agreement.jsonl'), 'utf8').trim().split('\n');
    for (const line of lines)
      expect(Math.max(...(await gapsOf(JSON.parse(line), file('peer.csv'))))).toBeLessThan(1e-9);
  });

  it('matches sheets by id, and lists the disputes and the gaps', async () => {
    const anna = file('anna.csv', 'id,text,label\n001,One,Pos\n002,Two,-\n003,Three,0\n004,Four,+\n');
    const boris = file('boris.csv', 'Coded by Boris\nID;Label\n3;нейтрально\n2;positive\n1;+\n');
    const { rows, stderr } = await hustings(['agreement', anna, boris]);
    expect(rows()[0]).toMatchObject({ measure: 'percent', value: expect.closeTo(2 / 3, 9), rows: 3 });
    expect(rows().slice(6)).toEqual([
      { measure: 'disputed', id: '002', labels: 'negative / positive', text: 'Two' },
    ]);
    expect(stderr).toContain('boris.csv has no label for 1 of 4 rows: "004"');
  });

  it('tells a repeated id by its aspect, and refuses ids that have slipped', async () => {
    const first = file('first.csv', 'id,text,aspect,code\n1,One,roads,3\n1,One,health,1\n2,Two,roads,2\n');
    const second = file(
      'second.csv',
      'id,text,aspect,code\n2,Two,roads,2.0\n1,One,health,1\n1,One,roads,3\n',
    );
    const { measures } = await measureAgreement([first, second], { coders: ['code'] });
    expect(measures[0]).toMatchObject({ value: 1, rows: 3 });
    const slipped = file('slipped.csv', 'id,text,aspect,code\n1,Two,roads,2\n');
    await expect(measureAgreement([first, slipped])).rejects.toThrow('sorted without the rest');
  });

  it('says why a coefficient is undefined', async () => {
    const same = await measure('A,B\n+,+\n+,+\n');
    expect([same.percent.value, same.cohen_kappa.value, same.alpha_nominal.note]).toEqual([
      1,
      null,
      expect.stringContaining('do not vary'),
    ]);
    expect((await measure('A,B\n+,\n,+\n')).percent.note).toContain('no row has two');
    const words = 'A,B\nlow,mid\nmid,Mid\nconstructor,constructor\n';
    expect((await measure(words)).alpha_ordinal.note).toContain('--order');
    const ordered = await measure(words, { order: ['low', 'mid', 'constructor'] });
    expect(ordered.weighted_kappa.value).toBeCloseTo(4 / 7, 9);
  });

  it('weighs "both" as Šolta does, and leaves "absent" out of the order', async () => {
    const { weighted_kappa, cohen_kappa } = await measure('A,B\n+,+\n-,both\n0,0\n+,-\nabsent,+\n');
    // The distances are 2.5 in all, and 15 over the sixteen ways to pair the labels.
    expect(weighted_kappa).toMatchObject({ rows: 4, value: expect.closeTo(1 - 2.5 / 4 / (15 / 16), 9) });
    expect(cohen_kappa.rows).toBe(5);
  });

  it('does not take another column for a coder', async () => {
    const sheet = 'party,A,B\nReds,1,1\nBlues,2,1\nReds,2,2\n';
    await expect(measure(sheet)).rejects.toThrow('"party" holds other values');
    await expect(measure(sheet, { coders: ['A', 'C'] })).rejects.toThrow('no "C" column');
    expect((await measure(sheet, { coders: ['a', 'b'] })).cohen_kappa.value).toBeCloseTo(0.4, 9);
  });

  it('knows ids under any name, and a gap among numbers', async () => {
    const pairs = ['5,5', '4,4', '3,3', '2,2', '1,1', '5,4', 'N/A,1'];
    const counted = await measure(
      `subject,round,A,B\n${pairs.map((two, at) => `${at + 1},1,${two}`).join('\n')}`,
    );
    expect(counted).toMatchObject({ coders: ['A', 'B'], percent: { value: expect.closeTo(5 / 6, 9) } });
    const lines = [...'abcdef'].map((id, at) => `${id},${at % 2}`);
    const sheets = [lines, lines.toReversed()].map((own, at) =>
      file(`${at}.csv`, `doc_id,code\n${own.join('\n')}`),
    );
    expect((await measureAgreement(sheets)).measures[0]).toMatchObject({ value: 1, rows: 6 });
    const numbered = [lines, lines.toReversed()].map((own, at) =>
      file(`${at}.csv`, `n,text,code\n${own.map((line, row) => `${row + 1},${line}`).join('\n')}`),
    );
    expect((await measureAgreement(numbered)).measures[0]).toMatchObject({ value: 1, rows: 6 });
    const scores = await measure('A,B,C\n9,9,9\n20,20,20\n35,35,35\n40,35,40\n70,70,70\n80,80,70\n');
    const steps = await measure('A,B,C\n1,1,1\n2,2,1\n3,2,3\n4,4,4\n5,5,5\n6,6,6\n');
    expect([scores.coders.join(), steps.coders.join()]).toEqual(['A,B,C', 'A,B,C']);
  });

  it('matches by text where only one sheet has ids', async () => {
    const first = file('first.csv', 'id,text,label\n1,One,+\n2,Two,-\n');
    const { measures } = await measureAgreement([first, file('second.csv', 'text,label\nTwo,-\nOne,+\n')]);
    expect(measures[0]).toMatchObject({ value: 1, rows: 2 });
  });

  it('compares our verdicts with a table that sample did not draw', async () => {
    const { rows, code } = archiveOf();
    const options = { results: file('results.jsonl', jsonLines(rows)), by: ['party'] };
    const drawn = (await drawSample(options.results, { size: 60 })).rows.map(code);
    const plain = drawn.map(({ text, aspect, label }) => ({ text, aspect, label }));
    const values = async (sheet) =>
      (await measureAgreement([file('own.csv', csv(sheet))], options)).measures.map(({ value }) =>
        value?.toFixed(9),
      );
    expect(await values(plain)).toEqual(await values(drawn));
    await expect(values([{ ...plain[0], text: 'Elsewhere.' }])).rejects.toThrow('has no text that');
    await expect(values([{ ...plain[0], aspect: 'raods' }])).rejects.toThrow('has no aspect that');
    await expect(values([{ ...plain[0], label: '3' }])).rejects.toThrow('one of our labels');
  });

  it('shows a party that we misread', async () => {
    const { rows, code } = archiveOf();
    const misread = rows.map((row) =>
      row.party === 'Reds' && row.aspect ? { ...row, label: 'negative' } : row,
    );
    const results = file('results.jsonl', jsonLines(misread));
    const sheet = csv((await drawSample(results, { size: 300, by: ['party'] })).rows.map(code));
    const { measures } = await measureAgreement([file('one.csv', sheet), file('two.csv', sheet)], {
      results,
    });
    const kappa = (side, party) =>
      measures.find(
        ({ measure, between, group }) =>
          measure === 'cohen_kappa' && between === side && group?.[0] === party,
      );
    expect(kappa('coders', 'Reds').value).toBe(1);
    expect(kappa('model', 'Reds').high).toBeLessThan(kappa('model', '__proto__').low);
  });
});
