import { listOf } from '../names/lists.ts';
import { isTagged, readingsOf } from './morphology.ts';
import { mayBeName, type Passage } from './passage.ts';
import type { Word } from './words.ts';

/**
 * Whether a form of a Russian surname names the person sought, and not a namesake of the other sex:
 * "Петровым" is a man's, "Петровой" a woman's, and "Петрова" either's.
 */
export type Likeness = 'same' | 'unclear' | 'doubtful' | 'other';

interface Guess {
  gender: 'masc' | 'femn';
  isSure: boolean;
}

export const SURNAME = /^(?:.+(?:ов|ев|ин|ын)(а|у|ым|е|ой|)|.+[сц]к(ий|ого|ому|им|ом|ая|ой|ую))$/;
/** The endings that fit both, with the case that each is for a man and for a woman. */
const EITHER: Record<string, Record<Guess['gender'], string> | undefined> = {
  а: { masc: 'gent', femn: 'nomn' },
  у: { masc: 'datv', femn: 'accs' },
};
const DATIVE_PREPOSITIONS = ['к', 'ко', 'по', 'благодаря', 'согласно', 'вопреки', 'подобно', 'навстречу'];
const FEMININE = ['ой', 'ая', 'ую'];

/** The word at `index` is a form of the `typed` name's word at `last`, which ends its surname. */
export function likenessOf(typed: Passage, last: number, passage: Passage, index: number): Likeness {
  const { words } = passage;
  const [typedEnding, ending] = [endingOf(typed.words[last]), endingOf(words[index])];
  if (typedEnding === undefined || ending === undefined || !isSurname(words, index)) return 'same';
  const sought = genderAt(typed, last, typedEnding) ?? { gender: typedEnding === 'а' ? 'femn' : 'masc' };
  const found = genderAt(passage, index, ending);
  if (!found) return 'unclear';
  if (found.gender === sought.gender) return 'same';
  // "Петрова" may have been copied from "Ивана Петрова".
  return found.isSure && typed.words[last].folded !== words[index].folded ? 'other' : 'doubtful';
}

function endingOf({ folded }: Word): string | undefined {
  const match = SURNAME.exec(folded);
  return match ? (match[1] ?? match[2]) : undefined;
}

/** Not Украина, nor the party «Родина». */
function isSurname(words: readonly Word[], index: number): boolean {
  const readings = readingsOf(words[index].folded);
  const isQuoted = words[index - 1]?.folded === '"' && words[index + 1]?.folded === '"';
  return !isQuoted && (readings.length === 0 || readings.some(({ tags }) => tags.includes('Surn')));
}

function genderAt(passage: Passage, index: number, ending: string): Guess | undefined {
  const { words } = passage;
  const cases = EITHER[ending];
  if (!cases) return { gender: FEMININE.includes(ending) ? 'femn' : 'masc', isSure: true };
  const before = words[index - 1];
  const given = genderOfGivenName(passage, index - 1, cases) ?? genderOfGivenName(passage, index + 1, cases);
  if (given) return given;
  if (ending === 'у') {
    // A man's form in -у is dative, and a woman's accusative.
    if (!hasTags(before, 'PREP')) return undefined;
    return { gender: DATIVE_PREPOSITIONS.includes(before.folded) ? 'masc' : 'femn', isSure: true };
  }
  // The woman's form in -а is nominative: it follows no preposition, belongs to no noun, and takes a verb.
  if (hasTags(before, 'PREP')) return { gender: 'masc', isSure: true };
  const isTitle = hasTags(before, 'anim', 'nomn');
  if (hasTags(before, 'NOUN') && !isTitle) return { gender: 'masc', isSure: false };
  const verb = words
    .slice(index + 1, index + 4)
    .find((word) => !hasTags(word, 'ADVB') && !hasTags(word, 'PRCL'));
  if (hasTags(verb, 'VERB', 'plur')) return { gender: 'masc', isSure: false };
  return hasTags(verb, 'VERB', 'femn') || hasTags(verb, 'VERB', '3per')
    ? { gender: 'femn', isSure: false }
    : undefined;
}

/** "Анна" is a woman's for sure. "Валентина" is a woman's, or a man's in the genitive. */
function genderOfGivenName(
  passage: Passage,
  index: number,
  cases: Record<Guess['gender'], string>,
): Guess | undefined {
  if (!mayBeName(passage, index)) return undefined;
  const word = passage.words[index];
  const names = readingsOf(word.folded).filter((one) => isTagged(one, 'Name') || isTagged(one, 'Patr'));
  // Вера and Надежда are ordinary words first.
  if (
    !hasTags(word, 'Name') &&
    !hasTags(word, 'Patr') &&
    !names.some(({ lemma }) => listOf('lookalikes').has(lemma))
  )
    return undefined;
  const genders = (['femn', 'masc'] as const).filter((gender) =>
    names.some(
      (one) => isTagged(one, 'sing', cases[gender]) && (isTagged(one, gender) || isTagged(one, 'Ms-f')),
    ),
  );
  const likeliest = genders.find((gender) => isTagged(names[0], gender)) ?? genders[0];
  return (
    likeliest && {
      gender: likeliest,
      isSure: genders.length === 1 && isTagged(readingsOf(word.folded)[0], 'anim'),
    }
  );
}

function hasTags(word: Word | undefined, ...wanted: string[]): boolean {
  return isTagged(word && readingsOf(word.folded)[0], ...wanted);
}
