import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { createReport, drawSample, renderReport } from '../../src/index.ts';
import { readSentences } from '../../src/validation/population.ts';
import { useFolder } from '../support/index.ts';
import { CAMPAIGN, documentOf, documentsOf, save, tablesOf } from './rows.ts';

const file = useFolder();
const [RED, BLUE] = [{ party: 'Red Party' }, { party: 'Blue Party' }];
let serial = 0;
const reportOn = async (rows, options, manifest) =>
  tablesOf(await save(file(`${serial++}.jsonl`), rows, manifest), options);

describe('a campaign by party', () => {
  let report;
  beforeAll(async () => {
    report = await reportOn(CAMPAIGN, { by: ['party'], period: 'week' });
  });

  it('accounts for every document and sentence', () => {
    expect(report.find('coverage', RED)).toMatchObject({
      ...{
        documents: 3,
        documents_partly_read: 1,
        documents_counted: 2,
        sentences: 11,
        sentences_counted: 8,
      },
      ...{ sentences_copies: 1, sentences_forwarded: 1, sentences_failed: 1, sentences_absent: 1 },
      ...{ mentions_quoted: 1, mentions_ambiguous: 1, actor: 'red', resampled: 'passages' },
    });
    expect(report.find('coverage', BLUE)).toMatchObject({
      documents: 2,
      documents_unread: 1,
      documents_undated: 1,
    });
    expect(report.find('unread', BLUE)).toMatchObject({ document: 'blue/scan.pdf', cause: 'no_text_layer' });
    expect(report.tables.coverage.map(({ party }) => party)).toEqual(['Blue Party', 'Red Party', null]);
  });

  it('counts a copy once in each group, and no absent, failed or forwarded row', () => {
    expect(report.find('aspects', { ...RED, aspect: 'roads' })).toMatchObject({
      ...{ sentences: 3, sentences_counted: 8, sentence_share: 0.375, documents: 2, document_share: 1 },
      ...{ positive: 2, neutral: 0, negative: 1, net_tone: 0.333333, few_documents: true },
    });
    expect(report.find('aspects', { ...BLUE, aspect: 'roads' })).toMatchObject({
      positive: 1,
      neutral: 1,
      neutral_share: 0.5,
    });
  });

  it('keeps assessments apart from pledges and demands', () => {
    const netOf = (frame) => report.find('aspects', { ...RED, aspect: 'roads', frame }).net_tone;
    expect(['assessment', 'pledge', 'demand'].map(netOf)).toEqual([-1, 1, 1]);
  });

  it('gives an aspect that never came up a rate and no tone', () => {
    expect(report.find('aspects', { ...RED, aspect: 'tax' })).toMatchObject({
      sentence_share: 0,
      net_tone: null,
      neutral_share: null,
    });
    expect(report.notes).toContain('never found: taxes');
  });

  it('tells a party and its members from its rivals, without quoted and ambiguous names', () => {
    expect(report.find('sides', { ...RED, side: 'own' })).toMatchObject({ positive: 1, negative: 1 });
    expect(report.find('sides', { ...RED, side: 'rival' })).toMatchObject({ positive: 0, negative: 1 });
    expect(report.find('actors', { party: null })).toMatchObject({
      actor: 'red',
      name: 'Red Party',
      side: 'unknown',
    });
    expect(report.notes).toMatch(/match no actor.*\(no party\)/);
    expect(report.find('aspects', { aspect: 'okafor' })).toBeUndefined();
  });

  it("draws a side's sentences from all its actors", async () => {
    const { groups } = await createReport(await save(file('sides.jsonl'), CAMPAIGN), { by: ['party'] });
    const [, drawn] = [...groups[1].examples].find(([{ id }]) => id === 'own');
    expect(drawn.map(({ aspect }) => aspect).sort()).toEqual(['lind', 'okafor']);
  });

  it('counts a copy in each ISO week, and the undated apart', () => {
    const demands = report.tables.trends.filter(({ frame }) => frame === 'demand');
    expect(demands.map(({ party, period, sentences }) => [party, period, sentences])).toEqual([
      ['Blue Party', null, 1],
      ['Red Party', '2026-W14', 1],
      ['Red Party', '2026-W15', 1],
    ]);
    expect(report.notes).toContain('count as undated: soon');
  });

  it('says what its figures do not show', () => {
    expect(report.notes).toMatch(/leave out the classifier’s error[\s\S]*Tone is not support for a policy/);
    expect(report.notes).toContain('resamples passages');
  });
});

