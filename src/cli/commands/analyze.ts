import type { Command } from 'commander';
import type { Analyzer } from '../../analyzer/analyzer.ts';
import { failureOf } from '../../analyzer/failure.ts';
import type { AnalyzerOptions } from '../../analyzer/types.ts';
import { checkPlainText, openText, STANDARD_INPUT } from '../../documents/text.ts';
import { HustingsError } from '../../errors.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { inputPath } from '../input.ts';
import { addOutputOptions, addScoringOptions, withAnalyzer } from '../options.ts';
import { Progress } from '../progress.ts';
import { type Line, writeVerdicts } from '../verdict-output.ts';

type Options = AnalyzerOptions & OutputOptions & { text?: string; aspect?: string[] };

const COLUMNS = ['rowId', 'document', 'text', 'start', 'end', 'aspect'];

const EXAMPLES = `
Examples:
  hustings analyze leaflet.txt
  hustings analyze speeches/*.txt --out findings.csv
  hustings analyze manifesto.txt --codebook aspects.yaml
  hustings analyze --text "Rents are up. We will fix every road." --aspect housing --aspect roads`;

export function addAnalyzeCommand(program: Command): void {
  const command = program
    .command('analyze')
    .description('find and rate the aspects in each sentence of plain text')
    .argument('[files...]', 'plain-text files; else standard input')
    .option('--text <text>', 'a text, in place of files')
    .option('--aspect <aspect>', 'look only for this; may be repeated', (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .option('--explain', 'add the explanation to each row')
    .addHelpText('after', EXAMPLES)
    .action(analyze);
  addOutputOptions(addScoringOptions(command), ROW_FORMATS);
}

async function analyze(files: string[], options: Options): Promise<void> {
  const { text, aspect: aspects } = options;
  if (text !== undefined && files.length > 0)
    throw new HustingsError('invalid_option', 'Give --text or files, not both.');
  const paths =
    text !== undefined
      ? []
      : files.length > 0
        ? [...new Set(files)]
        : [inputPath(undefined, ', or give --text')];
  const destination = new Destination(options, ROW_FORMATS);
  const progress = new Progress(paths, destination.isTerminal);

  async function* linesOf(
    analyzer: Analyzer,
    document: string,
    chunks: AsyncIterable<string> | string[],
  ): AsyncGenerator<Line> {
    for await (const row of analyzer.analyzeStream(chunks, { aspects, document })) {
      progress.count(row);
      yield { row: { ...row }, result: row, text: row.text, aspect: row.aspect };
    }
  }

  /** Among several files, one that cannot be read gets a row with the cause, and the rest are scored. */
  async function* allLines(analyzer: Analyzer): AsyncGenerator<Line> {
    if (text !== undefined) yield* linesOf(analyzer, '', [text]);
    for (const path of paths) {
      try {
        checkPlainText(path);
        yield* linesOf(analyzer, path === STANDARD_INPUT ? '' : path, openText(path, progress.onBytes));
      } catch (error) {
        if (paths.length === 1 || !(error instanceof HustingsError) || error.code !== 'invalid_file')
          throw error;
        const result = failureOf(error);
        progress.count(result);
        yield { row: { document: path, aspect: null, ...result }, result, text: '', aspect: null };
      }
    }
  }

  await withAnalyzer(options, (analyzer) =>
    writeVerdicts(destination, allLines(analyzer), { columns: COLUMNS, explain: options.explain }),
  ).finally(() => progress.finish());
}
