import { groupBy } from '../stats/group.ts';
import { isRussian } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { type Likeness, likenessOf } from '../text/namesakes.ts';
import { mayBeName, type Passage } from '../text/passage.ts';
import { type WordRange, withoutOverlaps } from '../text/phrase.ts';
import { type Alias, aliasesOf } from './alias.ts';
import { isListed } from './lists.ts';
import { areSameForenames, compoundAround, fullNameAround, isAddress } from './person.ts';

/** Where a text names somebody. */
export interface Appearance {
  /** In order. */
  ranges: WordRange[];
  /** Each of them fits a namesake as well. */
  ambiguous: boolean;
}

interface Entry<Owner> {
  owner: Owner;
  alias: Alias;
  /** All the owner's aliases. */
  aliases: readonly Alias[];
}

interface Mention<Owner> extends WordRange {
  owner: Owner;
  likeness: Likeness;
  /** 2 if written with its owner's forenames, 1 if it is a whole alias, 0 if a full name's surname. */
  fullness: number;
}

/** Finds people and parties by their aliases, in a time that does not depend on how many there are. */
export class Roster<Owner> {
  readonly #byOpening = new Map<string, Entry<Owner>[]>();

  constructor(
    members: Iterable<readonly [Owner, readonly string[]]>,
    private readonly names: Names,
  ) {
    for (const [owner, texts] of members) {
      const aliases = texts.flatMap((text) => aliasesOf(text, names));
      for (const alias of aliases) {
        const entry = { owner, alias, aliases };
        for (const form of alias.openings)
          this.#byOpening.get(form)?.push(entry) ?? this.#byOpening.set(form, [entry]);
      }
    }
  }

  findIn(passage: Passage): Map<Owner, Appearance> {
    const mentions = passage.words.flatMap(({ folded }, index) =>
      (this.#byOpening.get(folded) ?? []).flatMap((entry) => this.#mentionAt(passage, index, entry) ?? []),
    );
    const inFull = new Set(
      mentions.flatMap((one) => (one.fullness === 2 && one.likeness === 'same' ? [one.owner] : [])),
    );
    const rivalries = groupBy(withoutNested(mentions), ({ from, to }) => `${from} ${to}`);
    const settled = [...rivalries.values()].flatMap((rivals) => settle(rivals, inFull));
    const appearances = [...groupBy(settled, ({ owner }) => owner)].map(
      ([owner, own]) => [owner, appearanceOf(own)] as const,
    );
    return new Map(appearances.filter(([, { ranges }]) => ranges.length > 0));
  }

  #mentionAt(
    passage: Passage,
    index: number,
    { owner, alias, aliases }: Entry<Owner>,
  ): Mention<Owner> | undefined {
    const { names } = this;
    const core = alias.matchAt(passage, index);
    if (!core) return undefined;
    const fullness = alias.forenames.length > 0 ? 0 : 1;
    const last = alias.typed.words.indexOf(alias.core[alias.core.length - 1]);
    const likeness = alias.isShared ? 'unclear' : likenessOf(alias.typed, last, passage, core.to - 1);
    const mention = { ...core, owner, likeness, fullness };
    const isSurname = fullness === 0 || (alias.core.length === 1 && !alias.isKnownParty);
    const isPersonal = this.#followsPerson(passage, index);
    if (!isSurname) {
      const isAnothers = isPersonal && alias.core.length === 1;
      return !isAnothers && alias.isNameAt(passage, core) ? mention : undefined;
    }
    if (isListed(passage.words[core.to]?.folded, 'partyKinds') && alias.isSurnameOfParty) return undefined;

    const compound = compoundAround(passage, core, names);
    const { forenames, ...whole } = fullNameAround(passage, compound, names);
    const known = aliases.filter(
      (one) => one.forenames.length > 0 && one.forms[0].has(passage.words[index].folded),
    );
    const spelled = spelledBefore(passage, core, alias);
    const isOwn = forenames.length > 0 && known.some((one) => areSameForenames(one.forenames, forenames));
    const hasForenames = forenames.length > 0 && mayBeName(passage, index);
    if (isAddress(passage, whole) || !(spelled || isOwn || hasForenames || alias.isNameAt(passage, core)))
      return undefined;
    if (compound.to - compound.from > core.to - core.from) {
      // Петров-Водкин is somebody else, but Reagan-Bush are two.
      const isOneName = forenames.length > 0 || isRussian(passage.words[index].folded);
      return { ...mention, likeness: isOneName ? 'other' : 'unclear' };
    }
    // «Си Цзиньпину» is no woman, though no dictionary knows his given name.
    if (spelled && likeness === 'unclear' && !alias.isShared) mention.likeness = 'same';
    if (isOwn) return { ...mention, ...whole, fullness: 2 };
    if (spelled && forenames.length <= alias.forenames.length) return { ...mention, ...spelled, fullness: 2 };
    if (forenames.length > 0 && known.length > 0) return { ...mention, likeness: 'other' };
    return alias.isSurnameOfParty && !isPersonal ? { ...mention, likeness: 'unclear' } : mention;
  }