describe('groups', () => {
  const rows = [
    ...documentOf('a', { Party: 'constructor', year: 2024 }, [['One.', 'roads positive']]),
    ...documentOf('b', { party: 'constructor ', year: '2024.0', name: 'x' }, [['Two.', 'roads positive']]),
  ];

  it('are made of several columns, however they are named and saved', async () => {
    const { tables } = await reportOn(rows, { by: ['party, YEAR', 'Party'] });
    expect(tables.coverage).toMatchObject([{ party: 'constructor', YEAR: '2024', documents: 2 }]);
  });

  it('keep a column whose name the report uses', async () => {
    const { find } = await reportOn(rows, { by: ['name'] });
    expect(find('aspects', { input_name: 'x', aspect: 'roads' })).toMatchObject({
      name: 'roads',
      sentences: 1,
    });
  });

  it('name the columns found when one is missing', async () => {
    await expect(reportOn(rows, { by: ['region'] })).rejects.toThrow(
      /no "region" column; found .*"Party", "year"/,
    );
  });

  it("set a member's party apart from both itself and its rivals", async () => {
    const speech = documentOf('a', { speaker: 'ada okafor' }, [
      ['All.', 'okafor positive', 'lind positive', 'red positive', 'blue negative'],
    ]);
    const { tables, find } = await reportOn(speech, { by: ['speaker'] });
    expect(Object.fromEntries(tables.actors.map(({ actor, side }) => [actor, side]))).toEqual({
      okafor: 'own',
      lind: 'ally',
      red: 'ally',
      blue: 'rival',
    });
    expect(find('sides', { side: 'ally' })).toMatchObject({ sentences: 1, mentions: 2 });
  });
});

describe('dates', () => {
  const rows = documentOf('a', { sent: '03/04/2026' }, [['One.', 'roads positive']]);

  it('are asked about when they are missing or could be read two ways', async () => {
    await expect(reportOn(rows, { period: 'month' })).rejects.toThrow(/--date-column/);
    await expect(reportOn(rows, { period: 'month', dateColumn: 'sent' })).rejects.toThrow(/--date-order/);
    const { tables } = await reportOn(rows, { period: 'month', dateColumn: 'Sent', dateOrder: 'mdy' });
    expect(tables.trends[0].period).toBe('2026-03');
  });
});

describe('the manifest', () => {
  it('says which aspects were looked for; without it none is said never to have come up', async () => {
    const aspectsOf = async (manifest) => [
      ...new Set((await reportOn(CAMPAIGN.slice(0, 4), {}, manifest)).tables.aspects.map(({ name }) => name)),
    ];
    expect(await aspectsOf({ options: { aspects: ['дороги', 'healthcare', 'parking'] } })).toEqual([
      'roads',
      'healthcare',
      'parking',
    ]);
    expect(await aspectsOf(null)).toEqual(['condition of roads', 'quality of healthcare']);
  });

  it('shows that rows were filtered out', async () => {
    expect((await reportOn(CAMPAIGN, {}, { output: { rows: 99 } })).notes).toContain('its manifest says 99');
  });
});

describe('intervals', () => {
  const widthOf = (row, name) => row[`${name}_high`] - row[`${name}_low`];
  const roadsIn = async (rows) => (await reportOn(rows)).find('aspects', { aspect: 'roads' });
  const label = (isPositive) => `roads ${isPositive ? 'positive' : 'negative'}`;

  it('follow the documents, and not the number of sentences', async () => {
    const alike = await roadsIn(documentsOf(100, 20, {}, (document) => label(document % 2)));
    const mixed = await roadsIn(documentsOf(100, 20, {}, (_, at) => label(at % 2)));
    expect(widthOf(alike, 'positive_share')).toBeCloseTo(2 * 1.96 * Math.sqrt(0.25 / 100), 1);
    expect(widthOf(mixed, 'positive_share')).toBeCloseTo(2 * 1.96 * Math.sqrt(0.25 / 2000), 2);
    expect(alike).toMatchObject({ resampled: 'documents', few_documents: false });
  });

  it('hold with more documents than are resampled one by one', async () => {
    const row = await roadsIn(documentsOf(2500, 2, {}, (document) => label(document % 2)));
    expect(widthOf(row, 'net_tone') / (2 * 1.96 * Math.sqrt(1 / 2500))).toBeCloseTo(1, 0.7);
  });

  it('do not look certain when a cell is tiny or unanimous', async () => {
    expect((await roadsIn(documentsOf(1, 1, {}, () => label(true)))).net_tone_low).toBeLessThan(0);
    expect((await roadsIn(documentsOf(12, 30, {}, () => label(true)))).positive_share_low).toBeLessThan(0.8);
  });
});

