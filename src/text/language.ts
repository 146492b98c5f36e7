import { readFileSync } from 'node:fs';
import { HustingsError } from '../errors.ts';
import type { Language } from '../labels.ts';
import { listOf } from '../names/lists.ts';
import { shippedPath } from '../shipped.ts';
import { loadMorphology, readingsOf } from './morphology.ts';
import type { Names } from './names.ts';
import { isCapitalised, type Passage } from './passage.ts';
import { scriptOf } from './script.ts';
import { fold } from './words.ts';

const ALPHABETS: Record<Language, RegExp> = { ru: /^\p{sc=Cyrillic}{2}/u, en: /^\p{sc=Latin}{2}/u };
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

const GIVEAWAYS = new Set(
  readFileSync(shippedPath('rules/foreign-words.txt'), 'utf8').replace(/#.*/, '').split(/\s+/).map(fold),
);

/** Enough to tell a language by. */
const [SAMPLE_WORDS, SAMPLE_CHARACTERS] = [60, 2000];
/** The detector is unsure of this few. */
const SLOGAN_WORDS = 4;
/** A language whose score is this near the detector's best is still plausible. */
const RUNNER_UP = 0.93;
/** With this share of its words in the dictionary, a text needs no second opinion. */
const PLAINLY_KNOWN = 0.85;
/** With less than this share, a text is foreign unless the detector recognises it. */
const MOSTLY_KNOWN = 0.7;
/** With less than this share, not even the user's word is taken for it. */
const HARDLY_KNOWN = 0.4;

/**
 * The language of a text, or an `unsupported_language` error. The alphabet proposes Russian or English,
 * and the dictionary confirms it; `eld`, which is unsure of slogans, is asked only when that fails.
 */
export async function languageOf(passage: Passage, names: Names, stated?: Language): Promise<Language> {
  const { text } = passage;
  const language = scriptOf(text.slice(0, SAMPLE_CHARACTERS));
  if (language === undefined) throw unsupported('');
  if (stated !== undefined && stated !== language) {
    const message = `The text is not in ${LANGUAGE_NAMES.of(stated)}, the language that was asked for.`;
    throw new HustingsError('unsupported_language', message);
  }
  if (language === 'ru') await loadMorphology();

  const { size, known, foreign, giveaways, mayBeNames, isHeading } = tally(passage, language, names);
  const share = known === 0 ? 0 : known / (known + foreign);
  const isGivenAway = giveaways > 0 && 3 * giveaways >= size;
  const isPlain = stated ? share >= HARDLY_KNOWN : share >= PLAINLY_KNOWN && giveaways === 0;
  if (isPlain && 3 * known >= size) return language;
  if (size <= SLOGAN_WORDS && (stated || isHeading)) return language;

  const { eld } = await import('eld/extrasmall');
  const detected = eld.detect(text.slice(0, SAMPLE_CHARACTERS).normalize().toLowerCase());
  const scores = detected.getScores();
  const isPlausible =
    [language, ''].includes(detected.language) ||
    (share >= MOSTLY_KNOWN &&
      10 * giveaways < size &&
      scores[language] >= RUNNER_UP * scores[detected.language]) ||
    (size <= SLOGAN_WORDS && known > 0 && known + mayBeNames === size);
  if (isPlausible && !isGivenAway) return language;
  throw unsupported(detected.isReliable() && detected.language !== language ? detected.language : '');
}

/** Counts a sample of the words that are in the language's alphabet. */
function tally(
  { text, words, hasCase }: Passage,
  language: Language,
  names: Names,
): Record<'size' | 'known' | 'foreign' | 'giveaways' | 'mayBeNames', number> & { isHeading: boolean } {
  const own = words.filter(({ folded }) => ALPHABETS[language].test(folded));
  const sample = own.filter((_, index) => index % Math.ceil(own.length / SAMPLE_WORDS) === 0);
  const isKnown = (folded: string): boolean =>
    !GIVEAWAYS.has(folded) && (names.isCommon(folded) || readingsOf(folded).length > 0);
  const unknown = sample.filter(({ folded }) => !isKnown(folded));
  const giveaways = unknown.filter(
    (word) => GIVEAWAYS.has(word.folded) || (language === 'ru' && /[^а-яa-z\d]/.test(word.folded)),
  );
  // A name says nothing of the language. In a text in capitals, names cannot be told.
  const mayBeNames = unknown.filter((word) => isCapitalised(text, word) && !giveaways.includes(word)).length;
  const foreign = unknown.length - (hasCase ? mayBeNames : 0);
  return {
    size: sample.length,
    known: sample.length - unknown.length,
    foreign,
    giveaways: giveaways.length,
    mayBeNames,
    // "Vietnam, August 1964" and "VII." have no ordinary word to go by.
    isHeading:
      sample.length > 0 &&
      sample.every(({ folded }) => listOf('readable').has(folded) || /^[ivx]+$/.test(folded)),
  };
}

function unsupported(code: string): HustingsError {
  const seems = code ? `seems to be in ${LANGUAGE_NAMES.of(code)}` : 'seems to be in another language';
  return new HustingsError('unsupported_language', `The text ${seems}; Hustings reads Russian and English.`);
}
