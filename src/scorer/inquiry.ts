import type { Actor, Aspect } from '../codebook/codebook.ts';
import type { CodebookIndex } from '../codebook/lookup.ts';
import { HustingsError } from '../errors.ts';
import type { Language } from '../labels.ts';
import type { Question } from '../neural/network.ts';
import type { Names } from '../text/names.ts';
import { quoteSpan } from '../text/offsets.ts';
import type { Passage } from '../text/passage.ts';
import { type Phrase, type WordRange, wordsUnder } from '../text/phrase.ts';
import { findName, findTarget, type Target } from '../text/target.ts';
import { foldPhrase, type Span } from '../text/words.ts';
import type { RateTask } from './task.ts';

/** A question for the network, with what the codebook and the text settle without it. */
export interface Inquiry extends Question {
  task: RateTask;
  /** The codebook's id, or the phrase as typed. */
  id: string;
  /** Whether it is mentioned, where that is not the network's to decide. */
  settled?: boolean;
}

type Located = Pick<Inquiry, 'id' | 'aspect' | 'phrase' | 'target' | 'settled'>;

/** Works out what a task's aspects refer to, and where they are written. */
export class Inquirer {
  constructor(
    private readonly index: CodebookIndex,
    private readonly names: Names,
  ) {}

  inquiriesOf(task: RateTask, passage: Passage, language: Language): Inquiry[] {
    const subjects = task.aspects?.map((typed) => this.index.find(typed) ?? typed) ?? [
      ...this.index.codebook.aspects,
      ...this.index.actorsIn(passage.words),
    ];
    return [...new Set(subjects)].map((subject) => {
      const picked = task.span && this.#pick(subject, passage, task.span);
      const located = this.#locate(subject, passage, language, picked);
      const { name, occurrences } = located.target;
      const isPinned = occurrences.length > 0 && (picked !== undefined || name !== undefined);
      const settled = isPinned || (name ? false : located.settled);
      return { ...located, task, passage, language, isPinned, settled };
    });
  }

  #locate(
    subject: Aspect | Actor | string,
    passage: Passage,
    language: Language,
    picked?: WordRange,
  ): Located {
    if (typeof subject === 'string') {
      const phrase = this.index.phrase(subject);
      return { id: subject, phrase, target: findTarget(phrase, passage, this.names, picked) };
    }
    if ('aliases' in subject) {
      const aliases = subject.aliases.map(this.index.phrase);
      return { id: subject.id, phrase: aliases[0], target: findName(aliases, passage, this.names, picked) };
    }
    const phrase = this.index.phrase(subject.name[language]);
    // A plain list of names makes aspects of people too.
    if (subject.terms.length + subject.always.length === 0 && this.names.isName(phrase)) {
      return this.#locate(
        { id: subject.id, aliases: Object.values(subject.name) },
        passage,
        language,
        picked,
      );
    }
    const target: Target = { occurrences: picked ? [picked] : phrase.findIn(passage.words) };
    return { id: subject.id, aspect: subject, phrase, target, settled: this.#settle(subject, passage) };
  }

  /** A `never` phrase voids the words inside it, as "gas" in "gas exports". It settles only if no others are left. */
  #settle({ always, never, terms, name }: Aspect, { words }: Passage): boolean | undefined {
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
  #pick(subject: Aspect | Actor | string, { text, words }: Passage, span: Span): WordRange {
    const range = wordsUnder(words, span);
    const covered = text.slice(span.start, span.end);
    const spells = (phrase: Phrase): boolean =>
      foldPhrase(phrase.text) === foldPhrase(covered) || phrase.isSpelledBy(this.index.phrase(covered).words);
    if (range && spellingsOf(subject).map(this.index.phrase).some(spells)) return range;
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
