import { isRussian, isTagged, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { isCapitalised, isShouted, mayBeName, type Passage, passageOf } from '../text/passage.ts';
import { JOINERS, type WordRange } from '../text/phrase.ts';
import { isLexical, type Word } from '../text/words.ts';
import { SEXES, type Sex } from './declension.ts';
import { formsOf, pluralOf } from './forms.ts';
import { isKnownParty, isListed, isPlain, listOf } from './lists.ts';
import { isPatronymic, isSuffix } from './person.ts';
import { isInIdiom, isUsedAsName, type Proof } from './usage.ts';

/** One way to name somebody. A person's is looked for by its surname, and any other whole. */
export class Alias {
  /** A person's given names, patronymic and initials, folded. */
  readonly forenames: readonly string[];
  /** The words that must be written. */
  readonly core: readonly Word[];
  /** With its forenames. */
  readonly lexical: readonly Word[];
  readonly sex?: Sex;
  /** The forms of each word of the core. */
  readonly forms: ReadonlyArray<ReadonlySet<string>>;
  readonly typed: Passage;
  readonly #marks: readonly string[];
  readonly #folded: string;

  constructor(
    readonly text: string,
    private readonly names: Names,
    /** A "Jr." was left out of it, so it fits the father as well. */
    readonly isShared = false,
  ) {
    this.typed = passageOf(text);
    const { words } = this.typed;
    this.lexical = words.filter(({ folded }) => isLexical(folded));
    this.#marks = words.flatMap(({ folded }) => (isLexical(folded) ? [] : folded));
    this.#folded = this.lexical.map(({ folded }) => folded).join(' ');
    this.core = (!this.isKnownParty && surnameIn(words, names)) || this.lexical;
    this.forenames = this.lexical.flatMap((word) =>
      this.core.includes(word) || listOf('particles').has(word.folded) ? [] : word.folded,
    );
    this.sex = sexOf(this.forenames);
    this.forms = this.core.map(({ folded }) => formsOf(folded, this.sex));
  }

  get isKnownParty(): boolean {
    return [this.#folded, this.#folded.replace(/ies$/, 'y').replace(/s$/, '')].some(isKnownParty);
  }

  /** Whether it is a person's whose surname is a party's name too: Dana Green. */
  get isSurnameOfParty(): boolean {
    return this.forenames.length > 0 && isKnownParty(this.core[0].folded);
  }

  /** What its first word may be written as. */
  get openings(): string[] {
    const [{ folded }] = this.core;
    return this.forenames.length > 0 && !isRussian(folded)
      ? [...this.forms[0], pluralOf(folded)]
      : [...this.forms[0]];
  }

  /** The core, if it is spelled from this word on. A family, "the Clintons", counts. */
  matchAt({ words }: Passage, from: number): WordRange | undefined {
    if (!this.forms[0].has(words[from].folded) && words[from - 1]?.folded !== 'the') return undefined;
    let to = from + 1;
    for (const forms of this.forms.slice(1)) {
      while (JOINERS.has(words[to]?.folded) || this.#marks.includes(words[to]?.folded)) to++;
      if (!forms.has(words[to++]?.folded)) return undefined;
    }
    return { from, to };
  }

  /** Whether a match of the core is the name, and not the ordinary words that spell it. */
  isNameAt(passage: Passage, range: WordRange): boolean {
    const { names, core } = this;
    const written = passage.words.slice(range.from, range.to);
    const isOnlyName = (folded: string): boolean =>
      ['name', 'unknown'].includes(names.kindOf(folded)) ||
      (core.length === 1 && names.kindOf(folded) === 'readable');
    if (written.some(({ folded }) => isOnlyName(folded)) || this.#needsNoCapital()) return true;
    // WHO is not "Who".
    if (core.length === 1 && core[0].folded.length <= 3 && isShouted(this.text, core[0]))
      return passage.isMixedCase ? isShouted(passage.text, written[0]) : !names.isCommon(core[0].folded);
    if (this.#isPlain() || isPlain(written.map(({ folded }) => folded).join(' ')))
      return (
        written.some(
          (_, at) =>
            mayBeName(passage, range.from + at) &&
            (at === 0 || !this.isKnownParty || isListed(core[0].folded, 'partyKinds')),
        ) && !isInIdiom(passage, range)
      );
    return isUsedAsName(passage, range, this.#proof(), names);
  }

  /** «Коммунисты», and "the government" if it is typed so. */
  #needsNoCapital(): boolean {
    const isPeople = ({ folded }: Word): boolean =>
      isListed(folded, 'bodies') ||
      readingsOf(folded).some((reading) => isTagged(reading, 'anim', 'plur', 'nomn'));
    return (
      (this.core.length === 1 && isRussian(this.#folded) && isListed(this.#folded, 'groups')) ||
      (!/\p{Lu}/u.test(this.text) && this.core.some(isPeople))
    );
  }

  /** It says what it is, as "Green Party" and "City Council" do, or is hardly ever anything else. */
  #isPlain(): boolean {
    const isPlace = ({ folded }: Word): boolean => this.names.kindOf(folded) === 'readable';
    return (
      (isRussian(this.core[0].folded) && isPlain(this.#folded)) ||
      this.core.some(({ folded }) => isListed(folded, 'partyKinds', 'bodies')) ||
      (!this.isKnownParty &&
        this.core.length > 1 &&
        (this.core.every(isPlace) || !isCapitalised(this.text, this.core[0])))
    );
  }

  #proof(): Proof {
    const { names, core } = this;
    if (core.some(({ folded }) => isListed(folded, 'mostly'))) return 'end';
    if (core.every(({ folded }) => isListed(folded, 'honoured') || names.kindOf(folded) === 'ordinary'))
      return this.forenames.length > 0 || (core.length > 1 && !isRussian(core[0].folded)) ? 'verb' : 'act';
    return this.isKnownParty || core.length > 1 ? 'verb' : 'end';
  }
}

/** An alias as it is typed, and without what texts often leave out: "The", «партия», a title or "Jr.". */
export function aliasesOf(text: string, names: Names): Alias[] {
  const typed = new Alias(text, names);
  const [first, second] = typed.lexical;
  if (!second) return typed.core.length > 0 ? [typed] : [];
  const isTitled = typed.forenames.length === 0 && isListed(first.folded, 'titles', 'courtesies');
  const quoted = isListed(first.folded, 'partyKinds') && /^\s+[«"„“](.+)[»"“”]$/.exec(text.slice(first.end));
  const rest = first.folded === 'the' || isTitled ? text.slice(second.start) : text;
  const bare = quoted ? quoted[1] : rest.replace(/,? [JS]r\.?$/, '');
  if (bare === text || !/^\p{Lu}/u.test(bare)) return [typed];
  const short = new Alias(bare, names, !quoted && bare !== rest);
  // "Mrs Clinton" is not just any Clinton.
  return isTitled && short.forenames.length === 0 ? [typed] : [typed, short];
}

/** The surname of a full name, which is its last part or, in a Russian list, its first. */
function surnameIn(words: readonly Word[], names: Names): Word[] | undefined {
  const parts: Word[][] = [];
  words.forEach((word, index) => {
    if (!isLexical(word.folded)) return;
    if (index > 1 && !word.spaced && /^[-']$/.test(words[index - 1].folded)) parts.at(-1)?.push(word);
    else parts.push([word]);
  });
  if (parts.length < 2 || parts.length > 5 || isSuffix(parts[parts.length - 1][0].folded)) return undefined;
  const isGiven = ([{ folded }]: Word[]): boolean => /^\p{L}$/u.test(folded) || names.isGiven(folded);
  const isProper = (part: Word[]): boolean =>
    part.some(({ folded }) => ['name', 'unknown', 'lookalike'].includes(names.kindOf(folded)));
  const isForename = (part: Word[]): boolean =>
    isGiven(part) || isProper(part) || listOf('particles').has(part[0].folded);
  const [first, last] = [parts[0], parts[parts.length - 1]];
  const isLastSurname = !isPatronymic(last[0].folded) && last.at(-1)?.folded.length !== 1;
  const isListOrder =
    isRussian(first[0].folded) &&
    parts.slice(1).every(isGiven) &&
    !readingsOf(parts[1][0].folded).some((one) => isTagged(one, 'Patr'));
  if (isListOrder && (!isGiven(first) || !isLastSurname || (hasTag(first, 'Surn') && !hasTag(last, 'Surn'))))
    return first;
  if (!isLastSurname || !parts.slice(0, -1).every(isForename)) return undefined;
  if (isListed(last[0].folded, 'bodies', 'partyKinds', 'partyWords', 'addresses') && !isProper(last))
    return undefined;
  return isGiven(first) || isProper(last) || names.kindOf(last[0].folded) === 'rare' ? last : undefined;
}

function hasTag([{ folded }]: readonly Word[], tag: string): boolean {
  return isTagged(readingsOf(folded)[0], tag);
}

function sexOf(forenames: readonly string[]): Sex | undefined {
  const readings = forenames.flatMap(readingsOf);
  const given =
    readings.findLast((one) => isTagged(one, 'Patr', 'nomn')) ??
    readings.find((one) => isTagged(one, 'Name', 'nomn'));
  return SEXES.find((sex) => isTagged(given, sex));
}
