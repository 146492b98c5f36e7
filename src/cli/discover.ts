import { type ArchiveOptions, listArchive } from '../batch/analyze-files.ts';
import { loadCodebook } from '../codebook/load.ts';
import { discoverNames } from '../discover/discover.ts';
import { namesAsYaml } from '../discover/yaml.ts';
import { readDocuments } from '../documents/read.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from './destination.ts';
import { printable } from './table.ts';

export interface DiscoverCommandOptions extends OutputOptions, ArchiveOptions {
  /** A text, in place of files. */
  text?: string;
  codebook?: string;
  model?: string;
  minCount?: number;
  top?: number;
}

const COLUMNS = ['id', 'kind', 'count', 'aliases'];

/** `analyze --discover`: YAML to paste into a codebook, unless `--format` or `--out` asks for rows. */
export async function discover(paths: readonly string[], options: DiscoverCommandOptions): Promise<void> {
  const { text, textColumn } = options;
  const destination = new Destination(options, ['yaml', 'yml', ...ROW_FORMATS]);
  const codebook = await loadCodebook(options.codebook);
  const documents =
    text === undefined
      ? readDocuments(await listArchive(paths, options), { textColumn })
      : [{ name: '', text: [text] }];
  const names = await discoverNames(documents, codebook, {
    ...options,
    onError: (document, { message }) => {
      console.error(printable(`${document} was skipped: ${message}`));
      process.exitCode = 2;
    },
  });
  if (names.length === 0) console.error('No person or party that the codebook lacks is named often enough.');
  if (/^ya?ml$/.test(destination.format)) return destination.write([namesAsYaml(names)]);
  const rows = names.map((name) => ({ ...name, aliases: name.aliases.join('; ') }));
  await destination.writeRows(rows, { columns: COLUMNS });
}
