import type { Language } from '../labels.ts';
import { memoize } from '../memoize.ts';
import { isRussian, type Reading, readingsOf } from '../text/morphology.ts';
import { HIDDEN, type Segment } from './segments.ts';

/** Whose conventions a tree follows: those of a language's treebanks, or those of the teacher in training. */
export type Style = Language | 'teacher';

/** How many features a token may have: the style, its spacing, then its spelling's. */
export const SLOTS = 22;
const SPELLING_SLOTS = SLOTS - 2;

const LONGEST_KEY = 30;
const CASE = /^(?:nomn|gent|gen2|datv|accs|ablt|loct|loc2|voct)$/;
const NUMBER_OR_GENDER = /^(?:plur|masc|femn|neut)$/;
const TELLING_GRAMMEME =
  /^(?:Name|Surn|Patr|Geox|Orgn|Abbr|Apro|Anum|Prnt|anim|tran|intr|pssv|impr|perf|\dper)$/;
/** The typewriter's and the scraper's ways to write a quotation mark or a dash. */
const STAND_INS: ReadonlyArray<[RegExp, string]> = [
  [/^(?:''|(?:&#39;){2}|&quot;)$/, '"'],
  [/^-{2,3}$/, '-'],
];

/** A Russian token's readings. A compound that the dictionary lacks is read by its last part. */
export function readingsOfToken(key: string): readonly Reading[] {
  const whole = readingsOf(key);
  const cut = key.lastIndexOf('-') + 1;
  if (whole.length > 0 || cut === 0 || !isRussian(key)) return whole;
  return readingsOf(key.slice(cut)).map(({ lemma, tags }) => ({ lemma: key.slice(0, cut) + lemma, tags }));
}

function dictionaryFeatures(key: string): string[] {
  const readings = readingsOfToken(key);
  if (readings.length === 0) return isRussian(key) ? ['unlisted'] : [];
  const features = new Set([`lemma ${readings[0].lemma}`, `likeliest ${readings[0].tags[0]}`]);
  for (const { tags } of readings) {
    features.add(`may ${tags[0]}`);
    const grammaticalCase = tags.find((tag) => CASE.test(tag)) ?? '';
    const agreement = tags.findLast((tag) => NUMBER_OR_GENDER.test(tag)) ?? '';
    features.add(`form ${grammaticalCase} ${agreement}`);
  }
  for (const tag of readings.flatMap(({ tags }) => tags)) {
    if (TELLING_GRAMMEME.test(tag)) features.add(`may ${tag}`);
  }
  return [...features];
}

/** What a token's folded spelling tells, most useful first. */
function spellingFeatures(key: string): string[] {
  if (key === HIDDEN) return ['hidden'];
  const plain = STAND_INS.find(([pattern]) => pattern.test(key))?.[1] ?? key.replace(/\d/g, '0');
  const shape = plain
    .replace(/[a-z]+/g, 'a')
    .replace(/[а-я]+/g, 'я')
    .replace(/(.)\1+/g, '$1');
  const endings = [2, 3].filter((length) => key.length > length).map((length) => key.slice(-length));
  return [
    `word ${plain}`,
    `shape ${shape}`,
    ...endings.map((ending) => `ending ${ending}`),
    ...dictionaryFeatures(key),
  ];
}

/**
 * Gives the tokens of a sentence what the encoder's states lack or blur, as `SLOTS` numbers a token.
 * Letter case is not among them: it hardly helps, and without it capitals cannot change a tree.
 */
export class Features {
  readonly #idOf: (feature: string) => number;
  readonly #idsOfSpelling: (key: string) => number[];

  /** `idOf` numbers a feature from 1, and gives 0 for one that the parser does not know. */
  constructor(idOf: (feature: string) => number) {
    this.#idOf = idOf;
    this.#idsOfSpelling = memoize((key) => spellingFeatures(key).slice(0, SPELLING_SLOTS).map(idOf));
  }

  of(segments: readonly Segment[], style: Style): Int32Array {
    const ids = new Int32Array(segments.length * SLOTS);
    const styleId = this.#idOf(`style ${style}`);
    segments.forEach(({ key, spaced }, index) => {
      const before = spaced ? 'apart' : 'joined';
      const after = segments[index + 1]?.spaced === false ? 'joined' : 'apart';
      const spelling = this.#idsOfSpelling(key.slice(-LONGEST_KEY));
      ids.set([styleId, this.#idOf(`${before} ${after}`), ...spelling], index * SLOTS);
    });
    return ids;
  }
}
