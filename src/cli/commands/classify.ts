import type { Command } from 'commander';
import type { Analyzer } from '../../analyzer/analyzer.ts';
import type { AnalyzerOptions } from '../../analyzer/types.ts';
import { openTable } from '../../documents/open-table.ts';
import { type ColumnOptions, pairColumns } from '../../documents/pairs.ts';
import { beside, carriedNames } from '../../documents/results.ts';
import type { Table } from '../../documents/table.ts';
import { HustingsError } from '../../errors.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { classifyRows, inputPath } from '../input.ts';
import {
  addColumnOptions,
  addOutputOptions,
  addPairOptions,
  addScoringOptions,
  withAnalyzer,
} from '../options.ts';
import { Progress } from '../progress.ts';
import { type Line, writeVerdicts } from '../verdict-output.ts';

type Options = AnalyzerOptions &
  OutputOptions &
  ColumnOptions & { text?: string; start?: number; end?: number };

const EXAMPLES = `
Examples:
  hustings classify --text "You wait a month to see a doctor." --aspect health
  hustings classify pairs.csv --out verdicts.csv
  hustings classify posts.tsv --text-column body --aspect "школьное питание"
  cat pairs.jsonl | hustings classify --assume-mentioned`;

export function addClassifyCommand(program: Command): void {
  const command = program
    .command('classify')
    .description('give one verdict for each pair of a text and an aspect')
    .argument(
      '[file]',
      'CSV, TSV or JSON Lines with text, aspect and optional start, end; else standard input',
    )
    .option('--text <text>', 'one text, in place of a file')
    .option('--aspect <aspect>', 'a codebook id or name, or any phrase; with a file, for all its rows')
    .option('--explain', 'add the explanation to each row')
    .addHelpText('after', EXAMPLES)
    .action(classify);
  addOutputOptions(addScoringOptions(addColumnOptions(addPairOptions(command))), ROW_FORMATS);
}

async function classify(file: string | undefined, options: Options): Promise<void> {
  const single = singlePair(file, options);
  const paths = single ? [] : [inputPath(file, ', or give --text and --aspect')];
  const destination = new Destination(options, ROW_FORMATS);
  const progress = new Progress(paths, destination.isTerminal);
  const added = single || options.aspect === undefined ? {} : { aspect: options.aspect };

  async function* linesOf(analyzer: Analyzer, { rows }: Table): AsyncGenerator<Line> {
    for await (const { row, pair, result } of classifyRows(analyzer, rows, options)) {
      progress.count(result);
      yield { row: beside(row.values, result, added), result, text: pair.text, aspect: pair.aspect };
    }
  }

  await withAnalyzer(options, async (analyzer) => {
    const table = single ?? (await openTable(paths[0], pairColumns(options), progress.onBytes));
    const columns = table.columns && [...carriedNames(table.columns, added), ...Object.keys(added)];
    await writeVerdicts(destination, linesOf(analyzer, table), { columns, explain: options.explain });
  }).finally(() => progress.finish());
}

/** The table of one row that --text and --aspect make. */
function singlePair(file: string | undefined, { text, aspect, start, end }: Options): Table | undefined {
  const span = start === undefined && end === undefined ? undefined : { start, end };
  if (text === undefined && !span) return undefined;
  if (text === undefined || aspect === undefined || file !== undefined) {
    throw new HustingsError('invalid_option', 'For one pair, give both --text and --aspect, and no file.');
  }
  const values = { text, aspect, ...span };
  return { columns: Object.keys(values), rows: [{ values }] };
}
