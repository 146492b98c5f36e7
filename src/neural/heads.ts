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
type Rescalings = Record<
  'polarity' | 'targetPolarity' | 'frame' | 'trainedMention' | 'openMention',
  Rescaling
>;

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

export function scoresOf(
  features: Float32Array,
  heads: Heads,
  calibration: Rescalings,
  { isTrained, isTarget }: { isTrained: boolean; isTarget: boolean },
): Scores {
  const polarity = isTarget ? calibration.targetPolarity : calibration.polarity;
  const mention = isTrained ? calibration.trainedMention : calibration.openMention;
  return {
    polarity: softmax(rescale(logitsOf(heads.polarity, features), polarity)),
    frame: softmax(rescale(logitsOf(heads.frame, features), calibration.frame)),
    mention: sigmoid(rescale(logitsOf(heads.mention, features), mention)[0]),
  };
}
