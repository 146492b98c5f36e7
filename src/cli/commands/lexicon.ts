import { type Command, Option } from 'commander';
import { type InductionOptions, induceLexicon, scoreLexicon } from '../../lexicon/index.ts';
import { INDUCTION_METHODS } from '../../lexicon/methods.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { addOutputOptions, lemmasOption, threadsOption, wholeNumber } from '../options.ts';
import { addOpinionWordsCommand } from './opinion-words.ts';

const SCORE_FORMATS = ['table', 'jsonl'] as const;

const INDUCE_EXAMPLES = `
Examples:
  hustings lexicon induce speeches/ --out words.xlsx
  hustings lexicon induce posts.csv --method pmi --seeds seeds.csv
  hustings lexicon induce vijesti/ --language hr --lemmas hr.lemmas.tsv
  hustings analyze speeches/ --lexicon words.xlsx --method rules

A score above zero leans positive. The label is positive from 1 up, and negative from -1 down.`;

const SCORE_EXAMPLES = `
Example:
  hustings lexicon score words.xlsx --gold checked.csv`;

export function addLexiconCommand(program: Command): void {
  const lexicon = program.command('lexicon').description('learn sentiment lexicons from your own texts');
  const inducing = lexicon
    .command('induce')
    .description('learn from plain texts which words are positive and which negative')
    .argument('<corpus...>', 'files, folders or globs; - is standard input')
    .addOption(
      new Option('--method <name>', '(default: network, or lsa with --seeds or --lemmas)').choices(
        INDUCTION_METHODS,
      ),
    )
    .option('--seeds <file>', 'a table of word and label, in place of the shipped seeds')
    .option(
      '--min-count <n>',
      'how often a word must be seen (default: 3, and once in a million words)',
      wholeNumber(1, 2 ** 31),
    )
    .option('--language <code>', 'ru or en, else detected; any other with --lemmas')
    .addOption(lemmasOption())
    .option('--text-column <name>', 'the column of texts in tables, if it is not "text"')
    .option('--model <dir>', 'another model pack')
    .addOption(threadsOption())
    .addHelpText('after', INDUCE_EXAMPLES)
    .action(induce);
  addOutputOptions(inducing, ROW_FORMATS);

  const scoring = lexicon
    .command('score')
    .description("measure a lexicon's accuracy, F1 and coverage against a gold one")
    .argument('<lexicon>', 'a table of word with label, score or both')
    .requiredOption('--gold <file>', 'another, whose labels are taken as right')
    .addHelpText('after', SCORE_EXAMPLES)
    .action(score);
  addOutputOptions(scoring, SCORE_FORMATS);
  addOpinionWordsCommand(lexicon);
}

async function induce(paths: string[], options: InductionOptions & OutputOptions): Promise<void> {
  const destination = new Destination(options, ROW_FORMATS);
  const { InductionProgress } = await import('../induction-progress.ts');
  const { finish, ...listeners } = new InductionProgress();
  const exclude = options.out === undefined ? [] : [options.out];
  const { rows } = await induceLexicon(paths, { ...options, ...listeners, exclude }).finally(finish);
  await destination.writeRows(rows, { columns: ['word', 'count', 'score', 'label'] });
}

async function score(path: string, options: OutputOptions & { gold: string }): Promise<void> {
  const destination = new Destination(options, SCORE_FORMATS);
  const scores = await scoreLexicon(path, options.gold);
  const { describeScores } = await import('../lexicon-text.ts');
  await destination.write([
    destination.format === 'table' ? describeScores(scores) : `${JSON.stringify(scores)}\n`,
  ]);
}
