import type { Pair } from '../../src/analyzer/types.ts';
import { loadCodebook } from '../../src/codebook/load.ts';
import { LANGUAGES, type Language } from '../../src/labels.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { type PoliticalRow, readAspectTable, readCorpus, readGateRows } from '../corpora.ts';

const SOURCES: Record<Language, string[]> = {
  ru: ['ru.kremlin', 'ru.news'],
  en: ['en.us-platforms', 'en.us-debates', 'en.us-state-of-the-union'],
};
const ENOUGH_SENTENCES = 60_000;
const LEADING_TERMS = 3;

export type Sample = Pair & {
  language: Language;
  /** The sentence holds a leading term of the aspect. Otherwise the aspect is drawn at random. */
  isOnTopic: boolean;
};

/** Real sentences, no two alike, in random order and by turns in each language, each with a codebook aspect. */
export async function drawPairs(): Promise<Sample[]> {
  const [english, russian] = [await drawIn('en'), await drawIn('ru')];
  const turns = Array.from({ length: Math.max(english.length, russian.length) }, (_, at) => [
    english[at],
    russian[at],
  ]);
  return turns.flat().filter(Boolean);
}

/** The default codebook's ids, and then free topics that no network was trained on, half in each language. */
export function drawAspects(count: number): string[] {
  const codes = Object.keys(readAspectTable());
  const topics = LANGUAGES.flatMap((language) => {
    const rows = readGateRows<PoliticalRow>(`political-aspects/${language}.real.train`);
    const own = new Set(rows.flatMap(({ topics = [] }) => topics.map(({ aspect }) => aspect)));
    return [...own].slice(0, (count - codes.length) / LANGUAGES.length);
  });
  if (codes.length + topics.length < count) throw new Error(`The corpora have only ${topics.length} topics.`);
  return [...codes, ...topics];
}

async function drawIn(language: Language): Promise<Sample[]> {
  const random = seededRandom(7);
  const texts = new Set<string>();
  for (const { text } of SOURCES[language].flatMap((name) => readCorpus<{ text: string }>(`raw/${name}`))) {
    for (const { start, end } of await splitSentences(text)) {
      if (end - start >= 40 && end - start <= 500) texts.add(text.slice(start, end));
    }
    if (texts.size > ENOUGH_SENTENCES) break;
  }
  const aspects = (await loadCodebook()).aspects.map(({ name, terms }) => {
    const own = terms.filter((term) => /[а-я]/i.test(term) === (language === 'ru')).slice(0, LEADING_TERMS);
    return {
      name: name[language],
      stems: own.map((term) => ` ${language === 'ru' ? term.replace(/.$/, '') : term}`),
    };
  });
  const shuffled = [...texts].map((text) => ({ text, order: random() })).sort((a, b) => a.order - b.order);
  return shuffled.map(({ text }) => {
    const topic = aspects.find(({ stems }) => stems.some((stem) => text.includes(stem)));
    const { name } = topic ?? aspects[Math.floor(random() * aspects.length)];
    return { text, aspect: name, language, isOnTopic: topic !== undefined };
  });
}
