import { failureOf } from '../analyzer/failure.ts';
import type { Failure } from '../analyzer/types.ts';
import type { Codebook } from '../codebook/codebook.ts';
import { CodebookIndex } from '../codebook/lookup.ts';
import type { Document } from '../documents/document.ts';
import { HustingsError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { Roster } from '../names/roster.ts';
import { Spotter } from '../names/spotter.ts';
import { loadNames } from '../neural/load-names.ts';
import { groupBy } from '../stats/group.ts';
import { sum } from '../stats/vectors.ts';
import { passageOf } from '../text/passage.ts';
import { overlapping, withoutOverlaps } from '../text/phrase.ts';
import { streamSentences } from '../text/sentence-stream.ts';
import { foldPhrase } from '../text/words.ts';
import { partiesAmong } from './parties.ts';
import { peopleAmong } from './people.ts';
import { Sightings } from './sightings.ts';

export interface DiscoverOptions {
  /** The fewest mentions that make a name frequent: 2 by default. */
  minCount?: number;
  /** The most names to give: 100 by default. */
  top?: number;
  /** A model pack's folder. Only its list of everyday words is read. */
  model?: string;
  /** Hears of each document that could not be read, or not to its end. */
  onError?: (document: string, error: Failure['error']) => void;
}

/** An actor for a codebook. */
export interface DiscoveredName {
  id: string;
  kind: 'person' | 'party';
  /** Of its mentions, in all its forms. */
  count: number;
  aliases: string[];
}

type Source = Pick<Document, 'name' | 'text' | 'error'>;

/** A surname alone becomes the alias of a person who has this share of its mentions. */
const OWN_SHARE = 0.85;

/** The people and parties that some documents often name and a codebook lacks, the most frequent first. */
export async function discoverNames(
  documents: AsyncIterable<Source> | Iterable<Source>,
  codebook: Codebook,
  { minCount = 2, top = 100, model, onError }: DiscoverOptions = {},
): Promise<DiscoveredName[]> {
  const names = await loadNames(model);
  const spotter = new Spotter(names);
  const roster = new Roster(
    codebook.actors.map((actor) => [actor, actor.aliases]),
    names,
  );
  const seen = { people: new Sightings(), parties: new Sightings() };
  for await (const { name, text, error } of documents) {
    if (error) onError?.(name, error);
    try {
      for await (const sentence of streamSentences(text)) {
        const passage = passageOf(sentence.text);
        const listed = withoutOverlaps([...roster.findIn(passage).values()].flatMap(({ ranges }) => ranges));
        const spotted = spotter.findIn(passage);
        for (const kind of ['people', 'parties'] as const)
          for (const range of spotted[kind])
            if (overlapping(range, listed).length === 0) seen[kind].add(passage, range);
      }
    } catch (fault) {
      if (!(fault instanceof HustingsError) || !onError) throw fault;
      onError(name, failureOf(fault).error);
    }
  }

  const people = peopleAmong(seen.people.all(), names);
  const bearers = groupBy(people, ({ surname }) => surname);
  // As an alias, a surname would be taken from everybody else who bears it.
  const isOwn = (surname: string, count: number): boolean =>
    count >= OWN_SHARE * sum(bearers.get(surname)?.map((one) => one.count) ?? []) &&
    roster.findIn(passageOf(`«${surname}»`)).size === 0;
  const found: DiscoveredName[] = [
    ...people.map(({ name, surname, count }) => ({
      id: name,
      kind: 'person' as const,
      count,
      aliases: name !== surname && isOwn(surname, count) ? [name, surname] : [name],
    })),
    ...partiesAmong(seen.parties.all(), names).map(({ aliases, count }) => ({
      id: aliases[0],
      kind: 'party' as const,
      count,
      aliases,
    })),
  ];
  const index = new CodebookIndex(codebook);
  const frequent = found
    .filter(({ id, count }) => count >= minCount && id.length <= LIMITS.aspectCharacters && !index.find(id))
    .sort((a, b) => b.count - a.count || (a.id < b.id ? -1 : 1));
  // Ids must differ.
  return [...groupBy(frequent, ({ id }) => foldPhrase(id)).values()].map(([first]) => first).slice(0, top);
}
