import type { OwnWord } from '../rules/lexicon.ts';
import { phraseKey } from '../rules/phrases.ts';
import { scriptOf } from '../text/script.ts';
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
