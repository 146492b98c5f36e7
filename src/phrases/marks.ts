import { createLemmatizer, tokensByTable } from '../lexicon/lemmatizer.ts';
import type { LemmaToken } from '../lexicon/token.ts';
import { PhraseFinder } from '../rules/phrases.ts';
import type { Span } from '../text/words.ts';
import { keyIn, type Shift, type Words } from './words.ts';

/** A token, or the tokens of one listed phrase, and what the lists say of it. */
export interface Mark extends Span {
  /** As the user wrote it. */
  text: string;
  tokens: LemmaToken[];
  sign: number;
  /** With the sign. 1 or −1, unless the lexicon has scores. */
  score: number;
  shift?: Shift;
}

/** Cuts a phrase into marks. A word is looked up as written and then by its lemma, and the longest entry wins. */
export async function createMarker(words: Words): Promise<(text: string) => Mark[]> {
  const { signs, shifts, lemmas, language } = words;
  const tokensOf = lemmas ? tokensByTable(lemmas) : (await createLemmatizer({ language })).tokens;
  const [keyOf, phrases] = [keyIn(words), new PhraseFinder()];
  for (const key of [...signs.keys(), ...shifts.keys()]) phrases.add(key);

  return (text) => {
    const all = tokensOf(text);
    const spellings = all.map(({ form, lemma }) => [keyOf(form), keyOf(lemma)]);
    const marks: Mark[] = [];
    for (let first = 0; first < all.length; first++) {
      const phrase = phrases.startingAt(first, spellings).at(-1);
      const [keys, last] = phrase ? [[phrase.key], phrase.last] : [spellings[first], first];
      const [{ start }, { end }] = [all[first], all[last]];
      const score = lookUp(signs, keys) ?? 0;
      marks.push({
        start,
        end,
        text: text.slice(start, end),
        tokens: all.slice(first, last + 1),
        sign: Math.sign(score),
        score,
        shift: lookUp(shifts, keys),
      });
      first = last;
    }
    return marks;
  };
}

function lookUp<T>(list: ReadonlyMap<string, T>, keys: readonly string[]): T | undefined {
  return keys.map((key) => list.get(key)).find((value) => value !== undefined);
}

export function flips({ shift }: Mark): boolean {
  return shift === 'negation' || shift === 'negator';
}
