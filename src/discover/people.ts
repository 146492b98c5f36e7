import { Alias } from '../names/alias.ts';
import { casesOf, respell } from '../names/forms.ts';
import { areSameForenames, isPatronymic } from '../names/person.ts';
import { groupBy } from '../stats/group.ts';
import { sum } from '../stats/vectors.ts';
import { isTagged, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { SURNAME } from '../text/namesakes.ts';
import { fold } from '../text/words.ts';
import { keyOf, type Nominative, nominativeOf } from './nominative.ts';
import { type Sighting, unshouted } from './sightings.ts';

export interface Person {
  /** With the given name, if the texts have it. */
  name: string;
  surname: string;
  count: number;
}

interface Written extends Sighting, Nominative {
  initial?: string;
  middle: string[];
  /** The given name and the surname, as they are spelled. */
  spelling: [string, string];
}

interface Cluster extends Nominative {
  sightings: Written[];
}

/** A surname that is never seen with a given name must behave as a person this often, or it may be a place. */
const PERSONAL_SHARE = 0.05;
/** A word alone is a full name's only if that is this frequent beside it; a given name, only if more so. */
const [FULL_SHARE, FULL_SHARE_OF_GIVEN] = [0.02, 0.3];
/** «Петрова» is likelier to be a woman's nominative than a man's genitive. */
const NOMINATIVE_WEIGHT = 3;
const PATRONYMIC = /[ое]вич|[ое]вн.{1,2}$|ичн.{1,2}$/;

/** Merges the case forms of a name, and a full name with its surname. `sightings` are the most frequent first. */
export function peopleAmong(sightings: readonly Sighting[], names: Names): Person[] {
  const parsed = sightings.flatMap((sighting) => parse(sighting, names) ?? []);
  // «Владимир Александрович» has no surname, though the dictionary would allow it one.
  const patronymics = new Set(parsed.flatMap(({ middle }) => middle.filter((one) => PATRONYMIC.test(one))));
  const all = parsed.filter(({ surname }) => !patronymics.has(surname[0]));
  const attested = new Set(all.flatMap((one) => [keyOf(one), keyOf({ surname: one.surname })]));
  const nominative = (one: Nominative): Nominative => nominativeOf(one, (key) => attested.has(key));

  const bySurname = new Map<string, Cluster[]>();
  const enter = (name: Nominative, sighting: Written): void => {
    const key = name.surname.join(' ');
    const bearers = bySurname.get(key) ?? [];
    bySurname.set(key, bearers);
    const same = bearers.find(
      ({ given }) =>
        given === name.given ||
        (given && name.given && areSameForenames([given], [name.given]) && name.sex === undefined),
    );
    if (same) same.sightings.push(sighting);
    else bearers.push({ ...name, sightings: [sighting] });
  };
  for (const one of all) if (one.given) enter(nominative(one), one);

  // A surname alone counts for its most frequent bearer.
  const claims = [...bySurname.values()].flat().flatMap((cluster) =>
    formsOf(cluster).map((form, place) => ({
      form,
      cluster,
      count: countOf(cluster),
      isNominative: place === 0,
    })),
  );
  const weightOf = ({ count, isNominative }: (typeof claims)[number]): number =>
    count * (isNominative ? NOMINATIVE_WEIGHT : 1);
  const byForm = groupBy(
    claims.sort((a, b) => weightOf(b) - weightOf(a)),
    ({ form }) => form,
  );
  for (const one of all.filter(({ given }) => !given)) {
    const name = nominative(one);
    const bearers = byForm.get(one.surname.join(' ')) ?? byForm.get(name.surname.join(' ')) ?? [];
    const bearer = bearers.find(({ cluster }) => !one.initial || cluster.given?.[0] === one.initial);
    const share = isOnlyGiven(one, names) ? FULL_SHARE_OF_GIVEN : FULL_SHARE;
    if (bearer && bearer.count >= share * one.count) bearer.cluster.sightings.push(one);
    else if (!isOnlyGiven(one, names)) enter(name, one);
  }
  return [...bySurname.values()].flat().filter(isPerson).map(personOf);
}

function parse(sighting: Sighting, names: Names): Written | undefined {
  const text = unshouted(sighting.text);
  const { forenames, core, lexical } = new Alias(text, names);
  const last = core[core.length - 1];
  const surname = text.slice(core[0].start, last.end);
  if (surname.includes(' ') || isPatronymic(last.folded)) return undefined;
  const given = lexical.find(({ folded }) => folded === forenames[0] && folded.length > 1);
  // The Brady Bill is nobody.
  if (given && !names.isGiven(given.folded) && names.isGiven(last.folded) && names.isCommon(last.folded))
    return undefined;
  // With its particles and middle names: von der Leyen, Ким Чен Ын.
  const first =
    lexical.find(
      (word) =>
        (word.start <= core[0].start &&
          word !== given &&
          word.folded.length > 1 &&
          !PATRONYMIC.test(word.folded)) ||
        core.includes(word),
    ) ?? core[0];
  return {
    ...sighting,
    given: given?.folded,
    initial: forenames[0]?.[0],
    middle: forenames.slice(1),
    surname: core.map(({ folded }) => folded),
    spelling: [given ? text.slice(given.start, given.end) : '', text.slice(first.start, last.end)],
  };
}

function formsOf({ surname, sex }: Cluster): string[] {
  if (!sex) return [surname.join(' ')];
  return [...new Set(casesOf(surname[surname.length - 1], sex).flat())].map((form) =>
    surname.with(-1, form).join(' '),
  );
}

function isOnlyGiven({ surname: [word], initial }: Written, names: Names): boolean {
  return (
    !initial &&
    names.isGiven(word) &&
    !readingsOf(word).some((reading) => isTagged(reading, 'Surn', 'nomn') && SURNAME.test(word))
  );
}

function countOf({ sightings }: Cluster): number {
  return sum(sightings.map(({ count }) => count));
}

function isPerson(cluster: Cluster): boolean {
  const { given, sightings } = cluster;
  const shown = sum(sightings.map(({ count, asPerson, initial }) => (initial ? count : asPerson)));
  return given !== undefined || shown >= PERSONAL_SHARE * countOf(cluster);
}

function personOf(cluster: Cluster): Person {
  const { sightings, given, surname } = cluster;
  const { spelling } = sightings.find((one) => keyOf(one) === keyOf(cluster)) ?? sightings[0];
  const parts = [...surname];
  const restored = spelling[1].replace(/(?<![\p{L}])\p{L}+(?![\p{L}]| )/gu, (word) => {
    const form = parts.shift() ?? '';
    return form === fold(word) ? word : respell(word, form);
  });
  const forename =
    given === undefined || given === fold(spelling[0]) ? spelling[0] : respell(spelling[0], given);
  const bare = restored.replace(/^(?:\p{Lu}\S* )+/u, '');
  return { name: `${forename} ${restored}`.trim(), surname: bare, count: countOf(cluster) };
}
