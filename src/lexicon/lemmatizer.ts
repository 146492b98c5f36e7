import { HustingsError } from '../errors.ts';
import { LANGUAGES, type Language } from '../labels.ts';
import { memoize } from '../memoize.ts';
import { segment } from '../syntax/segments.ts';
import { scriptOf } from '../text/script.ts';
import { streamSentences } from '../text/sentence-stream.ts';
import { isLexical, type Span, splitWords } from '../text/words.ts';
import { readLemmaTable } from './lemma-table.ts';
import { LEXEMES, type LexemeOf } from './lexemes.ts';
import { type LemmaSentence, type LemmaToken, type Lexeme, spellingOf } from './token.ts';

export interface LemmatizerOptions {
  /** Any code with `lemmas`. Without both, each sentence is Russian or English by its alphabet. */
  language?: string;
  /** A file of form, lemma and optionally part of speech, in place of our own morphology. */
  lemmas?: string;
}

export interface Lemmatizer {
  /** The words and marks of one sentence or phrase. */
  tokens(text: string): LemmaToken[];
  /** The sentences of a text of any length, which may come in chunks. */
  sentences(text: string | AsyncIterable<string> | Iterable<string>): AsyncGenerator<LemmaSentence>;
}

type Piece = Span & { key: string };

/** About the forms of ten million Russian words. */
const REMEMBERED_FORMS = 300_000;

export function isOwnLanguage(language: string | undefined): language is Language {
  return LANGUAGES.some((code) => code === language);
}

/** Lemmatises by dictionary, with no run of the network: a form has one lemma in any sentence. */
export async function createLemmatizer({ language, lemmas }: LemmatizerOptions = {}): Promise<Lemmatizer> {
  const tokens =
    lemmas === undefined ? await byMorphology(language) : tokensByTable(await readLemmaTable(lemmas));
  return {
    tokens,
    async *sentences(whole) {
      for await (const { text } of streamSentences(typeof whole === 'string' ? [whole] : whole)) {
        yield { text, tokens: tokens(text) };
      }
    },
  };
}

async function byMorphology(stated?: string): Promise<Lemmatizer['tokens']> {
  if (stated !== undefined && !isOwnLanguage(stated)) {
    const message = `Hustings lemmatises Russian and English; for "${stated}", give a table with --lemmas.`;
    throw new HustingsError('unsupported_language', message);
  }
  const lexemes = new Map<Language, LexemeOf>();
  for (const language of stated ? [stated] : LANGUAGES) {
    lexemes.set(language, memoize(await LEXEMES[language](), REMEMBERED_FORMS));
  }
  return (text) => {
    const language = stated ?? scriptOf(text) ?? 'en';
    return tokensOf(text, segment(text, language, splitWords(text)), lexemes.get(language) as LexemeOf);
  };
}

export function tokensByTable(table: ReadonlyMap<string, Lexeme>): Lemmatizer['tokens'] {
  const spell = memoize(spellingOf, REMEMBERED_FORMS);
  const lexemeOf = (key: string): Lexeme =>
    table.get(key) ?? { lemma: key, pos: /^\p{L}/u.test(key) ? 'unknown' : 'other' };
  return (text) => {
    const pieces = splitWords(text).map(({ start, end, folded }) => {
      return { start, end, key: isLexical(folded) ? spell(text.slice(start, end)) : folded };
    });
    return tokensOf(text, pieces, lexemeOf);
  };
}

function tokensOf(text: string, pieces: readonly Piece[], lexemeOf: LexemeOf): LemmaToken[] {
  let words = 0;
  return pieces.map(({ start, end, key: form }) => {
    if (!/[\p{L}\p{N}]/u.test(form))
      return { form, lemma: form, pos: 'mark', capitalised: false, start, end };
    const { lemma, pos } = lexemeOf(form);
    return { form, lemma, pos, capitalised: words++ > 0 && /\p{Lu}/u.test(text[start]), start, end };
  });
}
