import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { unreadable } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import { LANGUAGES } from '../labels.ts';
import { readLemmaTable } from '../lexicon/lemma-table.ts';
import { isOwnLanguage } from '../lexicon/lemmatizer.ts';
import { type LexiconEntry, readLexicon } from '../lexicon/read-lexicon.ts';
import { type Lexeme, spellingOf } from '../lexicon/token.ts';
import { parseLexicon } from '../rules/lexicon.ts';
import { phraseKey } from '../rules/phrases.ts';
import { readShippedYaml, shippedPath } from '../shipped.ts';
import type { WordOptions } from './options.ts';

export const SHIFTS = ['negation', 'negator', 'adversative'] as const;

export type Shift = (typeof SHIFTS)[number];

/** All that the methods know of a language. The maps are by `keyIn` that language. */
export interface Words {
  /** None for both Russian and English. */
  language?: string;
  /** A lexicon's score, else 1 or −1; 0 for a phrase that keeps its words from counting, such as "not only". */
  signs: Map<string, number>;
  shifts: Map<string, Shift>;
  lemmas?: Map<string, Lexeme>;
}

type Entry = [word: string, tone: LexiconEntry['label'], score?: number];

/** A quantity has no sign, or "a bad school" would be a tie. */
const SIGNS: Partial<Record<Entry[1], number>> = { positive: 1, negative: -1 };

const LIST = z.union([
  z.array(z.string()).transform((words) => ({ words, sets: [] })),
  z.strictObject({ words: z.array(z.string()).default([]), sets: z.array(z.string()).default([]) }),
]);
const LISTS = z.strictObject({ negations: LIST, negators: LIST, adversatives: LIST, inert: LIST }).partial();

type Lists = Partial<Record<keyof z.infer<typeof LISTS>, string[]>>;

const listsPath = (language: string): string => shippedPath(`rules/${language}/phrase-polarity.yaml`);

/** Whether our own parser and network read it. */
export function isOurs({ language }: Pick<Words, 'language'>): boolean {
  return language === undefined || isOwnLanguage(language);
}

/** Other languages keep their diacritics. */
export function keyIn(words: Pick<Words, 'language'>): (word: string) => string {
  return isOurs(words) ? phraseKey : (word) => spellingOf(word).replace(/(?<=.)-(?=.)/g, ' ');
}

/** `table` stands in for the file of lemmas. */
export async function loadWords(options: WordOptions, table?: Words['lemmas']): Promise<Words> {
  const lemmas = options.lemmas === undefined ? table : await readLemmaTable(options.lemmas);
  const language = options.language ?? (lemmas && languageOfTable(lemmas, options));
  const codes: readonly string[] = language === undefined ? LANGUAGES : [language];
  if (!isOurs({ language })) requireFiles(codes[0], lemmas, options);
  const shipped = codes.filter(isOwnLanguage).flatMap((code) => {
    const path = shippedPath(`rules/${code}/lexicon.tsv`);
    return parseLexicon(path, readFileSync(path, 'utf8'));
  });
  const entries: Entry[] = options.lexicon === undefined ? shipped : await readEntries(options.lexicon);
  const lists = codes.map((code) => readLists(options.negators ?? listsPath(code), code));
  const listed = (name: keyof Lists): string[] => lists.flatMap((list) => list[name] ?? []);
  const decreases = [...(options.negators === undefined ? shipped : []), ...entries]
    .filter(([, tone]) => tone === 'decrease')
    .map(([word]) => word);

  const keyOf = keyIn({ language });
  const keyed = <T>(words: string[], value: T): [string, T][] => words.map((word) => [keyOf(word), value]);
  const signs = new Map(keyed(listed('inert'), 0));
  for (const [word, tone, score = 0] of entries) {
    const sign = SIGNS[tone] ?? 0;
    // A label that a person has changed holds against its score.
    if (sign || keyOf(word).includes(' ')) signs.set(keyOf(word), sign * score > 0 ? score : sign);
  }
  const shifts = new Map<string, Shift>([
    ...keyed([...decreases, ...listed('negators')], 'negator' as const),
    ...keyed(listed('adversatives'), 'adversative' as const),
    ...keyed(listed('negations'), 'negation' as const),
  ]);
  return { language, signs, shifts, lemmas };
}

async function readEntries(path: string): Promise<Entry[]> {
  const entries = await readLexicon(path);
  if (entries.some(({ label }) => SIGNS[label]))
    return entries.map(({ word, label, score }) => [word, label, score]);
  throw new HustingsError('invalid_file', `${path} holds no positive or negative word.`);
}

function requireFiles(language: string, lemmas: Words['lemmas'], { lexicon, negators }: WordOptions): void {
  const missing = [
    lemmas === undefined && 'a table of lemmas with --lemmas',
    lexicon === undefined && 'a lexicon with --lexicon, such as one from "lexicon induce"',
    negators === undefined && !existsSync(listsPath(language)) && 'its negations with --negators',
  ].filter(Boolean);
  if (missing.length > 0) {
    throw new HustingsError('unsupported_language', `For "${language}", give ${missing.join(', and ')}.`);
  }
}

/** The language of whose negations the table has the greatest share. A few may be loanwords. */
function languageOfTable(table: ReadonlyMap<string, Lexeme>, { negators }: WordOptions): string {
  const [best] = readdirSync(shippedPath('rules'))
    .filter((code) => existsSync(listsPath(code)))
    .map((code) => {
      const { negations = [] } = readLists(listsPath(code), code);
      return { code, share: negations.filter((word) => table.has(word)).length / negations.length };
    })
    .sort((a, b) => b.share - a.share);
  if (best.share >= 0.25) return best.code;
  // With all its lists given, a language needs no name but ISO's for an unknown one.
  if (negators !== undefined) return 'und';
  throw new HustingsError('invalid_option', 'Name the language of the table of lemmas with --language.');
}

function readLists(path: string, language: string): Lists {
  let read: unknown;
  try {
    read = parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw unreadable(path, cause);
  }
  const refuse = (cause: string): never => {
    throw new HustingsError('invalid_file', `${path}: ${cause}.`);
  };
  const lists =
    LISTS.safeParse(read).data ??
    refuse(`expected lists of words under ${Object.keys(LISTS.shape).join(', ')}`);
  const known = new Map<string, string[]>(
    isOwnLanguage(language) ? Object.entries(readShippedYaml<object>(`rules/${language}/sets.yaml`)) : [],
  );
  const membersOf = (name: string): string[] => known.get(name) ?? refuse(`there is no word set "${name}"`);
  return Object.fromEntries(
    Object.entries(lists).map(([name, { words, sets }]) => [name, [...words, ...sets.flatMap(membersOf)]]),
  );
}