  /** Dana Green and Councillor Green are no party, though «лидер Яблока» leads one. */
  #followsPerson(passage: Passage, index: number): boolean {
    const before = passage.words[index - 1]?.folded ?? '';
    if (!mayBeName(passage, index - 1) || isListed(before, 'auxiliaries')) return false;
    return this.names.isGiven(before) || (!isRussian(before) && isListed(before, 'titles', 'courtesies'));
  }
}

/** The full name, if it is written letter for letter: no dictionary need know its given name. */
function spelledBefore({ words }: Passage, core: WordRange, { forenames }: Alias): WordRange | undefined {
  const from = core.from - forenames.length;
  const isSpelled = forenames.length > 0 && forenames.every((one, at) => words[from + at]?.folded === one);
  return isSpelled ? { from, to: core.to } : undefined;
}

/** The longest alias wins: "Labour" is not in "Scottish Labour". */
function withoutNested<Owner>(mentions: readonly Mention<Owner>[]): Mention<Owner>[] {
  let outer: WordRange = { from: 0, to: 0 };
  return mentions
    .toSorted((a, b) => a.from - b.from || b.to - a.to)
    .filter((mention) => {
      if (mention.to > outer.to && mention.likeness !== 'other') outer = mention;
      return mention.to > outer.to || mention.to - mention.from === outer.to - outer.from;
    });
}

/** Words that fit several owners are the likeliest one's, or else may be any of theirs. */
function settle<Owner>(
  rivals: readonly Mention<Owner>[],
  inFull: ReadonlySet<Owner>,
): readonly Mention<Owner>[] {
  const rank = ({ owner, likeness, fullness }: Mention<Owner>): number =>
    likeness === 'same' ? 1 + fullness + 2 * Number(inFull.has(owner)) : 0;
  const best = rivals.reduce((most, one) => Math.max(most, rank(one)), 0);
  if (best === 0) return rivals;
  const leaders = rivals.filter((one) => rank(one) === best);
  const isShared = leaders.some(({ owner }) => owner !== leaders[0].owner);
  return isShared ? leaders.map((one) => ({ ...one, likeness: 'unclear' })) : leaders;
}

function appearanceOf(mentions: readonly Mention<unknown>[]): Appearance {
  const ofLikeness = (...kinds: Likeness[]): Mention<unknown>[] =>
    mentions.filter(({ likeness }) => kinds.includes(likeness));
  const certain = ofLikeness('same');
  // With no sign of a namesake, an unclear form is the same person's.
  const hasNamesake = ofLikeness('doubtful', 'other').length > 0;
  const kept = certain.length === 0 ? ofLikeness('unclear', 'doubtful') : hasNamesake ? certain : mentions;
  return { ranges: withoutOverlaps(kept), ambiguous: certain.length === 0 };
}
