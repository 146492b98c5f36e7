import { knownParties } from '../names/lists.ts';
import { Roster } from '../names/roster.ts';
import { groupBy } from '../stats/group.ts';
import { sum } from '../stats/vectors.ts';
import { isTagged, lemmaOf, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { passageOf } from '../text/passage.ts';
import { foldPhrase } from '../text/words.ts';
import { type Sighting, unshouted } from './sightings.ts';

export interface Party {
  /** Its usual name, and then the others that the texts use. */
  aliases: string[];
  count: number;
}

/** Merges the forms of a party's name, and the names of a known one. `sightings` are the most frequent first. */
export function partiesAmong(sightings: readonly Sighting[], names: Names): Party[] {
  const members = knownParties().flatMap((all) =>
    all.map((alias) => [{ name: all[0], alias }, [alias]] as const),
  );
  const roster = new Roster(members, names);
  const identified = sightings.map((sighting) => {
    const passage = passageOf(`«${sighting.text}»`);
    const [known] =
      [...roster.findIn(passage)].find(
        ([, { ranges }]) => ranges[0].to - ranges[0].from === passage.words.length - 2,
      ) ?? [];
    return {
      ...sighting,
      known,
      key: known?.name ?? foldPhrase(sighting.text).split(' ').map(lemmaOf).join(' '),
    };
  });
  return [...groupBy(identified, ({ key }) => key).values()].map((forms) => {
    const name = forms[0].known?.name ?? unshouted((forms.find(isNominative) ?? forms[0]).text);
    const aliases = [...new Set([name, ...forms.flatMap(({ known }) => known?.alias ?? [])])];
    return { aliases, count: sum(forms.map(({ count }) => count)) };
  });
}

function isNominative({ text }: Sighting): boolean {
  const [first] = foldPhrase(text).split(' ');
  return readingsOf(first)
    .slice(0, 2)
    .some((reading) => isTagged(reading, 'nomn'));
}
