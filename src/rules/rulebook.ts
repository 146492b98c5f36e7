import { createHash } from 'node:crypto';
import { HustingsError } from '../errors.ts';
import { LANGUAGES, type Language } from '../labels.ts';
import type { Token } from '../syntax/token.ts';
import { CUES } from './cues.ts';
import { overlay } from './definitions.ts';
import { Grammar } from './grammar.ts';
import { entriesOver, type OwnWord } from './lexicon.ts';
import { Reading } from './reading.ts';
import { parseRuleFile, type RuleFile } from './rule-file.ts';
import { type Source, shippedSources, userSources } from './sources.ts';

export interface LoadOptions {
  /** Ids of rules to leave out, or `cues`. */
  without?: readonly string[];
  /** A lexicon, laid over all the files. */
  words?: readonly OwnWord[];
  /** Further spellings of the `words`. They follow from those, and so are not hashed. */
  forms?: readonly OwnWord[];
}

/**
 * The shipped rules, with the user's folder or file laid over them. The user's are checked at once;
 * without any, a language is compiled when it is first read.
 */
export function loadRules(userDirectory?: string, { without = [], ...lexicon }: LoadOptions = {}): Rulebook {
  const own = userDirectory === undefined ? [] : userSources(userDirectory);
  const rulebook = new Rulebook([...shippedSources(), ...own], without, lexicon);
  if (userDirectory !== undefined && !rulebook.hasOwnContent) {
    const cause = `${userDirectory} holds no rules, word sets or words: expected .yaml or .tsv files.`;
    throw new HustingsError('invalid_rules', cause);
  }
  if (own.length > 0 || without.length > 0) rulebook.check();
  return rulebook;
}

export class Rulebook {
  /** SHA-256 of the content: it does not depend on where the files lie. */
  readonly hash: string;
  private readonly files = new Map<Source, RuleFile>();
  private readonly grammars = new Map<Language, Grammar>();
  private readonly words: readonly OwnWord[];
  private binding?: boolean;

  constructor(
    private readonly sources: readonly Source[],
    private readonly without: readonly string[] = [],
    { words = [], forms = [] }: Pick<LoadOptions, 'words' | 'forms'> = {},
  ) {
    this.words = [...words, ...forms];
    const hash = createHash('sha256').update(JSON.stringify(without.toSorted()));
    for (const { language, shipped, text } of sources)
      hash.update(`\0${language}\0${shipped}\0`).update(text);
    for (const word of words) hash.update(JSON.stringify(word));
    this.hash = hash.digest('hex');
  }

  read(tokens: readonly Token[], language: Language): Reading {
    return new Reading(tokens, this.grammar(language));
  }

  /** Whether any rule is binding. Looking for the key first spares compiling both languages. */
  get hasBinding(): boolean {
    this.binding ??=
      this.sources.some(({ file, text }) => !file.endsWith('.tsv') && /binding["']?\s*:/.test(text)) &&
      LANGUAGES.some((language) => this.grammar(language).rules.some((rule) => rule.binding));
    return this.binding;
  }

  get hasOwnContent(): boolean {
    const own = this.parsed(({ shipped }) => !shipped);
    return own.some((file) => Object.values(file).some((section) => section.length > 0));
  }

  grammar(language: Language): Grammar {
    const grammar = this.grammars.get(language) ?? this.compile(language);
    this.grammars.set(language, grammar);
    return grammar;
  }

  /** Compiles everything now, and so refuses whatever is wrong. */
  check(): void {
    for (const language of LANGUAGES) this.grammar(language);
    const files = this.parsed(() => true);
    const ids = new Set([CUES, ...files.flatMap((file) => file.rules.map(({ value }) => value.id))]);
    for (const { value, place } of files.flatMap((file) => file.disable)) {
      if (!ids.has(value)) place.refuse(`there is no rule "${value}"`);
    }
    const unknown = this.without.find((id) => !ids.has(id));
    if (unknown) throw new HustingsError('invalid_rules', `There is no rule "${unknown}" to leave out.`);
  }

  private compile(language: Language): Grammar {
    const layer = (shipped: boolean): RuleFile[] =>
      this.parsed((source) => source.shipped === shipped && (source.language ?? language) === language);
    const [shipped, own] = [layer(true), layer(false)];
    const words = this.words.filter((word) => (word.language ?? language) === language);
    if (words.length > 0) {
      const known = overlay(shipped, own).words;
      own.push({
        rules: [],
        patterns: [],
        sets: [],
        cues: [],
        disable: [],
        words: entriesOver(known, words),
      });
    }
    const definitions = overlay(shipped, own);
    const rules = definitions.rules.filter(({ value }) => !this.without.includes(value.id));
    const isSet = (name: string): boolean =>
      this.parsed(() => true).some((file) => file.sets.some(([defined]) => defined === name));
    if (this.without.includes(CUES)) definitions.cues.clear();
    return new Grammar({ ...definitions, rules }, isSet);
  }

  private parsed(wanted: (source: Source) => boolean): RuleFile[] {
    return this.sources.filter(wanted).map((source) => {
      const file = this.files.get(source) ?? parseRuleFile(source);
      this.files.set(source, file);
      return file;
    });
  }
}
