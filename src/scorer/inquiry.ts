import type { Actor, Aspect } from '../codebook/codebook.ts';
import type { CodebookIndex } from '../codebook/lookup.ts';
import { HustingsError } from '../errors.ts';
import type { Language } from '../labels.ts';
import { Cast } from '../names/cast.ts';
import { type Appearance, Roster } from '../names/roster.ts';
import { Spotter } from '../names/spotter.ts';
import type { Demand, Question } from '../neural/question.ts';
import type { Names } from '../text/names.ts';
import { quoteSpan } from '../text/offsets.ts';
import type { Passage } from '../text/passage.ts';
import { overlapping, type Phrase, type WordRange, wordsUnder } from '../text/phrase.ts';
import { type Quotation, quotationsIn } from '../text/quotations.ts';
import { type Target, TargetFinder } from '../text/target.ts';
import { fold, foldPhrase, type Span } from '../text/words.ts';
import type { RateTask } from './task.ts';

/** A question for the network, with what the codebook and the text settle without it. */
export interface Inquiry extends Question {
  task: RateTask;
  cast: Cast;
  quotations?: readonly Quotation[];
  /** The codebook's id, or the phrase as typed. */
  id: string;
  /** Whether it is mentioned, where that is not the network's to decide. */
  settled?: boolean;
}

type Located = Pick<Inquiry, 'id' | 'aspect' | 'phrase' | 'target' | 'settled'>;

/** What a text holds, whatever is asked of it. */
interface Scene {
  cast: Cast;
  appearances: ReadonlyMap<Actor, Appearance>;
  language: Language;
}

/** Works out what a task's aspects refer to, and where they are written. */
export class Inquirer {
  readonly #targets: TargetFinder;
  readonly #spotter: Spotter;
  readonly #roster: Roster<Actor>;
  readonly #places: ReadonlyMap<Actor, number>;
  readonly #namedTerms = new WeakMap<Aspect, Phrase[]>();

