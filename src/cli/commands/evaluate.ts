import type { Command } from 'commander';
import { trainingKeyOf } from '../../adapt/trained-on.ts';
import type { Analyzer } from '../../analyzer/analyzer.ts';
import { failure } from '../../analyzer/failure.ts';
import { type AnalyzerOptions, type Failure, METHODS, type Method, type Pair } from '../../analyzer/types.ts';
import { classifyRows } from '../../batch/classify-rows.ts';
import { cellOf } from '../../documents/pairs.ts';
import { toJsonLines } from '../../documents/write.ts';
import { HustingsError } from '../../errors.ts';
import { evaluate, gainOf, type Marked } from '../../evaluation/evaluate.ts';
import { readFrame } from '../../evaluation/gold.ts';
import { type Gold, type GoldOptions, notALabel, readGold } from '../../evaluation/read-gold.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { type Change, type MethodReport, renderReport, tidyReport } from '../evaluation-text.ts';
import { inputPath } from '../input.ts';
import { addColumnOptions, addOutputOptions, addScoringOptions, withAnalyzer } from '../options.ts';
import { Progress } from '../progress.ts';

type Options = AnalyzerOptions & OutputOptions & GoldOptions;
type Numbered = Marked & { row: number };
/** What one method made of each row. */
type Pass = Array<Numbered | Failure>;

const LEARNED = failure(
  'conflict',
  'The model was adapted on this text, so it is no fair test, and is left out.',
);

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
  const gold = (await readGold(inputPath(file), options)).map((row) =>
    row.label ? row : { ...notALabel(''), ...row },
  );
  const methods = options.method ? [options.method] : METHODS;
  const markAll = (rules: string | undefined): Promise<Pass[]> =>
    withAnalyzer({ ...options, rules }, async (analyzer) => {
      const passes = [];
      for (const method of methods) passes.push(await mark(analyzer, gold, { ...options, method }));
      return passes;
    });
  const passes = await markAll(options.rules);
  if (options.rules !== undefined) passes.push(...(await markAll(undefined)));
  const all = scoredInAll(passes);
  if (all[0].length === 0) throw new HustingsError('invalid_file', 'No row could be scored against a label.');
  const [marked, shipped] = [all.slice(0, methods.length), all.slice(methods.length)];

  const neural = marked[methods.indexOf('neural')];
  const reports = methods.map(
    (method: Method, index): MethodReport => ({
      method,
      ...evaluate(marked[index]),
      failed: gold.length - marked[index].length,
      ...(method === 'ensemble' && neural && { overNeural: gainOf(neural, marked[index]) }),
      ...(shipped[index] && method !== 'neural' && changesBetween(shipped[index], marked[index])),
    }),
  );
  if (destination.format === 'table') return destination.write(reports.map(renderReport));
  if (destination.format === 'jsonl') return destination.write(toJsonLines(reports));
  return destination.writeRows(reports.flatMap(tidyReport), {
    columns: ['method', 'measure', 'aspect', 'value'],
  });
}

async function mark(analyzer: Analyzer, gold: Gold[], options: Options): Promise<Pass> {
  const progress = new Progress([], false);
  const [pass, learned] = [[] as Pass, new Set(analyzer.info.model.trainedOn)];
  for await (const { row, pair, result } of classifyRows(analyzer, gold, options)) {
    const [{ text, aspect }, { label }] = [pair as Pair, gold[pass.length] as Required<Gold>];
    const frame = readFrame(cellOf(row, ['frame']));
    const isLearned = !result.error && learned.size > 0 && learned.has(trainingKeyOf(text));
    if (isLearned) pass.push(LEARNED);
    else
      pass.push(
        result.error ? result : { row: pass.length + 1, text, aspect, label, frame, verdict: result },
      );
    progress.count({});
  }
  progress.finish();
  return pass;
}

/** The passes are compared row by row, so a row that fails in any is reported, and left out of all. */
function scoredInAll(passes: Pass[]): Numbered[][] {
  const tally = new Progress([], true);
  const failures = passes[0].map((_, at) => passes.map((pass) => pass[at]).find((row) => 'error' in row));
  for (const failed of failures) tally.count(failed ?? {});
  tally.finish();
  return passes.map((pass) => pass.filter((_, at) => !failures[at]) as Numbered[]);
}

function changesBetween(before: Numbered[], after: Numbered[]): { fixed: Change[]; broke: Change[] } {
  const changes = after
    .map(({ row, text, aspect, label, verdict }, at) => ({
      row,
      text,
      aspect,
      label,
      before: before[at].verdict.label,
      after: verdict.label,
    }))
    .filter((change) => change.before !== change.after);
  return {
    fixed: changes.filter((change) => change.after === change.label),
    broke: changes.filter((change) => change.before === change.label),
  };
}
