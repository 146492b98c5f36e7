import Az from 'az';
import { type Reading, readingsOf } from '../text/morphology.ts';
import { fold } from '../text/words.ts';

/** A Russian word that the dictionary lacks inflects like the known words that end as it does. */
function parsesOf(key: string): ReturnType<typeof Az.Morph> {
  const isCoined = /^[а-я]{4,40}$/.test(key) && readingsOf(key).length === 0;
  return isCoined ? Az.Morph(key, { parsers: ['SuffixKnown'] }) : [];
}

export function guessReading(key: string): Reading {
  const [parse] = parsesOf(key);
  if (!parse) return { lemma: key, tags: [] };
  return { lemma: fold(String(parse.normalize() || parse)), tags: String(parse.tag).split(/[ ,]/) };
}

/** The other forms of a coined lemma, less those that spell a known word. None for any other word. */
export function guessForms(lemma: string): string[] {
  const parse = parsesOf(lemma).find((parse) => fold(String(parse.normalize())) === lemma);
  const forms = Array.from({ length: parse?.formCnt ?? 0 }, (_, form) => fold(String(parse?.inflect(form))));
  return [...new Set(forms)].filter((form) => form !== lemma && readingsOf(form).length === 0);
}
