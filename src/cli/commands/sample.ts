import type { Command } from 'commander';
import { writeWhole } from '../../documents/write-whole.ts';
import type { Sample, SampleOptions } from '../../validation/sample.ts';
import { Destination, type OutputOptions } from '../destination.ts';
import { addOutputOptions, wholeNumber } from '../options.ts';
import { renderTable } from '../table.ts';

type Options = OutputOptions & SampleOptions & { aspect?: string[] };

const FORMATS = ['csv', 'jsonl', 'tsv', 'xlsx', 'parquet'] as const;

const EXAMPLES = `
Coders fill in "label" and "others". Each row's chance, and our verdict, go to a key beside the sheet: keep it from them.

Examples:
  hustings sample results.csv --size 300 --seed 1 --by party --out sheet.xlsx
  hustings sample results.csv --size 150 --by party --aspect health --out health.csv`;

export function addSampleCommand(program: Command): void {
  const command = program
    .command('sample')
    .description('draw a blind random sheet for coders from the results of analyze')
    .argument('<results>', 'a result file of analyze')
    .option('--size <n>', 'rows to draw', wholeNumber(1, 100_000), 300)
    .option('--seed <n>', 'the same seed draws the same rows', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--by <columns...>', 'give each of these groups as many rows')
    .option('--aspect <aspects...>', 'draw only from these aspects or actors (default: every aspect)')
    .option('--codebook <file>', "the aspects' definitions (default: those in the results' manifest)")
    .addHelpText('after', EXAMPLES)
    .action(run);
  addOutputOptions(command, FORMATS);
}

async function run(results: string, options: Options): Promise<void> {
  const { size, seed, by, aspect: aspects, out } = options;
  const destination = new Destination(options, FORMATS);
  const { drawSample } = await import('../../validation/sample.ts');
  const sample = await drawSample(results, { ...options, aspects });
  if (destination.format === 'xlsx') {
    const { toCoderWorkbook } = await import('../../validation/workbook.ts');
    await destination.write([await toCoderWorkbook(sample)]);
  } else await destination.writeRows(sample.rows, { columns: sample.columns });
  process.stderr.write(summaryOf(sample, size));
  if (out === undefined) return;
  const key = { format: 1, results, size, seed, by, margins: sample.margins, rows: sample.key };
  await writeWhole(`${out}.key.json`, [`${JSON.stringify(key, null, 2)}\n`]);
  console.error(`Each row's chance and our verdict are in ${out}.key.json. Keep it from the coders.`);
}

function summaryOf({ rows, aspects, margins, withheld }: Sample, size: number): string {
  const points = (margin: number | null): string =>
    margin === null ? 'too few rows' : `±${(100 * margin).toFixed(1)}`;
  const hasOthers = aspects.length > 1;
  const lines = margins
    .map(({ group, mentions, rows: count, margin, labelOnly }) => [
      group.map((value) => value ?? '(none)').join(', ') || 'all',
      ...[mentions, count, points(margin), ...(hasOthers ? [points(labelOnly)] : [])],
    ])
    .sort(([a], [b]) => String(a).localeCompare(String(b), 'en'));
  return [
    `Drew ${rows.length} rows${rows.length < size ? ', which is every pair that there is' : ''}.\n`,
    withheld > 0 ? `${withheld} sentences were not drawn from, as the model was adapted on them.\n` : '',
    `The margin of error of a 50% share${hasOthers ? `, over the ${aspects.length} aspects together` : ''}, in points, at 95%, before correction:\n`,
    renderTable(
      ['group', 'mentions', 'rows', 'margin', ...(hasOthers ? ['if "others" is left empty'] : [])],
      lines,
    ),
    hasOthers ? 'A figure for one aspect needs rows of its own: draw them with --aspect.\n' : '',
  ].join('');
}
