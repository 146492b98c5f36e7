import type { Command } from 'commander';
import type { AnalyzerOptions } from '../../analyzer/types.ts';
import { HustingsError } from '../../errors.ts';
import { createQueuedAnalyzer } from '../../queue/analyzer.ts';
import { type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { inputPath } from '../input.ts';
import { addOutputOptions, addScoringOptions, wholeNumber, withAnalyzer } from '../options.ts';

type Options = AnalyzerOptions &
  OutputOptions & {
    text?: string;
    aspect?: string[];
    metadata?: string;
    textColumn?: string;
    redis?: string;
    discover?: boolean;
    minCount?: number;
    top?: number;
  };

const EXAMPLES = `
Examples:
  hustings analyze leaflet.pdf
  hustings analyze archive/ --metadata parties.csv --codebook codebook.yaml --out results.csv
  hustings analyze 'posts/**/*.json' --out results.parquet
  hustings analyze archive/ --discover
  hustings analyze --text "Rents are up. We will fix every road." --aspect housing --aspect roads

A run with --out that is broken off goes on when the same command is given again.`;

export function addAnalyzeCommand(program: Command): void {
  const command = program
    .command('analyze')
    .description('find and rate the aspects and actors in each sentence of documents')
    .argument('[paths...]', 'files, folders or globs; else standard input')
    .option('--text <text>', 'a text, in place of files')
    .option('--metadata <table>', "joins columns, such as party and date, by each file's path or name")
    .option('--text-column <name>', 'the column of texts in tables, if it is not "text"')
    .option('--aspect <aspect>', 'look only for this; may be repeated', (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .option('--explain', 'add the explanation to each row')
    .option('--redis <url>', 'have the texts scored by "hustings worker"')
    .optionsGroup('Names:')
    .option('--discover', 'score nothing, and list the frequent names that the codebook lacks, as YAML')
    .option('--min-count <n>', 'with --discover, the fewest mentions', wholeNumber(1, 2 ** 31))
    .option('--top <n>', 'with --discover, the most names', wholeNumber(1, 2 ** 31))
    .addHelpText('after', EXAMPLES)
    .action(analyze);
  addOutputOptions(addScoringOptions(command), ROW_FORMATS);
}

async function analyze(given: string[], options: Options): Promise<void> {
  const { text, aspect: aspects, codebook, rules, lexicon, model, redis } = options;
  if (text !== undefined && given.length > 0)
    throw new HustingsError('invalid_option', 'Give --text or files, not both.');
  const paths = text !== undefined || given.length > 0 ? given : [inputPath(undefined, ', or give --text')];
  const exclude = [codebook, rules, lexicon, model].filter((path) => path !== undefined);
  if (options.discover) return (await import('../discover.ts')).discover(paths, { ...options, exclude });
  const loading = Promise.all([import('../batch.ts'), import('../../batch/analyze-files.ts')]);
  await withAnalyzer(
    options,
    async (analyzer) => {
      const [{ runBatch }, { archiveWork }] = await loading;
      await runBatch(analyzer, await archiveWork(paths, { ...options, aspects, exclude }), options);
    },
    redis === undefined ? undefined : () => createQueuedAnalyzer({ ...options, redis }),
  );
}
