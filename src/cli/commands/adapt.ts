import { type Command, Option } from 'commander';
import { type AdaptOptions, adapt, type ReadLabelledOptions, readLabelled } from '../../adapt/index.ts';
import { describeLeftOut } from '../../adapt/left-out.ts';
import { Destination } from '../destination.ts';
import { inputPath } from '../input.ts';
import { addColumnOptions, addScoringOptions } from '../options.ts';
import { Progress } from '../progress.ts';

const FORMATS = ['table', 'jsonl', 'csv', 'tsv'] as const;
const COLUMNS = [
  'part',
  'language',
  'of',
  'rows',
  'before',
  'after',
  'lossBefore',
  'lossAfter',
  'adapted',
  'reason',
];

const EXAMPLES = `
Examples:
  hustings adapt coded.csv --out my-model
  hustings adapt anna.xlsx boris.xlsx --results results.jsonl --codebook ours.yaml --out my-model
  hustings adapt more.csv --model my-model --out my-model-2
  hustings analyze leaflets/ --model my-model`;

export function addAdaptCommand(program: Command): void {
  const command = program
    .command('adapt')
    .description('learn from your coded rows, into a new model pack')
    .argument('[labelled...]', 'tables of text, aspect and label; else standard input')
    .requiredOption('--out <dir>', 'the folder for the new pack')
    .option('--force', 'replace the adapted pack that is there')
    .addOption(
      new Option('--format <name>', 'of the scores: table on a terminal, else jsonl').choices(FORMATS),
    )
    .option('--results <file>', 'the results that "sample" drew the sheets from')
    .option('--aspect <aspect>', 'one aspect for all the rows')
    .option('--label-column <name>', 'the column of labels, if it is not "label"')
    .addHelpText('after', EXAMPLES)
    .action(run);
  addScoringOptions(addColumnOptions(command));
  // Every method learns, and what is absent is for the rows to say.
  for (const option of command.options)
    if (['method', 'assume-mentioned'].includes(option.name())) option.hideHelp();
}

async function run(
  files: string[],
  options: AdaptOptions & ReadLabelledOptions & { format?: string },
): Promise<void> {
  const destination = new Destination({ format: options.format }, FORMATS);
  const rows = await readLabelled(files.length > 0 ? files : inputPath(undefined), {
    ...options,
    onNote: console.error,
  });
  const progress = new Progress([], false);
  const { out, parts, leftOut } = await adapt(rows, {
    ...options,
    onRow: (row) => progress.count(row),
  }).finally(() => progress.finish());
  for (const note of describeLeftOut(leftOut)) console.error(note);
  await destination.writeRows(
    parts.map((part) => ({ ...part })),
    { columns: COLUMNS },
  );
  if (out === null) {
    console.error(
      'Nothing improved in cross-validation, so no pack was written. Keep the present model, or code more rows.',
    );
    process.exitCode = 1;
  } else
    console.error(`Wrote the pack to ${out}. Use it with --model, and validate it on other rows than these.`);
}
