import { readingsOfToken } from './features.ts';
import type { Token } from './token.ts';

export type Tags = Pick<Token, 'pos' | 'feats'>;

/**
 * For each class of words, what replaces an ending: `"ies": "y"`. The longest ending that fits wins.
 * One that begins with `WHOLE` is a whole word, and only those overrule the dictionary.
 */
export type LemmaRules = Record<string, Record<string, string>>;

export const WHOLE = '^';
export const LONGEST_ENDING = 7;

/** OpenCorpora's grammemes for the values of Universal Dependencies. A part of speech counts most. */
const GRAMMEMES: Readonly<Record<string, string>> = {
  NOUN: 'NOUN',
  PROPN: 'NOUN',
  VERB: 'VERB INFN PRTF PRTS GRND',
  AUX: 'VERB INFN GRND',
  ADJ: 'ADJF ADJS COMP',
  DET: 'ADJF',
  PRON: 'NPRO Apro',
  ADV: 'ADVB PRED',
  NUM: 'NUMR',
  ADP: 'PREP',
  CCONJ: 'CONJ',
  SCONJ: 'CONJ',
  PART: 'PRCL',
  INTJ: 'INTJ',
  'Case=Nom': 'nomn',
  'Case=Gen': 'gent gen2',
  'Case=Dat': 'datv',
  'Case=Acc': 'accs',
  'Case=Ins': 'ablt',
  'Case=Loc': 'loct loc2',
  'Number=Sing': 'sing',
  'Number=Plur': 'plur',
  'Gender=Masc': 'masc',
  'Gender=Fem': 'femn',
  'Gender=Neut': 'neut',
  'Animacy=Anim': 'anim',
  'Animacy=Inan': 'inan',
  'Aspect=Perf': 'perf',
  'Aspect=Imp': 'impf',
  'Mood=Imp': 'impr',
};
const WEIGHT_OF_POS = 4;

/** The lemmas of the dictionary's readings that agree best with the tags, likeliest first. */
export function dictionaryLemmas(key: string, { pos, feats }: Tags): string[] {
  const readings = readingsOfToken(key);
  if (readings.every(({ lemma }) => lemma === readings[0].lemma))
    return readings.slice(0, 1).map(({ lemma }) => lemma);
  const values = Object.entries(feats).map(([name, value]) => `${name}=${value}`);
  const scores = readings.map(({ tags }) => {
    const agrees = (value: string): boolean => GRAMMEMES[value]?.split(' ').some((tag) => tags.includes(tag));
    return (agrees(pos) ? WEIGHT_OF_POS : 0) + values.filter(agrees).length;
  });
  const best = Math.max(...scores);
  return [...new Set(readings.filter((_, index) => scores[index] === best).map(({ lemma }) => lemma))];
}

/** Words of one class lose their endings alike: "saw" is "see" in the past, and "saw" in the present. */
export function classOf({ pos, feats }: Tags): string {
  const inflection: Record<string, string | undefined> = {
    NOUN: feats.Number,
    PROPN: feats.Case ?? feats.Number,
    // English present participles are spelled as gerunds.
    VERB: feats.Tense === 'Past' ? 'Past' : feats.VerbForm?.replace('Part', 'Ger'),
    ADJ: feats.Degree,
  };
  return inflection[pos] ? `${pos} ${inflection[pos]}` : pos;
}

/** The folded dictionary form of a token, from its folded spelling and its tags. */
export function lemmatise(key: string, tags: Tags, rules: LemmaRules): string {
  const endings = rules[classOf(tags)] ?? {};
  if (Object.hasOwn(endings, WHOLE + key)) return endings[WHOLE + key];
  return dictionaryLemmas(key, tags)[0] ?? replaceEnding(key, endings);
}

export function replaceEnding(key: string, endings: Readonly<Record<string, string>>): string {
  // At least two letters stay.
  for (let at = Math.max(2, key.length - LONGEST_ENDING); at < key.length; at++) {
    if (Object.hasOwn(endings, key.slice(at))) return key.slice(0, at) + endings[key.slice(at)];
  }
  return key;
}
