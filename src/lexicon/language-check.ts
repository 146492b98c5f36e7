import type { Language } from '../labels.ts';
import { commonWords } from '../shipped.ts';
import { languageOf } from '../text/language.ts';
import { Names } from '../text/names.ts';
import { passageOf } from '../text/passage.ts';
import { scriptOf } from '../text/script.ts';

const REMEMBERED_WORDS = 100_000;
const FAMILIAR_SHARE = 0.9;

/**
 * Tells the language of one document after another. A short one that is full of coined words looks foreign, and
 * those are the words that we are after. So it passes if its words are those of the documents that passed before it.
 */
export function createLanguageCheck(stated?: Language): (sample: string) => Promise<Language> {
  const names = new Names(commonWords());
  const seen = { ru: new Set<string>(), en: new Set<string>() };
  return async (sample) => {
    const passage = passageOf(sample);
    const words = passage.words.map(({ folded }) => folded).filter((word) => /^\p{L}/u.test(word));
    try {
      const language = await languageOf(passage, names, stated);
      if (seen[language].size < REMEMBERED_WORDS) for (const word of words) seen[language].add(word);
      return language;
    } catch (error) {
      const language = scriptOf(sample);
      if (language && words.filter((word) => seen[language].has(word)).length > FAMILIAR_SHARE * words.length)
        return language;
      throw error;
    }
  };
}
