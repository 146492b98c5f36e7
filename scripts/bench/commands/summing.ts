/** The commands that work on results and coders' sheets. */
import { LABELS } from '../../../src/labels.ts';
import { memoize } from '../../../src/memoize.ts';
import { seededRandom } from '../../../src/stats/random.ts';
import { writeMadeUpResults } from '../made-up-results.ts';
import { fresh, saveRows } from './inputs.ts';
import { command, hustings, type Row } from './row.ts';

const RESULT_ROWS: Row['sizes'] = [1000, 50_000];
const DRAW = { size: 300, by: ['party'] };

const random = seededRandom(1);
/** A coder slips on one row in five. */
const codeFor = (truth: string): string =>
  random() < 0.2 ? LABELS[Math.floor(random() * LABELS.length)] : truth;

const resultsOf = memoize(async (size) => {
  const path = fresh('results.csv');
  await writeMadeUpResults(path, 'csv', Number(size));
  return path;
});

/** Results, and two coders' sheets of a sample from them. */
const codedOf = memoize(async (size) => {
  const results = await resultsOf(size);
  const { rows, key } = await hustings.drawSample(results, DRAW);
  const sheet = (): string => saveRows(rows.map((row, at) => ({ ...row, label: codeFor(key[at].verdict) })));
  return { results, sheets: [sheet(), sheet()] };
});

export const SUMMING: Row[] = [
  command('report --period week', RESULT_ROWS, 'rows', async (size) => {
    const results = await resultsOf(String(size));
    return {
      args: [results, '--by', 'party', '--format', 'html'],
      call: async () =>
        hustings.renderReport(await hustings.createReport(results, { by: ['party'], period: 'week' })),
    };
  }),
  command('report --coded', RESULT_ROWS, 'rows', async (size) => {
    const { results, sheets } = await codedOf(String(size));
    return {
      args: [...sheets, '--by', 'party', '--format', 'html', results],
      call: async () =>
        hustings.renderReport(await hustings.createReport(results, { by: ['party'], coded: sheets })),
    };
  }),
  command('sample', RESULT_ROWS, 'rows', async (size) => {
    const results = await resultsOf(String(size));
    return {
      args: [results, '--size', String(DRAW.size), '--by', ...DRAW.by],
      call: () => hustings.drawSample(results, DRAW),
    };
  }),
  command('agreement', [300, 20_000], 'rows of three coders', (size) => {
    const sheets = [1, 2, 3].map(() =>
      saveRows(
        Array.from({ length: size }, (_, at) => ({
          id: `row ${at}`,
          label: codeFor(LABELS[at % LABELS.length]),
        })),
      ),
    );
    return { args: sheets, call: () => hustings.measureAgreement(sheets) };
  }),
  command('agreement --results', RESULT_ROWS, 'rows', async (size) => {
    const { results, sheets } = await codedOf(String(size));
    return { args: [results, ...sheets], call: () => hustings.measureAgreement(sheets, { results }) };
  }),
];
