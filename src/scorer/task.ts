import type { Observation } from '../adapt/observation.ts';
import type { Failure, Method, TermSearch, Verdict } from '../analyzer/types.ts';
import type { Codebook } from '../codebook/codebook.ts';
import type { Language } from '../labels.ts';
import type { Token } from '../syntax/token.ts';
import type { Quotation } from '../text/quotations.ts';
import type { Span } from '../text/words.ts';

/** What a scorer is made from. Plain data, as is all in this file: it crosses to other processes. */
export interface ScorerSetup {
  model: string;
  rules?: string;
  lexicon?: string;
  codebook: Codebook;
}

/** The hashes of what a scorer loaded. */
export interface Loaded {
  model: { name: string; hash: string; trainedOn?: string[] };
  rules: { hash: string };
}

/** Rate some aspects in a text. */
export interface RateTask {
  kind: 'rate';
  text: string;
  language?: Language;
  /** What the text around it shows to be quoted. If not given, the text is all there is to go by. */
  quotations?: readonly Quotation[];
  /** The whole codebook, if not given. */
  aspects?: readonly string[];
  /** The occurrence of the one aspect that is meant. */
  span?: Span;
  /** Return only the aspects that are mentioned, or else one `absent` verdict with no aspect. */
  findings?: boolean;
  method: Method;
  terms: TermSearch;
  assumeMentioned?: boolean;
  explain?: boolean;
  /** Return `observations` in place of verdicts. */
  observe?: boolean;
  /** Never ask the second reader. For work on single words and phrases, where it would triple the time. */
  firstReaderOnly?: boolean;
}

/** Parse a text as one sentence. */
export interface ParseTask {
  kind: 'parse';
  text: string;
  language?: Language;
}

export type Task = RateTask | ParseTask;

export interface Rated {
  verdicts: Array<{ aspect: string | null; verdict: Verdict }>;
  observations?: Array<Observation | null>;
}

export interface Parsed {
  language: Language;
  tokens: Token[];
}

export type Outcome<T extends Task = Task> = (T extends RateTask ? Rated : Parsed) | Failure;

const CHARACTERS_PER_TOKEN = 3.7;
const TOKENS_PER_ASPECT = 4;
const CHARACTERS_PER_SENTENCE = 150;

/** About how many tokens the network will read for a text, told without reading it. */
export function estimateTokens(characters: number, aspects: number, knownSentences = 1): number {
  const sentences = Math.max(knownSentences, characters / CHARACTERS_PER_SENTENCE);
  return Math.ceil(characters / CHARACTERS_PER_TOKEN + sentences * (2 + aspects * TOKENS_PER_ASPECT));
}