describe('the sentences behind a cell', () => {
  it('are a sample that the seed settles, of each label in its share', async () => {
    const path = await save(
      file('sampled.jsonl'),
      documentsOf(40, 20, {}, (document) => `roads ${document < 30 ? 'positive' : 'negative'}`),
    );
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map(async (seed) => (await tablesOf(path, { seed, examples: 100 })).tables.sentences),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
    expect(first).toHaveLength(100);
    expect(first.filter(({ label }) => label === 'negative').length / 100).toBeCloseTo(0.25, 0.6);
  });
});

describe('any results', () => {
  const findings = [
    [],
    ['roads positive'],
    ['roads negative pledge', 'health neutral'],
    ['blue negative'],
    ['red positive assessment quoted'],
  ];
  const archives = fc
    .array(
      fc.record({
        own: fc.record({
          party: fc.constantFrom('Red Party', 'Blue Party', null),
          year: fc.constantFrom(2025, 2026),
          forwardedFrom: fc.constantFrom(null, null, 'News'),
        }),
        texts: fc.array(fc.nat(14), { minLength: 1, maxLength: 6 }),
      }),
      { minLength: 1, maxLength: 30 },
    )
    .map((documents) =>
      documents.flatMap(({ own, texts }, at) =>
        documentOf(
          `d${at}`,
          own,
          texts.map((text) => [`Text ${text}.`, ...findings[text % 5]]),
        ),
      ),
    );

  it('give one report in any order of rows, of the very sentences that a sample is drawn from', async () => {
    const shuffled = archives.chain((rows) =>
      fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })),
    );
    const property = fc.asyncProperty(shuffled, async ([rows, others]) => {
      const [path, options] = [
        await save(file(`${serial++}.jsonl`), rows),
        { by: ['party'], period: 'year' },
      ];
      const { tables } = await tablesOf(path, options);
      const mixed = await save(file(`${serial++}.jsonl`), others);
      expect((await tablesOf(mixed, options)).tables).toEqual(tables);
      const counted = await readSentences(mixed, ['party']);
      for (const cell of (tables.aspects ?? []).filter(({ frame }) => frame === 'all')) {
        const own = counted.filter(({ group, found }) => group[0] === cell.party && found.has(cell.aspect));
        expect([cell.mentions, cell.documents]).toEqual([
          own.length,
          new Set(own.map(({ document }) => document)).size,
        ]);
        expect(cell.sentence_share_low).toBeLessThan(cell.sentence_share_high);
        if (cell.mentions > 0) expect(cell.net_tone_low).toBeLessThan(cell.net_tone_high);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('with coded sheets', () => {
  it('corrects a party that we misread, from the raw figures of the report itself', async () => {
    const findingOf = (document, at) => [
      `roads ${(document + at) % 4 ? 'negative' : 'positive'}`,
      ...(document + at === 0 ? ['health neutral'] : []),
    ];
    const rows = [RED, BLUE].flatMap((party) => documentsOf(60, 4, party, findingOf));
    const path = await save(file('coded.jsonl'), rows);
    const truthOf = ({ text, aspect }) => {
      const label = rows.find((row) => row.text === text && row.aspect === aspect)?.label ?? 'absent';
      return aspect === 'roads' && text.startsWith('Red') && text.endsWith('.1') ? 'positive' : label;
    };
    const sample = await drawSample(path, { size: 300, by: ['party'] });
    const sheet = file(
      'sheet.jsonl',
      sample.rows.map((row) => JSON.stringify({ ...row, label: truthOf(row) })).join('\n'),
    );
    const options = { by: ['party'], coded: [sheet] };
    const { tables, find, notes } = await tablesOf(path, options);

    const [cell, own] = [
      find('corrected', { ...RED, aspect: 'roads', measure: 'positive' }),
      find('aspects', { ...RED, aspect: 'roads' }),
    ];
    expect([cell.raw, cell.raw_low]).toEqual([0.25, own.positive_share_low]);
    expect(cell.corrected_low).toBeGreaterThan(0.25);
    expect(cell.corrected).toBeCloseTo(7 / 16, 0.8);
    expect(find('corrected', { ...RED, aspect: 'health', measure: 'net' })).toMatchObject({
      raw: 0,
      corrected: null,
      note: 'too few coded rows',
    });
    expect(find('differences', { aspect: 'roads', measure: 'positive' })).toMatchObject({
      first: 'Blue Party',
      raw: 0,
    });
    expect(tables.methods[0].note).toMatch(/Hustings 9\.9\.9.*prediction-powered/);
    expect(notes).toContain('Only the coders’ and the corrected figures');
    expect(renderReport(await createReport(path, options))).toMatch(
      /Raw<\/th><th>Coders only<\/th><th>Corrected.*too few coded rows/,
    );
  });
});
