import { promisify } from 'node:util';
import Az from 'az';
import { memoize } from '../memoize.ts';
import { fold } from './words.ts';

/** One way to read a Russian word form. */
export interface Reading {
  /** Folded. A verb form, participles too, leads to its infinitive. */
  lemma: string;
  /** OpenCorpora's grammemes, such as `NOUN`, `femn` and `gent`. */
  tags: readonly string[];
}

const LONGEST_WORD = 40;
const CASE_ENDINGS = 'а я у ю е ы и о ь й ом ем ой ей ою ый ий ая ую ым им ого его ому ему'.split(' ');

let loading: Promise<void> | undefined;

/** Loads the Russian dictionary, once. The other functions here need it for Russian words. */
export function loadMorphology(): Promise<void> {
  loading ??= promisify(Az.Morph.init)().then(() => {});
  return loading;
}

export function isRussian(folded: string): boolean {
  return /^[а-я]/.test(folded);
}

const tagsOf = memoize((tag) => tag.split(/[ ,]/));

/** The dictionary's readings of a folded word, likeliest first; none if the word is not in it. */
export const readingsOf: (folded: string) => readonly Reading[] = memoize(
  (folded) =>
    parsesOf(folded).map((parse) => ({
      lemma: fold((parse.normalize() || parse).toString()),
      tags: tagsOf(String(parse.tag)),
    })),
  5_000,
);

/** Every form, folded, of the word that a folded word is under one of its `readingsOf`. */
export function paradigmOf(
  folded: string,
  reading: Reading,
): Array<{ form: string } & Pick<Reading, 'tags'>> {
  const parse = parsesOf(folded).find((one) => tagsOf(String(one.tag)).join() === reading.tags.join());
  if (!parse) return [];
  return Array.from({ length: parse.formCnt }, (_, index) => {
    const inflected = parse.inflect(index);
    return { form: inflected.toString().replaceAll('ё', 'е'), tags: tagsOf(String(inflected.tag)) };
  });
}

function parsesOf(folded: string): ReturnType<typeof Az.Morph> {
  if (!isRussian(folded) || folded.length > LONGEST_WORD) return [];
  return Az.Morph(folded, { ignoreCase: true, stutter: 0, parsers: ['Dictionary'] });
}

/** Whether a reading has all these grammemes. */
export function isTagged(reading: Pick<Reading, 'tags'> | undefined, ...wanted: string[]): boolean {
  return reading !== undefined && wanted.every((tag) => reading.tags.includes(tag));
}

/** The likeliest dictionary form of a Russian word; any other word as it stands. */
export function lemmaOf(folded: string): string {
  return readingsOf(folded)[0]?.lemma ?? folded;
}

/** What a word form may be a form of. Two forms of one word share a key. */
export function keysOf(folded: string): string[] {
  if (!isRussian(folded)) return [folded, ...singularsOf(folded)];
  const readings = readingsOf(folded);
  if (readings.length > 0) return readings.map((reading) => reading.lemma);
  const endings = CASE_ENDINGS.filter((end) => folded.endsWith(end) && folded.length - end.length >= 3);
  return [folded, ...endings.map((end) => folded.slice(0, -end.length))];
}

/** The keys of a word that someone typed to look for, which is in the nominative where it can be. */
export function soughtKeysOf(folded: string): string[] {
  const nominatives = readingsOf(folded).filter((reading) => reading.tags.includes('nomn'));
  return nominatives.length > 0 ? nominatives.map((reading) => reading.lemma) : keysOf(folded);
}

function singularsOf(word: string): string[] {
  if (word.length < 4 || !/[^su]s$/.test(word)) return [];
  if (word.endsWith('ies')) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  return /(?:s|x|z|ch|sh)es$/.test(word) ? [word.slice(0, -2), word.slice(0, -1)] : [word.slice(0, -1)];
}
