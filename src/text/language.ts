import { HustingsError } from '../errors.ts';
import type { Language } from '../labels.ts';
import { loadMorphology, readingsOf } from './morphology.ts';
import { isCapitalised, type Names, type Passage } from './names.ts';
import { scriptOf } from './script.ts';

const ALPHABETS: Record<Language, RegExp> = { ru: /^\p{sc=Cyrillic}{2}/u, en: /^\p{sc=Latin}{2}/u };
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** Enough to tell a language by. */
const SAMPLE_WORDS = 60;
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
  const { text, words } = passage;
  const language = scriptOf(text.slice(0, 2000));
  if (language === undefined) throw unsupported('');
  if (stated !== undefined && stated !== language) {
    const message = `The text is not in ${LANGUAGE_NAMES.of(stated)}, the language that was asked for.`;
    throw new HustingsError('unsupported_language', message);
  }
  if (language === 'ru') await loadMorphology();

  const own = words.filter(({ folded }) => ALPHABETS[language].test(folded));
  const sample = own.filter((_, index) => index % Math.ceil(own.length / SAMPLE_WORDS) === 0);
  const unknown = sample.filter(({ folded }) => !names.isCommon(folded) && readingsOf(folded).length === 0);
  // A name says nothing of the language, unless its letters are foreign. In capitals, any word may be a name.
  const hasCase = /\p{Ll}/u.test(text);
  const foreign = unknown.filter(
    (word) => !hasCase || !isCapitalised(text, word) || (language === 'ru' && /[^а-я\d]/.test(word.folded)),
  );
  const known = sample.length - unknown.length;
  const share = known === 0 ? 0 : known / (known + foreign.length);
  if (share >= (stated ? HARDLY_KNOWN : PLAINLY_KNOWN) && 3 * known >= sample.length) return language;

  const { eld } = await import('eld/small');
  const detected = eld.detect(text.slice(0, 2000).normalize().toLowerCase());
  const isShort = sample.length <= 4;
  if (detected.language === language || detected.language === '') return language;
  if (isShort && (stated || (share >= 0.5 && foreign.every((word) => isCapitalised(text, word)))))
    return language;
  if (
    share >= MOSTLY_KNOWN &&
    detected.getScores()[language] >= 0.93 * detected.getScores()[detected.language]
  ) {
    return language;
  }
  throw unsupported(detected.isReliable() ? detected.language : '');
}

function unsupported(code: string): HustingsError {
  const seems = code ? `seems to be in ${LANGUAGE_NAMES.of(code)}` : 'seems to be in another language';
  return new HustingsError('unsupported_language', `The text ${seems}; Hustings reads Russian and English.`);
}
