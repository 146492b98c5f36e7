import { type Command, Option } from 'commander';
import { DATE_ORDERS, PERIODS } from '../../documents/dates.ts';
import type { OutputRow } from '../../documents/results.ts';
import { FILE_FORMATS } from '../../documents/write.ts';
import { HustingsError } from '../../errors.ts';
import { LANGUAGES } from '../../labels.ts';
import { TABLE_NAMES, type TableName } from '../../report/table-names.ts';
import type { ReportTable } from '../../report/tables.ts';
import type { ReportOptions } from '../../report/types.ts';
import { Destination, type OutputOptions } from '../destination.ts';
import { addOutputOptions, commaList, wholeNumber } from '../options.ts';
import { printable, streamTable } from '../table.ts';

type Options = ReportOptions & OutputOptions & { table?: TableName };

const FORMATS = ['table', 'html', ...FILE_FORMATS] as const;
/** A terminal has no room for these. */
const WIDE =
  /^(?:name|rowId|mentions_doubtful|resampled|positive|neutral|negative|document_share|\w+_share_(?:low|high))$/;

const EXAMPLES = `
Examples:
  hustings report results.csv --by party --out report.html
  hustings report results.csv --by party,region --period week --language ru --out report.html
  hustings report results.csv --by party --coded anna.xlsx boris.xlsx --out report.html
  hustings report results.csv --by party --out tables.xlsx
  hustings report results.csv --by party --table aspects --format csv`;

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description('sum up the results of analyze by group, as a web page or as tables')
    .argument('<results>', 'a file that analyze wrote, in any format')
    .option('--by <columns...>', 'group by these columns, such as party')
    .addOption(new Option('--period <unit>', 'add trends').choices(PERIODS))
    .option('--date-column <name>', 'the column of dates, if it is not "date" or "year"')
    .addOption(
      new Option('--date-order <order>', 'whether the day or the month is first in 03/04/2026').choices(
        DATE_ORDERS,
      ),
    )
    .option('--coded <sheets...>', 'add figures corrected by these coded sheets, which sample drew')
    .option('--coders <columns>', "the sheets' columns of labels, if there are several", commaList)
    .option('--codebook <file>', "the aspects and actors (default: those in the results' manifest)")
    .option('--examples <n>', 'sentences to draw for each cell and frame (default: 8)', wholeNumber(0, 100))
    .option('--seed <n>', 'draws other sentences', wholeNumber(0, 2 ** 31 - 1))
    .addOption(new Option('--language <code>', "the report's language (default: en)").choices(LANGUAGES))
    .option('--title <text>', "the page's heading (default: the file's name)")
    .addOption(new Option('--table <name>', 'write only this table').choices(TABLE_NAMES))
    .addHelpText('after', EXAMPLES)
    .action(run);
  addOutputOptions(command, FORMATS);
}

async function run(results: string, options: Options): Promise<void> {
  const { table } = options;
  const destination = new Destination(options, table ? ['table', ...FILE_FORMATS] : FORMATS);
  const { createReport, renderReport, reportTables } = await import('../../report/index.ts');
  const report = await createReport(results, options);
  for (const warning of report.warnings) console.error(printable(warning));
  if (destination.format === 'html') return destination.write([renderReport(report)]);

  const tables = reportTables(report, table && [table]);
  if (tables.length === 0) {
    const hint = { trends: ' Give --period.', corrected: ' Give --coded.' }[table as string] ?? '';
    throw new HustingsError('too_little_data', `The table "${table}" has no rows.${hint}`);
  }
  if (table) console.error(report.notes[0]);
  if (destination.format === 'table') return destination.write(textOf(tables));
  if (destination.format === 'xlsx') {
    const { toReportWorkbook } = await import('../../report/workbook.ts');
    return destination.write([await toReportWorkbook(tables)]);
  }
  const columns = [...new Set(['table', ...tables.flatMap(({ columns }) => columns)])];
  return destination.writeRows(together(tables), { columns });
}

function* together(tables: ReportTable[]): Generator<OutputRow> {
  for (const { name, rows } of tables) for (const row of rows) yield { table: name, ...row };
}

/** The sentences would scroll the figures away, so they are printed only when they are asked for. */
async function* textOf(tables: ReportTable[]): AsyncGenerator<string> {
  for (const { name, columns, rows } of tables) {
    if (name === 'sentences' && tables.length > 1) continue;
    yield `${name.toUpperCase()}\n`;
    if (columns.length === 1) yield* [...rows].map(({ note }) => `${printable(note)}\n`);
    else {
      const narrow = columns.filter((column) => name === 'coverage' || !WIDE.test(column));
      yield* streamTable(
        rows,
        narrow.sort((a, b) => Number(a === 'text') - Number(b === 'text')),
      );
    }
    yield '\n';
  }
}