  constructor(
    private readonly index: CodebookIndex,
    private readonly names: Names,
    /** A binding rule may prove any aspect mentioned. */
    private readonly hasBinding: boolean,
  ) {
    const { actors } = index.codebook;
    this.#targets = new TargetFinder(names);
    this.#spotter = new Spotter(names);
    this.#roster = new Roster(
      actors.map((actor) => [actor, actor.aliases]),
      names,
    );
    this.#places = new Map(actors.map((actor, place) => [actor, place]));
  }

  inquiriesOf(task: RateTask, passage: Passage, language: Language): Inquiry[] {
    const appearances = this.#roster.findIn(passage);
    const named = [...appearances.values()].flatMap(({ ranges }) => ranges);
    const cast = new Cast(passage, this.names, this.#spotter.findIn(passage), named);
    const quotations = task.quotations ?? quotationsIn(task.text);
    const subjects = task.aspects?.map((typed) => this.index.find(typed) ?? typed) ?? [
      ...this.index.codebook.aspects,
      ...[...appearances.keys()].sort((a, b) => (this.#places.get(a) ?? 0) - (this.#places.get(b) ?? 0)),
    ];
    return [...new Set(subjects)].map((subject) => {
      const picked = task.span && this.#pick(subject, passage, task.span, appearances);
      const located = this.#locate(subject, { cast, appearances, language }, picked);
      const { id, aspect, phrase, target } = located;
      const { name, occurrences } = target;
      const isPinned = occurrences.length > 0 && (picked !== undefined || name !== undefined);
      const settled = isPinned || (name ? false : located.settled);
      const view = cast.veilFor(target, this.#namesAmongTerms(aspect, cast));
      const demand = this.#demandOf(task, settled);
      return {
        id,
        aspect,
        phrase,
        target,
        task,
        passage,
        cast,
        quotations,
        view,
        language,
        isPinned,
        settled,
        demand,
      };
    });
  }

  #demandOf(task: RateTask, settled?: boolean): Demand {
    const { observe, assumeMentioned, explain, findings, method } = task;
    if (task.firstReaderOnly) return 'first reader';
    if (assumeMentioned || settled) return 'tone';
    return observe || (explain && !findings) || (this.hasBinding && method !== 'neural')
      ? 'glances'
      : 'mention';
  }

  #locate(
    subject: Aspect | Actor | string,
    { cast, appearances, language }: Scene,
    picked?: WordRange,
  ): Located {
    const { passage } = cast;
    if (typeof subject === 'string') {
      const phrase = this.index.phrase(subject);
      return { id: subject, phrase, target: this.#targets.find(phrase, passage, cast.ranges, picked) };
    }
    if ('aliases' in subject) {
      const target = this.#targets.named(appearances.get(subject), passage, picked);
      return { id: subject.id, phrase: this.index.phrase(subject.aliases[0]), target };
    }
    const phrase = this.index.phrase(subject.name[language]);
    // A plain list of names makes aspects of people too.
    if (subject.terms.length + subject.always.length === 0 && this.names.isName(phrase)) {
      const appearance = this.#targets.appearanceOf(Object.values(subject.name), passage);
      return { id: subject.id, phrase, target: this.#targets.named(appearance, passage, picked) };
    }
    const target: Target = { occurrences: picked ? [picked] : phrase.findIn(passage.words) };
    return { id: subject.id, aspect: subject, phrase, target, settled: this.#settle(subject, passage) };
  }

  /** A name that the codebook lists among an aspect's terms carries that aspect, and is not hidden from it. */
  #namesAmongTerms(aspect: Aspect | undefined, { passage, ranges }: Cast): WordRange[] {
    if (!aspect || ranges.length === 0) return [];
    const isNamed = (term: string): boolean =>
      /\p{Lu}\p{Ll}/u.test(term) ||
      term.split(' ').some((word) => this.names.kindOf(fold(word)) === 'unknown');
    const terms =
      this.#namedTerms.get(aspect) ??
      [...aspect.terms, ...aspect.always].filter(isNamed).map(this.index.phrase);
    this.#namedTerms.set(aspect, terms);
    return terms.flatMap((term) => term.findIn(passage.words));
  }

  /** A `never` phrase voids the words inside it, as "gas" in "gas exports". It settles only if no others are left. */
  #settle({ always, never, terms, name }: Aspect, { words }: Passage): boolean | undefined {
    if (always.length + never.length === 0) return undefined;
    const find = (list: string[]): WordRange[] =>
      list.flatMap((text) => this.index.phrase(text).findIn(words));
    const voided = new Set(
      find(never).flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at)),
    );
    const holds = (list: string[]): boolean =>
      find(list).some(({ from, to }) => !voided.has(from) || !voided.has(to - 1));
    if (holds(always)) return true;
    return voided.size > 0 && !holds([...Object.values(name), ...terms]) ? false : undefined;
  }

  /** The words under a span, which must spell the aspect. */
  #pick(
    subject: Aspect | Actor | string,
    { text, words }: Passage,
    span: Span,
    appearances: Scene['appearances'],
  ): WordRange {
    const range = wordsUnder(words, span);
    const covered = text.slice(span.start, span.end);
    const spells = (phrase: Phrase): boolean =>
      foldPhrase(phrase.text) === foldPhrase(covered) || phrase.isSpelledBy(this.index.phrase(covered).words);
    const mentions = appearances.get(subject as Actor)?.ranges ?? [];
    if (range && spellingsOf(subject).map(this.index.phrase).some(spells)) return range;
    if (range && overlapping(range, mentions).some(({ from, to }) => from <= range.from && to === range.to))
      return range;
    const hint = /[\uD800-\uDFFF]/.test(text)
      ? ' Python and R count code points: set offsets to "codepoints".'
      : '';
    throw new HustingsError(
      'invalid_span',
      `start and end cover ${quoteSpan(text, span)}, not the aspect.${hint}`,
    );
  }
}

function spellingsOf(subject: Aspect | Actor | string): string[] {
  if (typeof subject === 'string') return [subject];
  if ('aliases' in subject) return subject.aliases;
  return [subject.id, ...Object.values(subject.name), ...subject.terms, ...subject.always];
}
