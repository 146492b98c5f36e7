import type { Language } from '../labels.ts';
import { dot, sigmoid, softmax } from '../stats/vectors.ts';

/** `heads.json`. A row is one class's weights over the features, and then its bias. */
export type Heads = Record<'polarity' | 'mention' | 'frame', number[][]>;

/** Turns logits into calibrated ones: `scale × logit + shift[class]`. */
export interface Rescaling {
  scale: number;
  shift: number[];
}

/** A `target` is a name, or words picked by their offsets: most are neutral, unlike most aspects. */
export type Rescalings = Record<'polarity' | 'targetPolarity' | 'frame' | MentionKind, Rescaling>;

export type MentionKind = 'trainedMention' | 'openMention';

/** What picks a pair's rescalings. */
export interface Occasion {
  language: Language;
  isTarget: boolean;
  mentionKind: MentionKind;
}

export type Logits = Record<keyof Heads, number[]>;

/** `calibration.json`. */
export interface Calibration {
  /** The folded aspect names that the network was trained on. It is surer of these than of `open` phrases. */
  trained: string[];
  /** An aspect is absent below this probability of a mention. */
  threshold: number;
  languages: Record<Language, Rescalings>;
}

/** Probabilities, in the order of `POLARITIES` and `FRAMES`. */
export interface Scores {
  polarity: number[];
  frame: number[];
  mention: number;
}

export function logitsOf(head: number[][], features: Float32Array): number[] {
  return head.map((row) => dot(features, row) + row[features.length]);
}

export function rescale(logits: readonly number[], { scale, shift }: Rescaling): number[] {
  return logits.map((logit, index) => scale * logit + shift[index]);
}

export function readHeads({ polarity, frame, mention }: Heads, features: Float32Array): Logits {
  return {
    polarity: logitsOf(polarity, features),
    frame: logitsOf(frame, features),
    mention: logitsOf(mention, features),
  };
}

export function scoresOf(
  logits: Logits,
  languages: Calibration['languages'],
  { language, isTarget, mentionKind }: Occasion,
): Scores {
  const rescalings = languages[language];
  return {
    polarity: softmax(rescale(logits.polarity, isTarget ? rescalings.targetPolarity : rescalings.polarity)),
    frame: softmax(rescale(logits.frame, rescalings.frame)),
    mention: sigmoid(rescale(logits.mention, rescalings[mentionKind])[0]),
  };
}
