import { type Command, Option } from 'commander';
import type { Agreement, AgreementOptions } from '../../validation/agreement.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { addOutputOptions, commaList } from '../options.ts';
import { printable, streamTable } from '../table.ts';

const EXAMPLES = `
Examples:
  hustings agreement anna.xlsx boris.xlsx                 one sheet a coder
  hustings agreement ratings.csv --coders A,B,C           one column a coder
  hustings agreement anna.xlsx boris.xlsx --results results.csv --by party`;

export function addAgreementCommand(program: Command): void {
  const command = program
    .command('agreement')
    .description('measure how well coders agree with each other, and with our verdicts')
    .argument('<sheets...>', 'one a coder, or one with a column for each')
    .option('--coders <a,b>', 'the columns of labels, else worked out', commaList)
    .option('--order <a,b,c>', 'your own categories, from lowest to highest', commaList)
    .addOption(
      new Option('--weights <kind>', 'of weighted_kappa (default: linear)').choices(['linear', 'quadratic']),
    )
    .option('--results <file>', 'the results that the rows come from: adds our agreement with the coders')
    .option('--by <columns...>', "with --results, the groups (default: the sample's)")
    .addHelpText('after', EXAMPLES)
    .action(run);
  addOutputOptions(command, ROW_FORMATS);
}

async function run(sheets: string[], options: AgreementOptions & OutputOptions): Promise<void> {
  const destination = new Destination(options, ROW_FORMATS);
  const { measureAgreement } = await import('../../validation/agreement.ts');
  const agreement = await measureAgreement(sheets, options);
  const { coders, categories, notes } = agreement;
  for (const note of [`Coders: ${coders.join(', ')}. Categories: ${categories.join(', ')}.`, ...notes])
    console.error(printable(note));

  const hasModel = options.results !== undefined;
  const measures = agreement.measures.map(({ between, group, ...row }) => ({
    ...row,
    ...(hasModel && { between, group: group?.map((value) => value ?? '(none)').join(', ') ?? null }),
  }));
  const columns = [
    'measure',
    'value',
    'low',
    'high',
    ...(hasModel ? ['between', 'group'] : []),
    'rows',
    'note',
  ];
  const disputed = disputedRows(agreement);
  if (destination.format !== 'table') {
    const all = [...measures, ...disputed.map((row) => ({ measure: 'disputed', ...row }))];
    return destination.writeRows(all, { columns: [...columns, ...DISPUTE_COLUMNS] });
  }
  async function* tables(): AsyncGenerator<string> {
    yield* streamTable(measures, columns);
    yield `\nDisputed rows: ${disputed.length}\n`;
    if (disputed.length > 0) yield* streamTable(disputed, DISPUTE_COLUMNS);
  }
  return destination.write(tables());
}

const DISPUTE_COLUMNS = ['id', 'aspect', 'labels', 'text'];

function disputedRows({ disputed }: Agreement): Array<Record<string, unknown>> {
  return disputed.map(({ id, aspect, labels, text }) => ({
    id,
    aspect,
    labels: labels.map((label) => label ?? '?').join(' / '),
    text,
  }));
}
