import { isRussian, isTagged, keysOf, paradigmOf, readingsOf } from '../text/morphology.ts';
import { SURNAME } from '../text/namesakes.ts';
import { CASES, decline, nominativesOf, SEXES, type Sex } from './declension.ts';
import { isListed } from './lists.ts';

/** The forms that a word of a name takes. Its number stays: «Новые люди» are not "новый человек". */
export function formsOf(folded: string, sex?: Sex): Set<string> {
  if (!isRussian(folded)) return new Set(englishForms(folded));
  const readings = readingsOf(folded);
  const nominatives = readings.filter((reading) => isTagged(reading, 'nomn'));
  const isWord = nominatives.length > 0 && !readings.some((reading) => isTagged(reading, 'Surn'));
  const [, ending, adjectival] = SURNAME.exec(folded) ?? [];
  // A namesake of the other sex is found too, and told apart by the words around.
  if (!isWord && ending !== undefined) return new Set(bothOf(folded, ending, ['', 'а']));
  if (!isWord && adjectival !== undefined) return new Set(bothOf(folded, adjectival, ['ий', 'ой', 'ая']));
  // A word of unknown case may have been copied from a text.
  const bases = nominatives.length > 0 || sex ? [folded] : nominativesOf(folded);
  const ruled = bases.flatMap((base) => (sex ? [sex] : SEXES).flatMap((one) => decline(base, one).flat()));
  if (sex === 'femn') return new Set(ruled);
  // The dictionary knows that Заяц gives Зайца.
  const listed = (nominatives.length > 0 || sex ? nominatives : readings).flatMap((reading) => {
    // One of «единороссы» stands for them all.
    const other = !isTagged(reading, 'plur') ? 'plur' : isListed(folded, 'groups') ? '' : 'sing';
    return paradigmOf(folded, reading).flatMap((form) =>
      isTagged(form, other) || (sex && !isTagged(form, sex, 'sing')) ? [] : form.form,
    );
  });
  return new Set([...ruled, ...listed]);
}

/** A folded word of a person's name in each of the `CASES`. The dictionary knows that Павел gives Павла. */
export function casesOf(name: string, sex: Sex): string[][] {
  const given = readingsOf(name).find((reading) => isTagged(reading, 'Name', 'nomn', sex));
  const forms = given ? paradigmOf(name, given) : [];
  const listed = CASES.map((tag) => forms.flatMap((one) => (isTagged(one, tag, 'sing') ? one.form : [])));
  return listed.every((variants) => variants.length > 0) ? listed : decline(name, sex);
}

/** Another `form` of a word, with the capitals and the ё of the word as it is `written`. */
export function respell(written: string, form: string): string {
  const plain = written.toLowerCase().replaceAll('ё', 'е');
  let shared = 0;
  while (shared < form.length && plain[shared] === form[shared]) shared++;
  const ending = form.slice(shared);
  return written.slice(0, shared) + (/\p{Ll}/u.test(written) ? ending : ending.toUpperCase());
}

function bothOf(surname: string, ending: string, nominatives: readonly string[]): string[] {
  const stem = surname.slice(0, surname.length - ending.length);
  return nominatives.flatMap((one) => decline(stem + one, /[ая]$/.test(one) ? 'femn' : 'masc').flat());
}

/** Tory and Tories are the same people. Adam and Adams are not. */
function englishForms(folded: string): string[] {
  if (!isListed(folded, 'groups') && !/...(?:ist|crat)s?$/.test(folded)) return [folded];
  return [...keysOf(folded), pluralOf(folded).replace(/ys$/, 'ies')];
}

export function pluralOf(name: string): string {
  return /(?:s|x|z|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}
