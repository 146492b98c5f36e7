import { failure } from '../analyzer/failure.ts';
import type { Document } from '../documents/document.ts';
import { cellOf } from '../documents/pairs.ts';
import { missingColumnMessage } from '../documents/table.ts';
import { STANDARD_INPUT } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import { type CorpusOptions, type CorpusSentence, readCorpus } from '../lexicon/corpus.ts';
import { memoize } from '../memoize.ts';
import { groupBy } from '../stats/group.ts';
import { Counts } from './counts.ts';
import type { RatingOptions } from './options.ts';
import type { Review, Word } from './review.ts';
import { evidentScale, outOfTen, type Scale } from './scale.ts';

export interface RatedCorpus {
  reviews: Review[];
  scale: Scale;
  /** That of most reviews. */
  language?: string;
}

/** Each document with its sentences, also one that has an `error` and none. */
export async function* readTexts(
  paths: readonly string[],
  options: Omit<CorpusOptions, 'onDocument'>,
): AsyncGenerator<{ document: Document; sentences: CorpusSentence[] }> {
  const done: Array<{ document: Document; sentences: CorpusSentence[] }> = [];
  const open: CorpusSentence[] = [];
  const onDocument = (document: Document): void => void done.push({ document, sentences: open.splice(0) });
  // Standard input is a table: as plain text, all its reviews would pass for one.
  const { textColumn = paths.includes(STANDARD_INPUT) ? 'text' : undefined } = options;
  for await (const sentence of readCorpus(paths, { ...options, textColumn, onDocument })) {
    yield* done.splice(0);
    open.push(sentence);
  }
  yield* done;
}

export async function readCounts(paths: readonly string[], options: CorpusOptions): Promise<Counts> {
  const counts = new Counts();
  for await (const { document, sentences } of readTexts(paths, options)) {
    if (!document.error) counts.add(sentences.map(({ tokens }) => tokens));
    options.onDocument?.(document);
  }
  return counts;
}

/** A review with no rating is left out, with an `error`. One that is off the scale fails the whole. */
export async function readReviews(paths: readonly string[], options: RatingOptions): Promise<RatedCorpus> {
  const ratingNames = options.ratingColumn
    ? [options.ratingColumn]
    : ['rating', 'оценка', 'рейтинг', 'stars'];
  const itemNames = options.itemColumn ? [options.itemColumn] : ['item', 'объект'];
  const share = wordSharer();
  const read: Array<Review & { name: string; language?: string }> = [];
  let firstFault: string | undefined;
  for await (const { document, sentences } of readTexts(paths, options)) {
    const { name, metadata: values } = document;
    const [cell, item] = [ratingNames, itemNames].map((names) => cellOf({ values }, names));
    const rating = numberIn(cell);
    if (rating === undefined) {
      const cause =
        cell === undefined
          ? missingColumnMessage('rating', ratingNames, Object.keys(values))
          : `The rating ${JSON.stringify(cell)} is not a number.`;
      document.error ??= failure('invalid_input', `${name}: ${cause}`).error;
    } else if (!document.error && sentences.length > 0) {
      const words = sentences.map(({ tokens }) => tokens.map(share));
      const { language } = sentences[0];
      read.push({ name, language, sentences: words, rating, item: String(item ?? '').trim() || undefined });
    }
    firstFault ??= document.error?.message;
    options.onDocument?.(document);
  }
  if (read.length === 0) throw new HustingsError('invalid_file', firstFault ?? 'There are no reviews.');
  if (options.itemColumn && read.every(({ item }) => item === undefined)) {
    throw new HustingsError('invalid_option', `No review has a value in the column "${options.itemColumn}".`);
  }
  const scale = options.scale ?? evidentScale(read.map(({ rating }) => rating));
  const reviews = read.map(({ name, sentences, rating, item }) => ({
    sentences,
    rating: outOfTen(rating, scale, name),
    item,
  }));
  options.onNote?.(`Read ${reviews.length} reviews, rated from ${scale[0]} to ${scale[1]}.`);
  const [[language]] = [...groupBy(read, ({ language }) => language)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  return { reviews, scale, language };
}

function numberIn(cell: unknown): number | undefined {
  const written = String(cell).trim().replace(',', '.');
  return /^[-+]?\d*\.?\d+$/.test(written) ? Number(written) : undefined;
}

/** One object for all the like occurrences of a lemma, or a corpus would not fit in memory. */
function wordSharer(): (word: Word) => Word {
  const variantsOf = memoize((): Word[] => [], 300_000);
  return ({ lemma, pos, capitalised }) => {
    const variants = variantsOf(lemma);
    const known = variants.find((word) => word.pos === pos && word.capitalised === capitalised);
    return known ?? variants[variants.push({ lemma, pos, capitalised }) - 1];
  };
}
