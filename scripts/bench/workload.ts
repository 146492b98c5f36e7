import type { Pair } from '../../src/analyzer/types.ts';
import type { Language } from '../../src/labels.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { readAspectTable, readCorpus } from '../corpora.ts';

const SOURCES: Record<Language, string[]> = {
  ru: ['ru.kremlin', 'ru.news'],
  en: ['en.us-platforms', 'en.us-debates', 'en.us-state-of-the-union'],
};

export type Sample = Pair & { language: Language };

/** Real sentences, no two alike, half in each language as far as the English lasts, each with a codebook aspect. */
export async function drawPairs(count: number): Promise<Sample[]> {
  const random = seededRandom(7);
  const aspects = Object.values(readAspectTable());
  const draw = async (language: Language, most: number): Promise<Array<Sample & { order: number }>> => {
    const texts = new Set<string>();
    for (const { text } of SOURCES[language].flatMap((name) => readCorpus<{ text: string }>(`raw/${name}`))) {
      for (const { start, end } of await splitSentences(text)) {
        if (end - start >= 40 && end - start <= 500) texts.add(text.slice(start, end));
      }
      if (texts.size > 60_000) break;
    }
    const all = [...texts]
      .map((text) => ({ text, language, order: random() }))
      .sort((a, b) => a.order - b.order);
    return all.slice(0, most).map((row, rank) => ({
      ...row,
      order: rank,
      aspect: aspects[Math.floor(random() * aspects.length)][language],
    }));
  };
  const english = await draw('en', count / 2);
  const russian = await draw('ru', count - english.length);
  return [...english, ...russian].sort((a, b) => a.order - b.order).map(({ order, ...pair }) => pair);
}
