import { isRussian, isTagged, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { mayBeName, type Passage } from '../text/passage.ts';
import { overlapping, type WordRange, withoutOverlaps } from '../text/phrase.ts';
import { isListed, knownParties } from './lists.ts';
import { isPersonAt } from './people.ts';
import { compoundAround, fullNameAround, isAddress } from './person.ts';
import { Roster } from './roster.ts';

/** Each list is in order, and no two ranges overlap. */
export interface Spotted {
  people: WordRange[];
  parties: WordRange[];
}

/** In words. */
const LONGEST_PARTY = 6;

/** Finds the names of people and parties that no codebook lists. Places, bodies and programmes are left alone. */
export class Spotter {
  #known?: Roster<true>;

  constructor(private readonly names: Names) {}

  findIn(passage: Passage): Spotted {
    const { names } = this;
    this.#known ??= new Roster([[true, knownParties().flat()]], names);
    const parties = withoutOverlaps([
      ...(this.#known.findIn(passage).get(true)?.ranges ?? []),
      ...passage.words.flatMap(
        (_, index) => quotedPartyAt(passage, index) ?? englishPartyAt(passage, index) ?? [],
      ),
    ]);
    const people = withoutOverlaps(
      passage.words.flatMap((_, from) => {
        const word = { from, to: from + 1 };
        if (!isPersonAt(passage, from, names)) return [];
        const name = fullNameAround(passage, compoundAround(passage, word, names), names);
        // Dana Green is no party.
        const isParty = overlapping(word, parties).some((party) => party.from <= name.from);
        return isParty || isAddress(passage, name) ? [] : name;
      }),
    );
    return { people, parties: parties.filter((range) => overlapping(range, people).length === 0) };
  }
}

/** Партия «Рассвет», or «Городская инициатива», whose words say what it is. */
function quotedPartyAt(passage: Passage, from: number): WordRange | undefined {
  const { words } = passage;
  if (
    words[from - 1]?.folded !== '"' ||
    words[from].spaced ||
    !isRussian(words[from].folded) ||
    !mayBeName(passage, from)
  )
    return undefined;
  const following = words.slice(from, from + LONGEST_PARTY + 1).map(({ folded }) => folded);
  const inside = following.slice(0, Math.max(0, following.indexOf('"')));
  const before = words[from - 2]?.folded;
  const saysSo =
    inside.length <= 3 &&
    inside.some((word) => isListed(word, 'partyKinds', 'partyWords')) &&
    inside.every((word) => isRussian(word) && !isTagged(readingsOf(word)[0], 'VERB'));
  const isParty = isListed(before, 'partyKinds', 'partyWords') || (saysSo && !isListed(before, 'bodies'));
  return isParty && inside.length > 0 ? { from, to: from + inside.length } : undefined;
}

/** Riverside Residents Party, from its last word. */
function englishPartyAt(passage: Passage, last: number): WordRange | undefined {
  const { words, isMixedCase } = passage;
  const { folded } = words[last];
  if (isRussian(folded) || !mayBeName(passage, last)) return undefined;
  if (!isListed(folded, 'partyKinds') && !(isMixedCase && isListed(folded, 'partyWords'))) return undefined;
  const isPart = (at: number): boolean =>
    mayBeName(passage, at) &&
    !isListed(words[at].folded, 'links', 'determiners', 'auxiliaries', 'adverbs', 'cuesBefore');
  let from = last;
  while (last - from < LONGEST_PARTY - 2 && isPart(from - 1)) from--;
  // Among capitals only "the" shows where a name begins.
  const isName =
    isMixedCase || (words[from - 1]?.folded === 'the' && !isListed(words[last - 1]?.folded, 'notParties'));
  return from < last && isName ? { from, to: last + 1 } : undefined;
}
