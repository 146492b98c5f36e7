import type { Aspect } from '../codebook/codebook.ts';
import type { Language } from '../labels.ts';
import type { Veiled } from '../names/veil.ts';
import type { Passage } from '../text/passage.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Target } from '../text/target.ts';
import type { Logits, Scores } from './heads.ts';
import type { Piece } from './pieces.ts';

/**
 * What is wanted of an aspect that proves absent: only its `mention`, the first reader's `glances` too, or its
 * full `tone`. None of these changes the mention, or the tone of what is mentioned. The last asks for the
 * first reader's answer alone, on whatever aspect.
 */
export type Demand = 'mention' | 'glances' | 'tone' | 'first reader';

/** An aspect put to a text. */
export interface Question {
  /** As it is written. */
  passage: Passage;
  /** As the network reads it. Questions with the same view share a sequence. */
  view: Veiled;
  language: Language;
  phrase: Phrase;
  /** Its entry in the codebook, if it has one. */
  aspect?: Aspect;
  target: Target;
  /** Only the pieces that hold the target count, and no mention elsewhere. */
  isPinned: boolean;
  demand: Demand;
}

/** What the network makes of an aspect in one piece of the text. */
export interface Glance extends Scores {
  piece: Piece;
  /** To each of the piece's tokens. */
  attention: Float32Array;
  /** The first reader's, kept for a text of one piece, and where a correction reads them. */
  features?: Float32Array;
  /** What each part that was asked said, before calibration. */
  logits: { screen?: number; first: Logits; second?: Logits };
}

export interface Answer extends Scores {
  /** The glances that the scores come from, the likeliest mention first. */
  counted: Glance[];
  /** Those, and then the rest. */
  glances: Glance[];
}

/** All that is known of an aspect that the screen dismissed from every piece of the text. */
export type Dismissal = Pick<Scores, 'mention'>;
