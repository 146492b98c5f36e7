import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { createAnalyzer } from '../analyzer/create.ts';
import { type AnalyzerOptions, METHODS, TERM_SEARCHES } from '../analyzer/types.ts';
import { LANGUAGES } from '../labels.ts';
import { OFFSET_UNITS } from '../text/offsets.ts';

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** Names with commas between them, in an option that may be repeated. */
export function commaList(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(',').flatMap((name) => name.trim() || [])];
}

export const threadsOption = (): Option =>
  new Option('--threads <n>', 'the most inference processes to run (default: one a core)').argParser(
    wholeNumber(1, 1024),
  );

export const forceOption = (): Option => new Option('--force', 'replace the file if it exists');

export const lemmasOption = (): Option =>
  new Option('--lemmas <table>', 'lines of form, lemma and optionally part of speech, for another language');

export function addModelOptions(command: Command): Command {
  return command
    .optionsGroup('Model:')
    .addOption(new Option('--language <code>', "the texts' language, else detected").choices(LANGUAGES))
    .option('--model <dir>', 'another model pack')
    .addOption(threadsOption());
}

export function addScoringOptions(command: Command): Command {
  return addModelOptions(command)
    .optionsGroup('Scoring:')
    .addOption(new Option('--method <name>', 'who decides (default: ensemble)').choices(METHODS))
    .addOption(
      new Option('--terms <search>', "how the rules find an aspect's words (default: list)").choices(
        TERM_SEARCHES,
      ),
    )
    .option('--assume-mentioned', 'rule out the label "absent"')
    .option('--codebook <file>', 'your own aspects: YAML, CSV or a list of names')
    .option('--rules <dir>', 'your own rules and words, laid over the shipped ones')
    .option('--lexicon <file>', 'words for the rules, such as those from "lexicon induce"')
    .addOption(
      new Option('--offsets <unit>', 'what start and end count (default: utf16)').choices(OFFSET_UNITS),
    );
}

export function addOutputOptions(command: Command, formats: readonly string[]): Command {
  const fallback =
    formats[0] === formats[1] ? formats[0] : `${formats[0]} on a terminal and ${formats[1]} in a pipe`;
  return command
    .optionsGroup('Output:')
    .addOption(
      new Option('--format <name>', `by --out's extension, else ${fallback}`).choices([...new Set(formats)]),
    )
    .option('--out <file>', 'write to a file, and not to standard output')
    .addOption(forceOption());
}

export function addPairOptions(command: Command): Command {
  return command
    .option('--start <n>', 'with --end, picks one occurrence of the aspect', wholeNumber(0, 2 ** 31))
    .option('--end <n>', 'exclusive', wholeNumber(0, 2 ** 31));
}

export function addColumnOptions(command: Command): Command {
  return command
    .option('--text-column <name>', 'the column of texts, if it is not "text"')
    .option('--aspect-column <name>', 'the column of aspects, if it is not "aspect"')
    .option('--ignore-spans', 'do not read the columns "start" and "end" as offsets');
}

export async function withAnalyzer<T>(
  options: AnalyzerOptions,
  use: (analyzer: Analyzer) => Promise<T>,
  create = createAnalyzer,
): Promise<T> {
  const analyzer = await create(options);
  try {
    return await use(analyzer);
  } finally {
    await analyzer.close();
  }
}
