import type { Command } from 'commander';
import type { Analyzer } from '../../analyzer/analyzer.ts';
import { failure } from '../../analyzer/failure.ts';
import { type AnalyzerOptions, METHODS, type Method } from '../../analyzer/types.ts';
import { type ColumnOptions, cellOf, pairColumns } from '../../documents/pairs.ts';
import type { Row } from '../../documents/table.ts';
import { HustingsError } from '../../errors.ts';
import { evaluate, gainOf, type Marked } from '../../evaluation/evaluate.ts';
import { readFrame, readLabel } from '../../evaluation/gold.ts';
import type { Label } from '../../labels.ts';
import { Destination, type OutputOptions } from '../destination.ts';
import { type Change, type MethodReport, renderReport, tidyReport } from '../evaluation-text.ts';
import { classifyRows, inputPath } from '../input.ts';
import { addColumnOptions, addOutputOptions, addScoringOptions, withAnalyzer } from '../options.ts';
import { Progress } from '../progress.ts';
import { ROW_FORMATS, toJsonLines } from '../verdict-output.ts';

type Options = AnalyzerOptions & OutputOptions & ColumnOptions & { labelColumn?: string };
type Gold = Row & { number: number; label?: Label };
type Numbered = Marked & { row: number };

const EXAMPLES = `
Examples:
  hustings evaluate coded.csv
  hustings evaluate coded.csv --assume-mentioned --method neural --format jsonl
  hustings evaluate coded.csv --rules my-rules    also lists the rows that they fixed and broke`;

export function addEvaluateCommand(program: Command): void {
  const command = program
    .command('evaluate')
    .description('score each method against the true labels in a file')
    .argument('[file]', 'as for classify, with a label column; else standard input')
    .option('--aspect <aspect>', 'one aspect for all the rows')
    .option('--label-column <name>', 'the column of true labels, if it is not "label"')
    .addHelpText('after', EXAMPLES)
    .action(run);
  addOutputOptions(addScoringOptions(addColumnOptions(command)), ROW_FORMATS);
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const destination = new Destination(options, ROW_FORMATS);
  const gold = await readGold(inputPath(file), options);
  const methods = options.method ? [options.method] : METHODS;
  const markAll = (rules: string | undefined, isMain: boolean): Promise<Numbered[][]> =>
    withAnalyzer({ ...options, rules }, async (analyzer) => {
      const marked = [];
      for (const method of methods)
        marked.push(await mark(analyzer, gold, { ...options, method }, isMain && method === methods[0]));
      return marked;
    });
  const marked = await markAll(options.rules, true);
  if (marked[0].length === 0)
    throw new HustingsError('invalid_file', 'No row could be scored against a label.');
  const shipped = options.rules === undefined ? undefined : await markAll(undefined, false);

  const neural = marked[methods.indexOf('neural')];
  const reports = methods.map(
    (method: Method, index): MethodReport => ({
      method,
      ...evaluate(marked[index]),
      failed: gold.length - marked[index].length,
      ...(method === 'ensemble' && neural && { overNeural: gainOf(neural, marked[index]) }),
      ...(shipped && method !== 'neural' && changesBetween(shipped[index], marked[index])),
    }),
  );
  if (destination.format === 'table') return destination.write(reports.map(renderReport));
  if (destination.format === 'jsonl') return destination.write(toJsonLines(reports));
  const { toDelimited } = await import('../../documents/write-delimited.ts');
  const layout = { format: destination.format, columns: ['method', 'measure', 'aspect', 'value'] };
  return destination.write(toDelimited(reports.flatMap(tidyReport), layout));
}

async function readGold(path: string, options: Options): Promise<Gold[]> {
  const { openTable } = await import('../../documents/open-table.ts');
  const names = options.labelColumn ? [options.labelColumn] : ['label', 'метка', 'оценка', 'тональность'];
  const gold: Gold[] = [];
  for await (const row of (await openTable(path, { ...pairColumns(options), label: names })).rows) {
    const cell = cellOf(row, names) ?? '';
    if (/^\s*-?[1-9]\d*\s*$/.test(String(cell))) {
      throw new HustingsError(
        'invalid_file',
        `Row ${gold.length + 1} has the label ${cell}. Scales differ, so write labels as words, or as +, 0 and -.`,
      );
    }
    const label = readLabel(cell);
    const message = `The label ${JSON.stringify(cell)} is not positive, neutral, negative or absent.`;
    gold.push({
      ...(label ? {} : failure('invalid_input', message)),
      ...row,
      number: gold.length + 1,
      label,
    });
  }
  return gold;
}

/** Every method fails on the same rows, so only one pass `reportsErrors`. */
async function mark(
  analyzer: Analyzer,
  gold: Gold[],
  options: Options,
  reportsErrors: boolean,
): Promise<Numbered[]> {
  const progress = new Progress([], false);
  const marked: Numbered[] = [];
  let index = 0;
  for await (const { row, pair, result } of classifyRows(analyzer, gold, options)) {
    const { label, number } = gold[index++];
    progress.count(reportsErrors ? result : {});
    if (result.error || !label) continue;
    const { text = '', aspect = '' } = pair;
    marked.push({
      row: number,
      text,
      aspect,
      label,
      frame: readFrame(cellOf(row, ['frame'])),
      verdict: result,
    });
  }
  progress.finish();
  return marked;
}

function changesBetween(before: Numbered[], after: Numbered[]): { fixed: Change[]; broke: Change[] } {
  const earlier = new Map(before.map(({ row, verdict }) => [row, verdict.label]));
  const changes = after
    .map(({ row, text, aspect, label, verdict }) => ({
      row,
      text,
      aspect,
      label,
      before: earlier.get(row) ?? verdict.label,
      after: verdict.label,
    }))
    .filter((change) => change.before !== change.after);
  return {
    fixed: changes.filter((change) => change.after === change.label),
    broke: changes.filter((change) => change.before === change.label),
  };
}
