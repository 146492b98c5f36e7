import type { Command } from 'commander';
import { findOperators, findOpinionWords } from '../../reviews/index.ts';
import type { OperatorOptions, OpinionOptions, RatingOptions } from '../../reviews/options.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { addOutputOptions } from '../options.ts';
import { addOpinionOptions, addRatingOptions, REVIEWS, withNotes } from '../review-options.ts';

const WORDS_EXAMPLES = `
Examples:
  hustings lexicon opinion-words reviews.csv --descriptions blurbs.csv --news news/ --out words.xlsx
  hustings lexicon opinion-words reviews.csv --descriptions blurbs.csv --news news/ --labels checked.csv

A probability of 0.5 or more counts as an opinion word.`;

const OPERATORS_EXAMPLES = `
Examples:
  hustings lexicon operators reviews.csv
  hustings lexicon operators reviews.csv --opinion-words words.xlsx`;

export function addOpinionWordsCommand(lexicon: Command): void {
  const words = lexicon
    .command('opinion-words')
    .description("find a domain's opinion words in its reviews")
    .argument('<reviews...>', REVIEWS)
    .addHelpText('after', WORDS_EXAMPLES)
    .action(listOpinionWords);
  addOutputOptions(addRatingOptions(addOpinionOptions(words)), ROW_FORMATS);

  const operators = lexicon
    .command('operators')
    .description('find the words that reverse or intensify an opinion word')
    .argument('<reviews...>', REVIEWS)
    .option('--opinion-words <file>', 'a list of them (default: adjectives and adverbs rated high or low)')
    .addHelpText('after', OPERATORS_EXAMPLES)
    .action(listOperators);
  addOutputOptions(addRatingOptions(operators), ROW_FORMATS);
}

async function listOpinionWords(
  paths: string[],
  options: RatingOptions & OpinionOptions & OutputOptions,
): Promise<void> {
  const destination = new Destination(options, ROW_FORMATS);
  const words = await withNotes((listeners) => findOpinionWords(paths, { ...options, ...listeners }));
  await destination.writeRows(words, { columns: ['word', 'probability', 'pos', 'count'] });
}

async function listOperators(paths: string[], options: OperatorOptions & OutputOptions): Promise<void> {
  const destination = new Destination(options, ROW_FORMATS);
  const operators = await withNotes((listeners) => findOperators(paths, { ...options, ...listeners }));
  await destination.writeRows(operators, { columns: ['word', 'kind', 'high', 'low', 'count'] });
}
