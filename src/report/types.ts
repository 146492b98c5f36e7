import type { DateOrder, Period } from '../documents/dates.ts';
import type { Frame, Language, Polarity } from '../labels.ts';
import type { Group } from '../results/counted.ts';
import type { CorrectedCell, Estimate, GroupDifference } from '../validation/correct.ts';

export interface ReportOptions {
  /** The columns whose values make the groups. Without any, all the documents are one group. */
  by?: readonly string[];
  /** Adds trends. */
  period?: Period;
  /** The column of dates, if it is not `date` or `year`. */
  dateColumn?: string;
  dateOrder?: DateOrder;
  /** A codebook's file, in place of the one in the manifest. */
  codebook?: string;
  /** Coders' sheets, drawn from these results by `sample`. Adds corrected figures. */
  coded?: readonly string[];
  /** The sheets' columns of labels, if they are not `label`. */
  coders?: readonly string[];
  /** Of the report's own words and the aspects' names: `en` by default. */
  language?: Language;
  /** How many sentences to draw for each cell and frame. */
  examples?: number;
  /** Picks the sentences. */
  seed?: number;
  /** What to call the results, if not by their file's name. */
  title?: string;
}

export type { Estimate };

/** What an actor is to a group. `unknown` if the group is none of the codebook's actors. */
export type Relation = 'own' | 'ally' | 'rival' | 'unknown';

/** What is spoken of. A side is all the actors of one relation, which is its id. */
export interface Target {
  kind: 'aspect' | 'actor' | 'side';
  id: string;
  name: string;
}

export type FrameChoice = Frame | 'all';

export interface Figures {
  sentences: number;
  documents: number;
  sentenceShare: Estimate;
  documentShare: Estimate;
  /** More than `sentences` only for a side, as a sentence may name two rivals. */
  mentions: number;
  counts: Record<Polarity, number>;
  /** Mentions that the classifier was unsure of. */
  doubtful: number;
  /** The shares of the mentions, and positive less negative. Null without a mention. */
  tone: Record<Polarity | 'net', Estimate> | null;
}

export interface Example {
  /** The id that the label is for. */
  aspect: string;
  rowId: string;
  document: string;
  page: number | null;
  text: string;
  label: Polarity;
  frame: Frame | null;
}

/** A frame that never occurs is left out. */
export type Cell = { all: Figures } & Partial<Record<Frame, Figures>>;

/** What a group said, in all or in one period. */
export interface Slice {
  /** Those that count: the group's own, with copies counted once. */
  documents: number;
  sentences: number;
  resampled: 'documents' | 'passages';
  cells: Map<Target, Cell>;
}

/** Each sentence is counted, a copy, forwarded or failed. */
export interface Coverage {
  documents: number;
  /** Documents of which nothing was scored, and only a part. */
  unread: number;
  partlyRead: number;
  /** Counted documents that are in no period. */
  undated: number;
  sentences: number;
  copies: number;
  forwarded: number;
  failed: number;
  /** Counted sentences in which nothing was found. */
  absent: number;
  /** Mentions of actors that are left out. */
  quoted: number;
  ambiguous: number;
}

/** What went wrong in a document, and in how many of its sentences: none if it is a file or pages. */
export interface Fault {
  document: string;
  code: string;
  message: string;
  sentences: number;
}

export interface GroupReport extends Slice {
  values: Group;
  name: string;
  /** The actor that the group is. */
  actor: Target | null;
  /** Of each actor that it names. */
  relations: Map<Target, Relation>;
  coverage: Coverage;
  faults: Fault[];
  examples: Map<Target, Example[]>;
  /** By period, in order. Null, the last, holds the undated documents. Worked out on each call, as it can be large. */
  trend(): Map<string | null, Slice>;
}

/** Whose figure it is: the classifier's, the coders', or the first corrected by the second. */
export const SOURCES = ['raw', 'coders', 'corrected'] as const;

export interface Coded {
  cells: Array<CorrectedCell & { groupName: string; aspectName: string }>;
  differences: Array<GroupDifference & { groupNames: string[]; aspectName: string }>;
}

export interface Report {
  title: string;
  language: Language;
  by: string[];
  period?: Period;
  groups: GroupReport[];
  /** Each kind in the order of how often it comes up. */
  targets: Target[];
  /** Files that the run passed over, such as hidden ones. */
  ignored: Array<{ name: string; reason: string }>;
  /** What a reader must know of these results. */
  warnings: string[];
  /** How the figures were made, and what they do not say. */
  notes: string[];
  /** A paragraph for a paper's methods section. */
  methods: string;
  coded?: Coded;
}
