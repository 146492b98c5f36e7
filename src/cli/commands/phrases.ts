import { type Command, Option } from 'commander';
import { beside, flatten, type OutputRow } from '../../documents/results.ts';
import { checkWritable } from '../../documents/write-whole.ts';
import {
  classifyPhrases,
  evaluatePhrases,
  loadPhraseModel,
  type PhraseClassifyingOptions,
  type PhraseEvaluationOptions,
  type PhraseExportOptions,
  type PhraseTrainingOptions,
  phrasesToSvmlight,
  savePhraseModel,
  trainPhrases,
} from '../../phrases/index.ts';
import { FEATURE_GROUPS, type InputOptions, PHRASE_METHODS, SIDES } from '../../phrases/options.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { inputPath } from '../input.ts';
import { addOutputOptions, forceOption, lemmasOption, threadsOption, wholeNumber } from '../options.ts';
import { Progress } from '../progress.ts';

type Given<Options> = Omit<Options, 'model'> & OutputOptions & { model?: string };

const LABELLED = 'a table with text and label, or an SVMlight file; else standard input';
const ANY = 'a table with text, a phrase a line, or an SVMlight file; else standard input';

const EXAMPLES = `
Examples:
  hustings phrases classify slogans.txt --method negexn
  hustings phrases evaluate labelled.csv --lexicon words.xlsx
  hustings phrases evaluate labelled.csv --features votes,automaton,tags --unions --leave-one-out
  hustings phrases train labelled.csv --out phrases.json
  hustings phrases classify new.csv --model phrases.json --out polarity.xlsx
  hustings phrases classify fraze.txt --language hr --lemmas hr.lemmas.tsv --lexicon rijeci.csv
  hustings phrases features labelled.csv --out labelled.svmlight`;

const methodOption = (fallback: string): Option =>
  new Option('--method <name>', `(default: ${fallback})`).choices(PHRASE_METHODS);
const featuresOption = (): Option =>
  new Option('--features <groups>', `some of ${FEATURE_GROUPS.join(',')} (default: all)`).argParser((list) =>
    list.split(/[,+\s]+/),
  );

export function addPhrasesCommand(program: Command): void {
  const phrases = program
    .command('phrases')
    .description('tell whether short phrases are positive or negative')
    .addHelpText('afterAll', EXAMPLES);

  const classifying = phrases
    .command('classify')
    .description('give each phrase its label, and the reason')
    .argument('[file]', ANY)
    .addOption(methodOption("the model's, else automaton"))
    .option('--model <file>', 'from "phrases train"; svm needs one')
    .addOption(new Option('--majority <label>', 'what a tie gets (default: negative)').choices(SIDES))
    .action(classify);
  addOutputOptions(addReadingOptions(classifying), ROW_FORMATS);

  const training = phrases
    .command('train')
    .description('learn a model from labelled phrases')
    .argument('[file]', LABELLED)
    .addOption(methodOption('svm'))
    .requiredOption('--out <file>', 'where to save the model')
    .addOption(forceOption())
    .action(train);
  addReadingOptions(addSvmOptions(training));

  const evaluating = phrases
    .command('evaluate')
    .description('cross-validate methods on labelled phrases')
    .argument('[file]', LABELLED)
    .addOption(methodOption('all nine'))
    .option('--folds <n>', '(default: 10)', wholeNumber(2, 2000))
    .addOption(new Option('--leave-one-out', 'a fold for each phrase').conflicts('folds'))
    .option('--unions', 'score the SVM on each group of features, and on each union of them')
    .action(evaluate);
  addOutputOptions(addReadingOptions(addSvmOptions(evaluating)), ROW_FORMATS);

  const exporting = phrases
    .command('features')
    .description("write the SVM's features as an SVMlight file")
    .argument('[file]', ANY)
    .addOption(featuresOption())
    .option('--model <file>', 'write the features that this SVM kept, numbered alike in every file')
    .option('--out <file>', 'write to a file, and not to standard output')
    .addOption(forceOption())
    .action(features);
  addReadingOptions(exporting);
}

