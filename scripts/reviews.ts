import { join } from 'node:path';
import { memoize } from '../src/memoize.ts';
import type { Contrasts } from '../src/reviews/counts.ts';
import { readCounts, readReviews } from '../src/reviews/read.ts';
import { readOpinionLabels } from '../src/reviews/word-lists.ts';
import { shippedPath } from '../src/shipped.ts';
import { CORPORA } from './corpora.ts';

const RUSSIAN = { language: 'ru' };

const pathsOf = (name: string): string[] => [join(CORPORA, `${name}.jsonl.gz`)];
const countsOf = memoize((name) => readCounts(pathsOf(name), RUSSIAN));

/** `ru.films` or `ru.books`, lemmatised once. */
export const russianReviews = memoize(
  async (name) => (await readReviews(pathsOf(`reviews/${name}`), RUSSIAN)).reviews,
);

export async function russianContrasts(): Promise<Contrasts> {
  return { descriptions: await countsOf('reviews/ru.descriptions'), news: await countsOf('raw/ru.news') };
}

export function modelLabels(): Promise<Map<string, boolean>> {
  return readOpinionLabels(shippedPath('data/opinion-words/ru.tsv'));
}
