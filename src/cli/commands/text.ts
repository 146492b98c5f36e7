import type { Command } from 'commander';
import { failureOf } from '../../analyzer/failure.ts';
import { type Document, isAlone, refuseIfAlone } from '../../documents/document.ts';
import { Destination, type OutputOptions } from '../destination.ts';
import { inputPath } from '../input.ts';
import { forceOption } from '../options.ts';
import { printable } from '../table.ts';

type Options = OutputOptions & { textColumn?: string; metadata?: string };

const FORMATS = ['txt', 'jsonl'] as const;
const EXAMPLES = `
Examples:
  hustings text manifesto.pdf
  hustings text campaign/ --metadata files.csv --out documents.jsonl`;

export function addTextCommand(program: Command): void {
  program
    .command('text')
    .description('print the text of documents as it is scored, which is what offsets count in')
    .argument('[paths...]', 'files, folders or globs; else standard input')
    .option('--text-column <name>', 'the column of texts in tables, if it is not "text"')
    .option('--metadata <table>', 'a table of files, whose other columns are joined to them')
    .option('--format <name>', 'txt for a file that is one document, else jsonl')
    .option('--out <file>', 'write to a file, and not to standard output')
    .addOption(forceOption())
    .addHelpText('after', EXAMPLES)
    .action(printText);
}

async function printText(paths: string[], options: Options): Promise<void> {
  const { listFiles } = await import('../../documents/files.ts');
  const { formatOf } = await import('../../documents/formats.ts');
  const { openMetadata } = await import('../../documents/metadata.ts');
  const { readDocuments } = await import('../../documents/read.ts');
  const { textColumn } = options;
  const metadata = options.metadata === undefined ? undefined : await openMetadata(options.metadata);
  const own = [options.metadata, options.out].filter((path) => path !== undefined);
  const ignore = new Map(own.map((path) => [path, "the command's own"]));
  const files = await listFiles(paths.length > 0 ? paths : [inputPath(undefined)], { ignore });
  const hasRows = /^(?:lines|xlsx|parquet|json)$/.test(formatOf(files[0], textColumn) ?? '');
  const fallback = isAlone(files) && !hasRows && !metadata ? 'txt' : 'jsonl';
  const format = options.format ?? (/\.jsonl$/i.test(options.out ?? '') ? 'jsonl' : fallback);
  const destination = new Destination({ ...options, format }, FORMATS);

  async function* chunks(): AsyncGenerator<string> {
    let count = 0;
    for await (const document of readDocuments(files, { textColumn, metadata })) {
      const { error } = document;
      if (count === 0) refuseIfAlone(files, document);
      if (error) complain(document);
      if (format === 'jsonl') yield `${JSON.stringify(await recordOf(document))}\n`;
      else if (!error) {
        if (count > 0) yield '\n\n';
        yield* document.text;
      }
      count++;
    }
    if (format === 'txt' && destination.isTerminal) yield '\n';
  }
  await destination.write(chunks());
}

async function recordOf({ name, file: _, text: chunks, ...rest }: Document): Promise<object> {
  if (rest.error) return { name, ...rest };
  let text = '';
  try {
    for await (const chunk of chunks) text += chunk;
    return { name, text, ...rest };
  } catch (error) {
    const record = { name, ...rest, ...failureOf(error) };
    complain(record);
    return record;
  }
}

function complain({ name, error }: Pick<Document, 'name' | 'error'>): void {
  console.error(printable(`${name}: ${error?.code}: ${error?.message}`));
  process.exitCode = 2;
}
