import { readFileSync } from 'node:fs';
import { shippedPath } from '../shipped.ts';
import { isRussian, isTagged, keysOf, type Reading, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { SURNAME } from '../text/namesakes.ts';
import { isListed, listOf } from './lists.ts';

export type WordKind =
  /** Only ever a person's name. */
  | 'name'
  /** In no dictionary: a name if it has a capital. */
  | 'unknown'
  /** A name, and a word or a place too: Brown, Волков, Киров. */
  | 'lookalike'
  /** A place, a body or a programme. */
  | 'readable'
  /** In a dictionary, but not in everyday use. */
  | 'rare'
  | 'ordinary';

const PERSONAL = ['Name', 'Surn', 'Patr'];
const IMPERSONAL = ['Geox', 'Orgn', 'Trad', 'Abbr'];
/** How Russian compounds the names of bodies and towns. */
const RUSSIAN_BODY =
  /^(?:рос|мин|гос|евро|мос|спец).{3}|банк|надзор|нефт|газ|строй|пром|энерго|(?:ск|град|бург|стан)(?:а|е|у|ом)?$/;

let rareEnglish: ReadonlySet<string> | undefined;

export function kindOf(folded: string, names: Names): WordKind {
  if (!/^\p{L}{2,}$/u.test(folded)) return 'ordinary';
  if (isListed(folded, 'surnames')) return 'name';
  if (names.isLookalike(folded)) return 'lookalike';
  if (isListed(folded, 'subjects', 'readable')) return 'readable';
  return isRussian(folded) ? russianKind(folded, names) : englishKind(folded, names);
}

function englishKind(folded: string, names: Names): WordKind {
  const keys = keysOf(folded);
  if (listOf('given').has(folded)) return names.isCommon(folded) ? 'ordinary' : 'name';
  if (keys.some((key) => names.isCommon(key)) || isListed(folded, 'bodies', 'titles', 'courtesies'))
    return 'ordinary';
  rareEnglish ??= new Set(readFileSync(shippedPath('rules/en/rare-words.txt'), 'utf8').split('\n'));
  if (rareEnglish.has(capitalised(folded))) return 'lookalike';
  return keys.some((key) => rareEnglish?.has(capitalised(key)) || rareEnglish?.has(key)) ? 'rare' : 'unknown';
}

function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

function russianKind(folded: string, names: Names): WordKind {
  const readings = readingsOf(folded);
  const isWord = readings.length > 0 && !readings.some(hasAny([...PERSONAL, ...IMPERSONAL]));
  // Any genitive plural may be a surname too: Хомутов.
  if (isWord && /..(?:[ое]в|ин)$/.test(folded) && !readings.some(hasAny(['nomn']))) return 'lookalike';
  if (names.isCommon(folded) || isListed(folded, 'bodies', 'titles')) return 'ordinary';
  if (readings.length === 0)
    return RUSSIAN_BODY.test(folded) && !SURNAME.test(folded) ? 'readable' : 'unknown';
  const [isPerson, isOther] = [PERSONAL, IMPERSONAL].map((tags) => readings.some(hasAny(tags)));
  // Барак is a given name and a hut.
  const isThing = !readings.some(hasAny(['Surn'])) && readings.some((one) => isTagged(one, 'NOUN', 'inan'));
  if (isPerson) return isOther || isThing ? 'lookalike' : 'name';
  return isOther ? 'readable' : 'rare';
}

function hasAny(wanted: readonly string[]): (reading: Reading) => boolean {
  return ({ tags }) => wanted.some((tag) => tags.includes(tag));
}

/** Whether the dictionary knows the word as a place's name, whatever else it may be. */
export function mayBePlace(folded: string): boolean {
  return readingsOf(folded).some(hasAny(IMPERSONAL));
}

const COINED_ENGLISH =
  /^(?:over|under|non|anti|inter|multi).{5}|(?:[st]ion|ment|ness|ity|ities|is[mt]|ous|able|less|ful|ical|ally|i[sz]e|wide|...ed|...ing)s?$/;
const COINED_RUSSIAN =
  /(?:(?:[аяе]ни|[иа]ци)(?:[еяюий]|е[мй]|я[мх]|ями)|ост(?:[ьи]|ей|ью)|(?:н|м|щ|ческ)(?:[ыи][ехйм]|[ыи]ми|ое|ого|ому|ая|ую)|[ая](?:ми|х)|[еи]рован.?|ть|ся|сь)$/;

/** Whether an `unknown` word is built like a name, and not like an abbreviation or a new ordinary word. */
export function looksLikeName(folded: string): boolean {
  if (!isRussian(folded)) return folded.length > 3 && /[aeiouy]/.test(folded) && !COINED_ENGLISH.test(folded);
  return SURNAME.test(folded) || (folded.length > 4 && folded.length < 13 && !COINED_RUSSIAN.test(folded));
}