function addSvmOptions(command: Command): Command {
  return command
    .optionsGroup('SVM:')
    .addOption(featuresOption())
    .option(
      '--select <n>',
      'how many of each group to keep, by χ² (default: 100 tags, and all others)',
      wholeNumber(1, 2 ** 31),
    )
    .option('--cost <c>', "the SVM's C (default: 0.5 over the root of the number of phrases)", Number)
    .option('--seed <n>', 'of the folds and the SVM (default: 1)', wholeNumber(0, 2 ** 31));
}

function addReadingOptions(command: Command): Command {
  return command
    .optionsGroup('Reading:')
    .option('--lexicon <file>', 'a table of word and label or score, in place of the shipped lexicon')
    .option(
      '--negators <file>',
      'YAML lists of negations, negators and adversatives, in place of the shipped ones',
    )
    .option('--language <code>', 'ru or en, else told by the alphabet; any other with --lemmas')
    .addOption(lemmasOption())
    .option('--text-column <name>', 'the column of phrases, if it is not "text"')
    .option('--label-column <name>', 'the column of labels, if it is not "label"')
    .option('--pack <dir>', 'another model pack, for composition and the network')
    .addOption(threadsOption());
}

/** Shows progress, and at the end counts the rows that were in error. */
async function counting<T>(
  hidden: boolean,
  run: (listener: Pick<InputOptions, 'onRow'>) => Promise<T>,
): Promise<T> {
  const progress = new Progress([], hidden);
  return run({ onRow: (row) => progress.count(row) }).finally(() => progress.finish());
}

async function classify(file: string | undefined, options: Given<PhraseClassifyingOptions>): Promise<void> {
  const [path, destination] = [inputPath(file), new Destination(options, ROW_FORMATS)];
  const model = options.model === undefined ? undefined : await loadPhraseModel(options.model);
  // A user's column gives way to ours, even in a row in error.
  const blank = { label: undefined, score: undefined, reason: undefined };
  const isTable = destination.format === 'table';
  const columns = isTable
    ? ['text', 'label', 'score', 'error', 'reason']
    : [...Object.keys(blank), 'error', 'error_message'];
  async function* rows(listener: InputOptions): AsyncGenerator<OutputRow> {
    for await (const { values, text, ...result } of classifyPhrases(path, {
      ...options,
      ...listener,
      model,
    })) {
      if (isTable) yield flatten({ text: text ?? values.text, reason: result.error?.message, ...result });
      else yield beside(values, destination.format === 'jsonl' ? result : flatten(result), blank);
    }
  }
  await counting(destination.isTerminal, (listener) =>
    destination.writeRows(rows(listener), { columns, isOpen: true, types: { score: 'number' } }),
  );
}

async function train(
  file: string | undefined,
  options: Given<PhraseTrainingOptions> & { out: string },
): Promise<void> {
  checkWritable(options.out, options.force);
  const model = await counting(false, (listener) =>
    trainPhrases(inputPath(file), { ...options, ...listener }),
  );
  await savePhraseModel(model, options.out);
}

async function evaluate(file: string | undefined, options: Given<PhraseEvaluationOptions>): Promise<void> {
  const destination = new Destination(options, ROW_FORMATS);
  const scores = await counting(false, (listener) =>
    evaluatePhrases(inputPath(file), { ...options, ...listener }),
  );
  const rows = scores.map((row) => {
    if (destination.format === 'jsonl') return { ...row };
    return {
      ...row,
      features: row.features?.join('+'),
      positiveF1: row.positive.f1,
      negativeF1: row.negative.f1,
    };
  });
  const measures = ['accuracy', 'macroF1', 'positiveF1', 'negativeF1', 'majority', 'ties'];
  await destination.writeRows(rows, { columns: ['method', 'phrases', 'folds', ...measures, 'features'] });
}

async function features(file: string | undefined, options: Given<PhraseExportOptions>): Promise<void> {
  const destination = new Destination({ ...options, format: 'svmlight' }, ['svmlight']);
  const model = options.model === undefined ? undefined : await loadPhraseModel(options.model);
  await counting(destination.isTerminal, (listener) =>
    destination.write(phrasesToSvmlight(inputPath(file), { ...options, ...listener, model })),
  );
}
