import type { OwnWord } from '../rules/lexicon.ts';
import { phraseKey } from '../rules/phrases.ts';
import { loadMorphology } from '../text/morphology.ts';
import { scriptOf } from '../text/script.ts';
import { guessForms } from './coined.ts';
import type { LexiconEntry } from './read-lexicon.ts';
import { labelOfScore } from './scale.ts';

/** What a lexicon tells the rules. An induced `neutral` only means that the corpus did not tell, so it is left out. */
export function ownWordsOf(entries: readonly LexiconEntry[]): OwnWord[] {
  return entries.flatMap(({ word, label, score }) => {
    const isInduced = score !== undefined && label === labelOfScore(score);
    if (label === 'both' || (isInduced && label === 'neutral')) return [];
    return { key: phraseKey(word), tone: label, language: scriptOf(word), isInduced };
  });
}

/** The parser guesses a coined word's lemma in its own way, so the rules need all its forms. */
export async function coinedFormsOf(words: readonly OwnWord[]): Promise<OwnWord[]> {
  await loadMorphology();
  const listed = new Set(words.map(({ key }) => key));
  const forms = words.flatMap((word) => guessForms(word.key).map((key) => ({ ...word, key })));
  return forms.filter(({ key }) => !listed.has(key));
}
