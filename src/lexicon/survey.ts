import type { Failure } from '../analyzer/types.ts';
import { HustingsError } from '../errors.ts';
import { Contexts } from './contexts.ts';
import { type CorpusOptions, readCorpus } from './corpus.ts';
import type { Lemmatizer } from './lemmatizer.ts';
import { type Lemma, WordIndex } from './word-index.ts';

/** A document that was left out, and why. */
export type Unread = { document: string } & Failure['error'];

/** All that induction needs of a corpus. */
export interface Survey {
  index: WordIndex;
  lemmatizer: Lemmatizer;
  /** Empty unless asked for. */
  contexts: Contexts;
  unread: Unread[];
}

const [LEAST_WORDS, LEAST_LEMMAS] = [1000, 10];
/** The thesis kept lemmas of 150 of its 80,000 articles. Ours must be seen this often, and once in a million words. */
const LEAST_COUNT = 3;

/** Reads a corpus once. A lexicon has one language: that of most of the words. */
export async function surveyCorpus(
  paths: readonly string[],
  options: CorpusOptions,
  withContexts = false,
): Promise<Survey> {
  const unread: Unread[] = [];
  const onDocument: CorpusOptions['onDocument'] = (document) => {
    if (document.error) unread.push({ document: document.name, ...document.error });
    options.onDocument?.(document);
  };
  const parts = new Map<string | undefined, Omit<Survey, 'unread'> & { names: Set<string> }>();
  for await (const sentence of readCorpus(paths, { ...options, onDocument })) {
    const { language, lemmatizer } = sentence;
    const part = parts.get(language) ?? {
      index: new WordIndex(language),
      lemmatizer,
      contexts: new Contexts(),
      names: new Set(),
    };
    parts.set(language, part);
    part.index.add(sentence);
    part.names.add(sentence.document.name);
    if (withContexts) part.contexts.add(sentence);
  }
  const [{ index, lemmatizer, contexts }, ...others] = [...parts.values()].sort(
    (a, b) => b.index.words - a.index.words,
  );
  for (const other of others) {
    const message = `The text is in "${other.index.language}", and most of the corpus in "${index.language}". Choose with --language.`;
    for (const document of other.names) unread.push({ document, code: 'unsupported_language', message });
  }
  return { index, lemmatizer, contexts, unread };
}

/** The lemmas that are seen often enough to be scored, commonest first. Refuses a corpus that has too few. */
export function vocabularyOf(index: WordIndex, minCount = leastCountOf(index)): Lemma[] {
  const vocabulary = [...index.lemmas.values()].filter(
    ({ word, count }) => count >= minCount && /^\p{L}./u.test(word),
  );
  if (index.words >= LEAST_WORDS && vocabulary.length >= LEAST_LEMMAS)
    return vocabulary.sort((a, b) => b.count - a.count);
  const has = `${index.words.toLocaleString('en')} words, and ${vocabulary.length} lemmas seen ${minCount} times or more`;
  const needs = `${LEAST_WORDS.toLocaleString('en')} and ${LEAST_LEMMAS}`;
  throw new HustingsError(
    'too_little_data',
    `The corpus is too small: it has ${has}. Induction needs at least ${needs}.`,
  );
}

export function leastCountOf({ words }: WordIndex): number {
  return Math.max(LEAST_COUNT, Math.round(words / 1e6));
}
