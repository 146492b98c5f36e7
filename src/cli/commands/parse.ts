import type { Command } from 'commander';
import type { Analyzer } from '../../analyzer/analyzer.ts';
import type { AnalyzerOptions, ParsedSentence } from '../../analyzer/types.ts';
import { checkPlainText, linesOf, openText } from '../../documents/text.ts';
import { toBrackets } from '../../syntax/brackets.ts';
import { toConllu } from '../../syntax/conllu.ts';
import { buildTree } from '../../syntax/constituency.ts';
import type { Sentence } from '../../text/sentence-stream.ts';
import { Destination, type OutputOptions } from '../destination.ts';
import { inputPath } from '../input.ts';
import { addModelOptions, addOutputOptions, withAnalyzer } from '../options.ts';
import { Progress } from '../progress.ts';
import { printable } from '../table.ts';

type Options = AnalyzerOptions & OutputOptions & { text?: string; onePerLine?: boolean };

const FORMATS = ['conllu', 'conllu', 'tree', 'jsonl'] as const;

const WRITERS: Record<(typeof FORMATS)[number], (sentence: ParsedSentence) => string> = {
  conllu: toConllu,
  tree: ({ tokens }) => `${toBrackets(buildTree(tokens))}\n`,
  jsonl: (sentence) => `${JSON.stringify(sentence)}\n`,
};

const EXAMPLES = `
Examples:
  hustings parse speech.txt --out speech.conllu
  hustings parse --text "Дорогу так и не построили." --format tree
  hustings parse sentences.txt --one-per-line`;

export function addParseCommand(program: Command): void {
  const command = program
    .command('parse')
    .description('print dependency or constituency trees')
    .argument('[file]', 'plain text; else standard input')
    .option('--text <text>', 'a text, in place of a file')
    .option('--one-per-line', 'take each line as a sentence')
    .addHelpText('after', EXAMPLES)
    .action(parse);
  addOutputOptions(addModelOptions(command), FORMATS);
}

async function parse(file: string | undefined, options: Options): Promise<void> {
  const paths = options.text === undefined ? [inputPath(file, ', or give --text')] : [];
  paths.forEach(checkPlainText);
  const destination = new Destination(options, FORMATS);
  const progress = new Progress(paths, destination.isTerminal);

  async function* written(analyzer: Analyzer): AsyncGenerator<string> {
    const { streamSentences } = await import('../../text/sentence-stream.ts');
    const chunks = options.text === undefined ? openText(paths[0], progress.onBytes) : [options.text];
    for await (const parsed of analyzer.parseStream(
      options.onePerLine ? eachLine(chunks) : streamSentences(chunks),
    )) {
      progress.count('error' in parsed ? parsed : {});
      if (!('error' in parsed)) yield WRITERS[destination.format](parsed);
      else if (destination.format === 'jsonl') yield `${JSON.stringify(parsed)}\n`;
      else yield `# error = ${parsed.error.code}: ${printable(parsed.text)}\n`;
    }
  }

  await withAnalyzer(options, (analyzer) => destination.write(written(analyzer))).finally(() =>
    progress.finish(),
  );
}

/** Offsets count from the start of each line. */
async function* eachLine(chunks: AsyncIterable<string> | string[]): AsyncGenerator<Sentence> {
  for await (const text of linesOf(chunks))
    if (text.trim() !== '') yield { text, start: 0, end: text.length };
}
