import { KINDS, type Kind } from '../syntax/tree.ts';
import type { Leaning } from './cues.ts';
import type { Definitions } from './definitions.ts';
import { Lexicon } from './lexicon.ts';
import type { Names } from './pattern.ts';
import { PhraseFinder, phraseKey } from './phrases.ts';
import { compileRule, type Rule } from './rule.ts';
import { listOf } from './schema.ts';

/** The rules to try, by step and by kind of node, in order. */
export type Agenda = Record<Rule['step'], Record<Kind, Rule[]>>;

/** One language's rules and lexicon, compiled. */
export class Grammar {
  readonly rules: Rule[];
  readonly lexicon: Lexicon;
  /** The keys of the entries that the user gave. */
  readonly ownWords: ReadonlySet<string>;
  readonly cues: ReadonlyMap<string, Leaning>;
  /** The phrases that the rules name. */
  readonly phrases = new PhraseFinder();
  private readonly common: Agenda;
  private readonly byAspect = new Map<string | undefined, Agenda>();

  /** `isSet` knows the sets of every language: a rule for both may name a set that only one has. */
  constructor(definitions: Definitions, isSet: (name: string) => boolean) {
    const names = this.namesIn(definitions, isSet);
    // Binding rules go first, so that no other rule can keep one from firing.
    this.rules = definitions.rules
      .map((rule) => compileRule(rule, names))
      .sort((a, b) => Number(b.binding && b.step !== 'adjust') - Number(a.binding && a.step !== 'adjust'));
    this.lexicon = new Lexicon(definitions.words);
    this.ownWords = definitions.ownWords;
    this.cues = definitions.cues;
    this.common = agendaOf(this.rules.filter((rule) => !rule.aspects));
    for (const aspect of new Set(this.rules.flatMap((rule) => rule.aspects ?? []))) {
      this.byAspect.set(
        aspect,
        agendaOf(this.rules.filter((rule) => rule.aspects?.includes(aspect) ?? true)),
      );
    }
  }

  /** Aspects that no rule names all get the same object. */
  agendaFor(aspect?: string): Agenda {
    return this.byAspect.get(aspect) ?? this.common;
  }

  private namesIn({ sets, patterns }: Definitions, isSet: (name: string) => boolean): Names {
    return {
      pattern: (name, place) => patterns.get(name) ?? place.refuse(`there is no pattern "${name}"`),
      words: (lemma, place) => {
        const membersOf = (name: string): string[] => [
          ...(sets.get(name) ?? (isSet(name) ? [] : place.refuse(`there is no word set "${name}"`))),
        ];
        const isList = typeof lemma === 'string' || Array.isArray(lemma);
        const keys = isList ? listOf(lemma).map(phraseKey) : listOf(lemma.set).flatMap(membersOf);
        for (const key of keys) this.phrases.add(key);
        return new Set(keys);
      },
    };
  }
}

function agendaOf(rules: Rule[]): Agenda {
  const byKind = (step: Rule['step']) =>
    Object.fromEntries(
      KINDS.map((kind) => [kind, rules.filter((rule) => rule.step === step && rule.kinds.includes(kind))]),
    ) as Record<Kind, Rule[]>;
  return {
    compose: byKind('compose'),
    adjust: byKind('adjust'),
    screen: byKind('screen'),
    term: byKind('term'),
  };
}
