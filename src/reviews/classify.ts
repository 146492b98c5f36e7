import { failure } from '../analyzer/failure.ts';
import type { Failure } from '../analyzer/types.ts';
import { checksumOf } from '../checksum.ts';
import { unreadable } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import type { CorpusOptions } from '../lexicon/corpus.ts';
import { round } from '../stats/vectors.ts';
import { gradeText } from './classifier.ts';
import type { ReviewModel } from './model.ts';
import { readTexts } from './read.ts';
import { byGrade, GRADES, type Grade } from './scale.ts';

export type ClassifyingOptions = Omit<CorpusOptions, 'language' | 'onDocument'>;

/** Only the method `best` gives probabilities. */
export type ReviewVerdict =
  { label: Grade; probabilities?: Record<Grade, number>; error?: undefined } | Failure;

export type ReviewResult = ReviewVerdict & {
  document: string;
  text: string;
  metadata: Record<string, unknown>;
};

/** One result for each document, in order. */
export async function* classifyReviews(
  paths: readonly string[],
  model: ReviewModel,
  options: ClassifyingOptions = {},
): AsyncGenerator<ReviewResult> {
  await checkLemmas(model, options.lemmas);
  for await (const { document, sentences } of readTexts(paths, { ...options, language: model.language })) {
    const { name, metadata, error } = document;
    // A row's text is still at hand, and a file's has streamed by.
    const pieces = Array.isArray(document.text) ? document.text : sentences.map(({ text }) => text);
    const row = { document: name, text: pieces.join(' '), metadata };
    if (error || sentences.length === 0) {
      yield { ...row, ...(error ? { error } : failure('no_text', 'The review has no words.')) };
      continue;
    }
    const { grade, probabilities } = gradeText(
      sentences.map(({ tokens }) => tokens),
      model,
    );
    yield {
      ...row,
      label: GRADES[grade],
      ...(probabilities && { probabilities: byGrade((_, at) => round(probabilities[at])) }),
    };
  }
}

/** With other lemmas than it learned, a model would know few words and still answer. */
async function checkLemmas(model: ReviewModel, path: string | undefined): Promise<void> {
  const given = path && (await checksumOf(path).catch((error) => Promise.reject(unreadable(path, error))));
  if (given === model.lemmas) return;
  const message = model.lemmas
    ? 'The model was trained with a table of lemmas. Give that same table with --lemmas.'
    : 'The model was trained without --lemmas, so it cannot be used with a table.';
  throw new HustingsError('mismatch', message);
}
