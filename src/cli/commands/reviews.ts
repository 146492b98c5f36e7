import { type Command, InvalidArgumentError, Option } from 'commander';
import { beside, flatten, type OutputRow } from '../../documents/results.ts';
import { checkWritable } from '../../documents/write-whole.ts';
import type { ClassifyingOptions } from '../../reviews/classify.ts';
import {
  classifyReviews,
  evaluateReviews,
  loadReviewModel,
  saveReviewModel,
  trainReviews,
} from '../../reviews/index.ts';
import {
  type EvaluationOptions,
  IDF_SOURCES,
  PART_RULES,
  REVIEW_METHODS,
  type TrainingOptions,
  VOCABULARIES,
  WEIGHTS,
} from '../../reviews/options.ts';
import { GRADES } from '../../reviews/scale.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { addOutputOptions, forceOption, wholeNumber } from '../options.ts';
import { Progress } from '../progress.ts';
import {
  addOpinionOptions,
  addRatingOptions,
  addTextOptions,
  REVIEWS,
  withNotes,
} from '../review-options.ts';
import { describeReviewScores, tidyReviewScores } from '../review-scores.ts';

const EXAMPLES = `
Examples:
  hustings reviews evaluate rated.csv
  hustings reviews evaluate rated.csv --method full --descriptions blurbs.csv --news news/
  hustings reviews train rated.csv --out films.json
  hustings reviews classify unrated.csv --model films.json --out graded.xlsx

Out of 10, the class low is 1 to 6, middle is 7 and 8, and high is 9 and 10. Out of 5: 1 to 3, 4, and 5.`;

const SHARES = GRADES.map((grade) => `p_${grade}`);

export function addReviewsCommand(program: Command): void {
  const reviews = program
    .command('reviews')
    .description('sort whole reviews into three classes, learned from their ratings')
    .addHelpText('afterAll', EXAMPLES);

  const training = reviews
    .command('train')
    .description('learn a model from rated reviews')
    .argument('<reviews...>', REVIEWS)
    .requiredOption('--out <file>', 'where to save the model')
    .addOption(forceOption())
    .action(train);
  addTrainingOptions(training);

  const classifying = reviews
    .command('classify')
    .description('give each review its class')
    .argument(
      '<reviews...>',
      'tables with a column of texts, other files, folders or globs; - is a table on standard input',
    )
    .requiredOption('--model <file>', 'from "reviews train"')
    .action(classify);
  addOutputOptions(addTextOptions(classifying), ROW_FORMATS);

  const evaluating = reviews
    .command('evaluate')
    .description('cross-validate a method, with folds split by item')
    .argument('<reviews...>', REVIEWS)
    .option('--folds <n>', '(default: 5)', wholeNumber(2, 100))
    .action(evaluate);
  addOutputOptions(addTrainingOptions(evaluating), ROW_FORMATS);
}

function addTrainingOptions(command: Command): Command {
  const choice = (flags: string, meaning: string, choices: readonly string[]): Option =>
    new Option(flags, meaning).choices(choices);
  command
    .optionsGroup('Method:')
    .addOption(
      choice('--method <name>', "best is ours and the default; the rest are the paper's", REVIEW_METHODS),
    )
    .option('--cost <c>', "the SVM's C (default: chosen from the training reviews)", positiveNumber)
    .option('--seed <n>', 'of the folds and the SVM (default: 1)', wholeNumber(0, 2 ** 31))
    .optionsGroup("The paper's choices, laid over --method or else over tfidf:")
    .addOption(choice('--vocabulary <name>', 'which lemmas count', VOCABULARIES))
    .option('--words <file>', 'your own vocabulary')
    .addOption(choice('--weight <name>', 'of a word in a review', WEIGHTS))
    .addOption(choice('--idf <corpus>', 'where idf comes from', IDF_SOURCES))
    .option('--opinion-factor', 'weigh opinion words more')
    .option('--no-opinion-factor', 'leave that out of full')
    .option('--operators', 'join a reverser or an intensifier to the next word')
    .option('--no-operators', 'leave that out of full')
    .option('--marks', 'count "!", "?" and "…" as words')
    .addOption(choice('--parts <rule>', "judge a long review's beginning, middle and end apart", PART_RULES));
  return addRatingOptions(addOpinionOptions(command)).option(
    '--item-column <name>',
    'the column of things reviewed, if it is not "item"',
  );
}

function positiveNumber(value: string): number {
  if (Number(value) > 0 && Number.isFinite(Number(value))) return Number(value);
  throw new InvalidArgumentError('It must be a number above 0.');
}

async function train(
  paths: string[],
  options: TrainingOptions & { out: string; force?: boolean },
): Promise<void> {
  checkWritable(options.out, options.force);
  const model = await withNotes((listeners) => trainReviews(paths, { ...options, ...listeners }));
  await saveReviewModel(model, options.out);
}

async function classify(
  paths: string[],
  options: ClassifyingOptions & OutputOptions & { model: string },
): Promise<void> {
  const destination = new Destination(options, ROW_FORMATS);
  const model = await loadReviewModel(options.model);
  const progress = new Progress([], destination.isTerminal);
  const columns =
    destination.format === 'table'
      ? ['document', 'label', ...SHARES, 'error', 'text']
      : ['document', 'text', 'label', ...SHARES, 'error', 'error_message'];
  // A user's column gives way to each of ours, even in a row that has no value for it.
  const blank = Object.fromEntries(columns.map((column) => [column, undefined]));
  async function* rows(): AsyncGenerator<OutputRow> {
    for await (const { metadata, ...result } of classifyReviews(paths, model, options)) {
      progress.count(result);
      yield beside(metadata, destination.format === 'jsonl' ? result : flatten(result), blank);
    }
  }
  await destination.writeRows(rows(), { columns, isOpen: true });
  progress.finish();
}

async function evaluate(paths: string[], options: EvaluationOptions & OutputOptions): Promise<void> {
  const destination = new Destination(options, ROW_FORMATS);
  const scores = await withNotes((listeners) => evaluateReviews(paths, { ...options, ...listeners }));
  if (destination.format === 'table') return destination.write([describeReviewScores(scores)]);
  const rows = destination.format === 'jsonl' ? [{ ...scores }] : tidyReviewScores(scores);
  await destination.writeRows(rows, { columns: ['measure', 'class', 'value'] });
}
