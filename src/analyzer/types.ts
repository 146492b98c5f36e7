import type { ErrorCode } from '../errors.ts';
import type { Frame, Label, Language, Polarity } from '../labels.ts';
import type { NodeDescription, Step } from '../rules/index.ts';
import type { Token } from '../syntax/token.ts';
import type { OffsetUnit } from '../text/offsets.ts';
import type { Sentence } from '../text/sentence-stream.ts';
import type { Span } from '../text/words.ts';

export const METHODS = ['ensemble', 'neural', 'rules'] as const;
export const TERM_SEARCHES = ['list', 'similarity', 'hybrid'] as const;

export type Method = (typeof METHODS)[number];
export type TermSearch = (typeof TERM_SEARCHES)[number];
export type Probabilities = Record<Polarity, number>;

/** How to score. Set on an analyzer, these are its defaults; a call, and then a pair, overrides them. */
export interface ScoringOptions {
  /** Detected if not given. */
  language?: Language;
  /** `ensemble` by default. */
  method?: Method;
  /** How the rules find an aspect's words in a sentence. */
  terms?: TermSearch;
  /** Rules out `absent`. */
  assumeMentioned?: boolean;
  /** Adds an `explanation` to each verdict. */
  explain?: boolean;
  /** What `start` and `end` count, in and out: `utf16` by default. */
  offsets?: OffsetUnit;
}

export interface Pair extends ScoringOptions {
  text: string;
  /** A codebook id, a codebook name in either language, or any phrase. */
  aspect: string;
  /** Returned with the verdict. */
  id?: string | number;
  /** With `end`, picks one occurrence of the aspect in the text. */
  start?: number;
  end?: number;
}

export interface Verdict {
  /** `absent` if the text does not speak of the aspect. That is not the same as neutral. */
  label: Label;
  /** Calibrated, given a mention. Null when absent. */
  probabilities: Probabilities | null;
  /** The probability that the aspect is spoken of. */
  mention: number;
  /** Null when absent. */
  frame: Frame | null;
  decidedBy: 'neural' | 'rules';
  language: Language;
  /** The surname, as it is written, may be a namesake's. */
  ambiguous?: true;
  /** It is spoken of only inside a quotation, so the tone may be the quoted speaker's. */
  quoted?: true;
  explanation?: Explanation;
  error?: undefined;
}

/** What a row that cannot be scored has in place of a verdict. */
export interface Failure {
  error: { code: ErrorCode; message: string };
  label?: undefined;
}

export type Result = (Verdict | Failure) & Pick<Pair, 'id'>;

/** A row of `analyze`. A sentence that speaks of no aspect has one, `absent`, with a null aspect. */
export type Finding = (Verdict | Failure) &
  Sentence & { rowId: string; document: string; aspect: string | null };

/** A text that may arrive in chunks, and the name that its rows carry. */
export interface NamedText {
  name: string;
  text: AsyncIterable<string> | Iterable<string>;
}

export interface Excerpt extends Span {
  words: string;
}

export interface Explanation {
  /** Why the method in `decidedBy` decided. Only that method's part below is the verdict's reason. */
  reason: string;
  /** The gate's probability that the network is right, where it was asked. */
  gate: number | null;
  /** Null if the aspect is settled to be absent, as a name that is not in the text is. */
  neural: {
    label: Polarity;
    probabilities: Probabilities;
    /** The words that it attended to most, with their shares of its attention. */
    leanedOn: Array<Excerpt & { weight: number }>;
  } | null;
  rules: {
    label: Polarity;
    /** Whether the label is the sentiment towards a term, E, or the whole sentence's, G. */
    basis: 'term' | 'general';
    /** In the order tried. */
    terms: Array<Excerpt & { decided: boolean }>;
    trace: Step[];
    tree: NodeDescription;
  } | null;
}

export interface ParsedSentence extends Sentence {
  language: Language;
  /** Their offsets are into the whole text. */
  tokens: Token[];
}

export interface AnalyzerOptions extends ScoringOptions {
  /** A model pack's folder. */
  model?: string;
  /** A folder of your own rules and words, laid over the shipped ones. */
  rules?: string;
  /** A table of words with their labels or scores, such as an induced lexicon, laid over the rules' own. */
  lexicon?: string;
  /** A YAML, CSV or plain-text file of aspects. */
  codebook?: string;
  /** The most inference processes to run: by default, one a core. */
  threads?: number;
}

export interface CallOptions extends ScoringOptions {
  /** Drops the work that has not begun, and rejects the call. */
  signal?: AbortSignal;
}

export interface AnalyzeOptions extends CallOptions {
  /** Ids, names or any phrases to look for, in place of the whole codebook. */
  aspects?: readonly string[];
  /** The name that the rows carry. */
  document?: string;
}

export interface AnalyzerInfo {
  version: string;
  /** An adapted pack has `trainedOn`: the `trainingKeyOf` each text that it learned from. */
  model: { name: string; hash: string; trainedOn?: string[] };
  rules: { hash: string };
  codebook: { hash: string; aspects: number; actors: number };
}
