import { readingsOf } from './morphology.ts';
import type { Word } from './words.ts';

/** Whose a form of a Russian surname is: "Петровым" is a man's, "Петровой" a woman's, "Петрова" either's. */
type Gender = 'masc' | 'femn';

const SURNAME = /^(?:.+(?:ов|ев|ин|ын)(а|у|ым|е|ой|)|.+[сц]к(ий|ого|ому|им|ом|ая|ой|ую))$/;
const EITHER = ['а', 'у'];
const FEMININE = ['ой', 'ая', 'ую'];

function endingOf(folded: string): string | undefined {
  const match = SURNAME.exec(folded);
  return match ? (match[1] ?? match[2]) : undefined;
}

function hasTags(word: Word | undefined, ...wanted: string[]): boolean {
  const likeliest = word && readingsOf(word.folded)[0];
  return likeliest !== undefined && wanted.every((tag) => likeliest.tags.includes(tag));
}

function genderOfGivenName(word: Word | undefined): Gender | undefined {
  if (!hasTags(word, 'Name') && !hasTags(word, 'Patr')) return undefined;
  return hasTags(word, 'femn') ? 'femn' : 'masc';
}

/** Not Украина, nor the party «Родина». */
function isSurname(words: readonly Word[], index: number): boolean {
  const readings = readingsOf(words[index].folded);
  const isQuoted = words[index - 1]?.folded === '"' && words[index + 1]?.folded === '"';
  return !isQuoted && (readings.length === 0 || readings.some(({ tags }) => tags.includes('Surn')));
}

/** The gender of a surname in a text, by its ending and its neighbours; none if it fits both. */
function genderAt(words: readonly Word[], index: number, ending: string): Gender | undefined {
  if (!EITHER.includes(ending)) return FEMININE.includes(ending) ? 'femn' : 'masc';
  const [before, after] = [words[index - 1], words[index + 1]];
  const given = genderOfGivenName(before) ?? genderOfGivenName(after);
  if (given || ending !== 'а') return given;
  // The woman's form in -а is nominative: it follows no preposition, and a verb agrees with it.
  if (hasTags(before, 'PREP') || hasTags(before, 'NOUN', 'anim', 'masc', 'gent')) return 'masc';
  const verb = words
    .slice(index + 1, index + 4)
    .find((word) => !hasTags(word, 'ADVB') && !hasTags(word, 'PRCL'));
  return hasTags(verb, 'VERB', 'femn') || (index === 0 && hasTags(verb, 'VERB', '3per')) ? 'femn' : undefined;
}

/**
 * Whether the word at `index`, a form of the surname that was typed, names that person
 * and not a namesake of the other sex.
 */
export function isSamePerson(typed: string, words: readonly Word[], index: number): 'yes' | 'no' | 'unclear' {
  const [sought, ending] = [endingOf(typed), endingOf(words[index].folded)];
  if (sought === undefined || ending === undefined || !isSurname(words, index)) return 'yes';
  const gender = genderAt(words, index, ending);
  if (gender === undefined) return 'unclear';
  if (gender === (sought === 'а' || FEMININE.includes(sought) ? 'femn' : 'masc')) return 'yes';
  // "Петрова" may have been copied from "Ивана Петрова".
  return typed === words[index].folded ? 'unclear' : 'no';
}
