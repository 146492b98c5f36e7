import { CASES, nominativesOf, SEXES, type Sex } from '../names/declension.ts';
import { casesOf } from '../names/forms.ts';
import { isRussian, isTagged, readingsOf } from '../text/morphology.ts';

/** A person's name, folded. */
export interface Nominative {
  given?: string;
  /** The words of the surname. */
  surname: string[];
  sex?: Sex;
}

/** Endings that no name has in the nominative. */
const OBLIQUE = /(?:(?:ов|ев|ин)(?:у|ым|ой|е)|[сц]к(?:ого|ому|им|ом|ую))$/;

export function keyOf({ given, surname }: Nominative): string {
  return [given ?? [], surname].flat().join(' ');
}

/**
 * The name that some words are a form of. Endings leave a choice, «Петрова» or «Петров», so a nominative that
 * the same texts use wins: `isAttested` knows them by `keyOf`.
 */
export function nominativeOf(written: Nominative, isAttested: (key: string) => boolean): Nominative {
  const last = written.surname[written.surname.length - 1];
  if (!isRussian(last)) {
    // Transcripts drop the apostrophe of "Obama's".
    const singular = { ...written, surname: written.surname.with(-1, last.replace(/s$/, '')) };
    return isAttested(keyOf(singular)) ? singular : written;
  }
  const rank = (name: Nominative): number => {
    if (keyOf(name) === keyOf(written)) return OBLIQUE.test(last) ? 0 : 3;
    if (isAttested(keyOf(name))) return 5;
    const isDeclined = name.surname.at(-1) !== last;
    if (name.given !== written.given && isDeclined && isAttested(keyOf({ surname: name.surname }))) return 4;
    return isDeclined === readingsOf(last).some((one) => isTagged(one, 'Fixd')) ? 1 : 2;
  };
  return candidatesOf(written).toSorted((a, b) => rank(b) - rank(a))[0] ?? written;
}

/** Every name whose words, in one case, are these. */
function candidatesOf({ given, surname }: Nominative): Nominative[] {
  const known = readingsOf(given ?? '').filter((reading) => isTagged(reading, 'Name', 'sing'));
  return SEXES.flatMap((sex) =>
    CASES.flatMap((tag, place): Nominative[] => {
      const basesOf = (form: string): string[] =>
        nominativesOf(form).filter((base) => casesOf(base, sex)[place].includes(form));
      const fits = known.filter((one) => isTagged(one, tag) && (isTagged(one, sex) || isTagged(one, 'Ms-f')));
      const givens =
        given === undefined
          ? [undefined]
          : known.length > 0
            ? fits.map(({ lemma }) => lemma)
            : basesOf(given);
      const leading = surname
        .slice(0, -1)
        .map((part) => basesOf(part).findLast((base) => /(?:ов|ев|ин)а?$/.test(base)) ?? part);
      return basesOf(surname[surname.length - 1]).flatMap((base) =>
        givens.map((one) => ({ given: one, surname: [...leading, base], sex })),
      );
    }),
  );
}
