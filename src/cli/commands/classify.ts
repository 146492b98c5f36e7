import type { Command } from 'commander';
import type { AnalyzerOptions } from '../../analyzer/types.ts';
import type { ColumnOptions } from '../../documents/pairs.ts';
import { HustingsError } from '../../errors.ts';
import { type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { inputPath } from '../input.ts';
import {
  addColumnOptions,
  addOutputOptions,
  addPairOptions,
  addScoringOptions,
  withAnalyzer,
} from '../options.ts';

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
    .argument('[file]', 'a table with text, aspect and optional start, end; else standard input')
    .option('--text <text>', 'one text, in place of a file')
    .option('--aspect <aspect>', 'a codebook id or name, or any phrase; with a file, for all its rows')
    .option('--explain', 'add the explanation to each row')
    .addHelpText('after', EXAMPLES)
    .action(classify);
  addOutputOptions(addScoringOptions(addColumnOptions(addPairOptions(command))), ROW_FORMATS);
}

async function classify(file: string | undefined, options: Options): Promise<void> {
  const source = singlePair(file, options) ?? inputPath(file, ', or give --text and --aspect');
  const loading = Promise.all([import('../batch.ts'), import('../../batch/classify-file.ts')]);
  await withAnalyzer(options, async (analyzer) => {
    const [{ runBatch }, { pairWork }] = await loading;
    await runBatch(analyzer, pairWork(source, options), options);
  });
}

function singlePair(
  file: string | undefined,
  { text, aspect, start, end }: Options,
): Record<string, unknown> | undefined {
  const span = start === undefined && end === undefined ? undefined : { start, end };
  if (text === undefined && !span) return undefined;
  if (text === undefined || aspect === undefined || file !== undefined) {
    throw new HustingsError('invalid_option', 'For one pair, give both --text and --aspect, and no file.');
  }
  return { text, aspect, ...span };
}
