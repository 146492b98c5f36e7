import { CUES, type Leaning } from './cues.ts';
import { phraseKey } from './phrases.ts';
import type { Placed } from './place.ts';
import type { DefinedRule } from './rule.ts';
import type { RuleFile } from './rule-file.ts';
import type { Pattern } from './schema.ts';
import type { Tone } from './tone.ts';

/** All that is defined for one language, with the user's files laid over the shipped ones. */
export interface Definitions {
  /** In the order of trial. */
  rules: DefinedRule[];
  patterns: Map<string, Placed<Pattern>>;
  sets: Map<string, Set<string>>;
  words: Map<string, Tone>;
  /** The words whose tone the user has set or changed. */
  ownWords: Set<string>;
  cues: Map<string, Leaning>;
}

export function overlay(shipped: RuleFile[], own: RuleFile[]): Definitions {
  const files = [...shipped, ...own];
  const [base, changes] = [rulesById(shipped), rulesById(own)];
  // A replacement keeps the place of the rule that it replaces; a new rule goes before them all.
  const rules = [
    ...[...changes.values()].filter(({ value }) => !base.has(value.id)),
    ...[...base].map(([id, rule]) => changes.get(id) ?? rule),
  ];
  const disabled = new Set(files.flatMap((file) => file.disable.map(({ value }) => value)));
  const words = mapOf(shipped.map((file) => file.words));
  const ownWords = own.flatMap((file) => file.words);
  const changed = new Set(ownWords.filter(([key, tone]) => words.get(key) !== tone).map(([key]) => key));
  for (const [key, tone] of ownWords) words.set(key, tone);
  return {
    rules: rules.filter(({ value }) => !disabled.has(value.id)),
    patterns: new Map(files.flatMap((file) => file.patterns)),
    sets: setsOf(files),
    words,
    ownWords: changed,
    cues: mapOf(disabled.has(CUES) ? [] : files.map((file) => file.cues)),
  };
}

/** `flatMap` is slow on lists of thousands. */
function mapOf<T>(lists: [string, T][][]): Map<string, T> {
  return new Map(([] as [string, T][]).concat(...lists));
}

function rulesById(files: RuleFile[]): Map<string, DefinedRule> {
  const rules = new Map<string, DefinedRule>();
  for (const rule of files.flatMap((file) => file.rules)) {
    const twin = rules.get(rule.value.id);
    if (twin) rule.place.refuse(`the id "${rule.value.id}" is already used at ${twin.place}`);
    rules.set(rule.value.id, rule);
  }
  return rules;
}

function setsOf(files: RuleFile[]): Map<string, Set<string>> {
  const sets = new Map<string, Set<string>>();
  for (const [name, given] of files.flatMap((file) => file.sets)) {
    const { add = [], remove = [] } = Array.isArray(given) ? { add: given } : given;
    const words = new Set(Array.isArray(given) ? [] : sets.get(name));
    for (const word of add) words.add(phraseKey(word));
    for (const word of remove) words.delete(phraseKey(word));
    sets.set(name, words);
  }
  return sets;
}
