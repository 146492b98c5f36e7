import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../labels.ts';
import { commonWords, DEFAULT_PACK } from '../shipped.ts';
import { readingsOfToken } from '../syntax/features.ts';
import { lemmatise, type Tags } from '../syntax/lemmas.ts';
import type { ParserTables } from '../syntax/parser.ts';
import { loadMorphology } from '../text/morphology.ts';
import { guessReading } from './coined.ts';
import type { Lexeme, PartOfSpeech } from './token.ts';

/** Takes a folded word. */
export type LexemeOf = (key: string) => Lexeme;

const RUSSIAN_PARTS: Readonly<Record<string, PartOfSpeech>> = {
  NOUN: 'noun',
  ADJF: 'adjective',
  ADJS: 'adjective',
  COMP: 'adjective',
  VERB: 'verb',
  INFN: 'verb',
  PRTF: 'verb',
  PRTS: 'verb',
  GRND: 'verb',
  ADVB: 'adverb',
  PRED: 'adverb',
};

/** The first of these tags of `compromise` that a word has decides. */
const ENGLISH_PARTS: ReadonlyArray<[string, PartOfSpeech, Tags]> = [
  ['Pronoun', 'other', { pos: 'PRON', feats: {} }],
  ['Negative', 'other', { pos: 'PART', feats: {} }],
  ['Modal', 'other', { pos: 'AUX', feats: {} }],
  ['Copula', 'other', { pos: 'AUX', feats: {} }],
  ['Comparative', 'adjective', { pos: 'ADJ', feats: { Degree: 'Cmp' } }],
  ['Superlative', 'adjective', { pos: 'ADJ', feats: { Degree: 'Sup' } }],
  ['Adjective', 'adjective', { pos: 'ADJ', feats: { Degree: 'Pos' } }],
  ['Adverb', 'adverb', { pos: 'ADV', feats: {} }],
  ['PastTense', 'verb', { pos: 'VERB', feats: { Tense: 'Past' } }],
  ['Gerund', 'verb', { pos: 'VERB', feats: { VerbForm: 'Ger' } }],
  ['Infinitive', 'verb', { pos: 'VERB', feats: { VerbForm: 'Inf' } }],
  ['Verb', 'verb', { pos: 'VERB', feats: { VerbForm: 'Fin' } }],
  ['Plural', 'noun', { pos: 'NOUN', feats: { Number: 'Plur' } }],
  ['Noun', 'noun', { pos: 'NOUN', feats: { Number: 'Sing' } }],
];

const CONTRACTED = new Map(Object.entries({ "n't": 'not', nt: 'not', ca: 'can', wo: 'will', ai: 'be' }));

export const LEXEMES: Record<Language, () => Promise<LexemeOf>> = { ru: russian, en: english };

async function russian(): Promise<LexemeOf> {
  await loadMorphology();
  return (key) => {
    const { lemma, tags } = readingsOfToken(key)[0] ?? guessReading(key);
    return { lemma, pos: tags.includes('Apro') ? 'other' : (RUSSIAN_PARTS[tags[0]] ?? 'other') };
  };
}

/** The parser's own endings, chosen by the tags of the word alone. */
async function english(): Promise<LexemeOf> {
  const nlp = (await import('compromise/two')).default;
  const { lemmas }: ParserTables = JSON.parse(readFileSync(join(DEFAULT_PACK, 'parser.json'), 'utf8'));
  const known = new Set(commonWords());
  return (key) => {
    const whole = CONTRACTED.get(key);
    if (whole) return { lemma: whole, pos: 'other' };
    if (!/^[a-z][a-z-]{1,40}$/.test(key)) return { lemma: key, pos: 'other' };
    const term: { tags?: Set<string>; switch?: string } | undefined = nlp(key).docs[0]?.at(-1);
    // Alone, "film" would be read as an order. What may be a noun or a verb is more often a noun.
    const tags = /^(Noun|Plural)\|Verb$/.exec(term?.switch ?? '')?.slice(1) ?? [...(term?.tags ?? [])];
    const part = ENGLISH_PARTS.find(([tag]) => tags.includes(tag));
    if (!part) return { lemma: key, pos: 'other' };
    const lemma = lemmatise(key, part[2], lemmas.en);
    // Without its sentence a word is sometimes mistagged, and the ending then cut leaves no word.
    return { lemma: known.has(key) && !known.has(lemma) ? key : lemma, pos: part[1] };
  };
}
