/** Declines Russian names by their endings, so that one need not be in the dictionary. */
import { memoize } from '../memoize.ts';

export const CASES = ['nomn', 'gent', 'datv', 'accs', 'ablt', 'loct'] as const;

export const SEXES = ['masc', 'femn'] as const;

export type Sex = (typeof SEXES)[number];

/** What the stem ends in, whose name it is if not either's, and the endings in the order of `CASES`. */
const TABLE: ReadonlyArray<[RegExp, Sex | undefined, string]> = [
  [/.(?:ов|ев|ин|ын)$/, 'masc', '- а у а ым/ом е'],
  [/.(?:ов|ев|ин|ын)$/, 'femn', 'а ой ой у ой/ою ой'],
  [/..[кгх]$/, 'masc', 'ий ого ому ого им ом'],
  [/..[кгхжш]$/, 'masc', 'ой ого ому ого им ом'],
  [/.(?:[жшчщ]|[^аеиоуыэюя]н)$/, 'masc', 'ий его ему его им ем'],
  [/...$/, 'masc', 'ый ого ому ого ым ом'],
  [/...$/, 'masc', 'ой ого ому ого ым ом'],
  [/.[жшчщ]$/, 'femn', 'ая ей/ой ей/ой ую ей/ой ей/ой'],
  [/..н$/, 'femn', 'яя ей ей юю ей ей'],
  [/..$/, 'femn', 'ая ой ой ую ой/ою ой'],
  [/.[кгх]$/, undefined, 'а и е у ой е'],
  [/.[жшчщ]$/, undefined, 'а и е у ей/ой е'],
  [/.[^аеиоуыэюя]$/, undefined, 'а ы е у ой/ей е'],
  [/.и$/, undefined, 'я и и ю ей и'],
  [/..$/, undefined, 'я и е ю ей е'],
  [/.и$/, 'masc', 'й я ю я ем и'],
  [/.[аеоуэюя]$/, 'masc', 'й я ю я ем е'],
  [/..$/, 'masc', 'ь я ю я ем е'],
  [/..[^аеиоуыэюя]$/, 'masc', 'ец ца/еца цу/ецу ца/еца цом/цем/ецом це/еце'],
  [/..[^аеиоуыэюя]$/, 'masc', 'ок ка/ока ку/оку ка/ока ком/оком ке/оке'],
  [/.[жшчщц]$/, 'masc', '- а у а ем/ом е'],
  [/(?<![иы]х)(?<=.[бвгдзклмнпрстфх])$/, 'masc', '- а у а ом е'],
];

const PARADIGMS = TABLE.map(([stem, sex, row]) => ({
  stem,
  sex,
  endings: row.split(' ').map((cell) => cell.replace('-', '').split('/')),
}));

/** A folded name's forms in each of the `CASES`, the usual spelling first. */
export function decline(name: string, sex: Sex): string[][] {
  for (const paradigm of PARADIGMS) {
    const stem = stemOf(name, paradigm.endings[0][0], paradigm.stem);
    if (stem !== undefined && (paradigm.sex ?? sex) === sex)
      return paradigm.endings.map((variants) => variants.map((ending) => stem + ending));
  }
  return CASES.map(() => [name]);
}

/** The names that a folded word may be a form of, itself among them. */
export const nominativesOf: (form: string) => readonly string[] = memoize((form) => {
  const found = PARADIGMS.flatMap(({ stem, endings }) =>
    endings.flat().flatMap((ending) => stemOf(form, ending, stem)?.concat(endings[0][0]) ?? []),
  );
  return [...new Set([form, ...found])];
}, 1000);

function stemOf(word: string, ending: string, shape: RegExp): string | undefined {
  const stem = word.slice(0, word.length - ending.length);
  return word.endsWith(ending) && shape.test(stem) ? stem : undefined;
}
