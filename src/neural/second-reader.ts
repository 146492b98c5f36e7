import type { Language } from '../labels.ts';
import { weightedMean } from '../stats/vectors.ts';
import { Encoder } from './encoder.ts';
import {
  type Heads,
  type Logits,
  type Occasion,
  type Rescalings,
  readHeads,
  type Scores,
  scoresOf,
} from './heads.ts';
import type { Pack } from './pack.ts';
import type { Glance } from './question.ts';
import { type Ride, runsOf } from './rides.ts';
import type { Tokenizer } from './tokenizer.ts';

/** `second.json`: when the second reader is asked, and how its answer counts. */
export interface SecondFile {
  /** The first reader is in doubt with a mention between these, or with no polarity or frame as likely as this. */
  doubt: { mention: [low: number, high: number]; polarity: number; frame: number };
  /** The second reader's share in the logits. */
  share: number;
  /** The calibration of the blend. */
  languages: Record<Language, Rescalings>;
}

/** Whether the first reader's scores call for the second. Nobody needs the tone of what is surely absent. */
export function isInDoubt(
  { doubt }: SecondFile,
  { polarity, frame, mention }: Scores,
  { isTarget }: Occasion,
  needsTone: boolean,
): boolean {
  const [low, high] = doubt.mention;
  if (!isTarget && mention >= low && mention < high) return true;
  if (!needsTone && mention < low) return false;
  return Math.max(...polarity) < doubt.polarity || (!isTarget && Math.max(...frame) < doubt.frame);
}

export function blend(first: Logits, second: Logits, share: number): Logits {
  const of = (head: keyof Heads): number[] => weightedMean([first[head], second[head]], [1 - share, share]);
  return { polarity: of('polarity'), frame: of('frame'), mention: of('mention') };
}

/** The scores of both readers together. A sure absence stays, as it must not depend on who wanted the tone. */
export function scoresOfBoth(file: SecondFile, own: Scores, blended: Logits, occasion: Occasion): Scores {
  const scores = scoresOf(blended, file.languages, occasion);
  return own.mention < file.doubt.mention[0] ? { ...scores, mention: own.mention } : scores;
}

/** A wider network, of three times the cost, that reads again what the first is unsure of. */
export class SecondReader {
  readonly file: SecondFile;
  readonly #heads: Heads;
  #encoder?: Promise<Encoder>;

  constructor(
    private readonly pack: Pack,
    private readonly tokenizer: Tokenizer,
  ) {
    this.file = pack.json('second.json');
    this.#heads = pack.json('second-heads.json');
  }

  /** Revises the rides' glances. */
  async reread(rides: readonly Ride[]): Promise<void> {
    if (rides.length === 0) return;
    this.#encoder ??= Encoder.open(this.pack.path('second.onnx'), this.tokenizer);
    for await (const [{ aspects }, encoding] of (await this.#encoder).run(runsOf(rides), false)) {
      for (const [index, ride] of aspects.entries()) {
        const glance = ride.glance as Glance;
        const second = readHeads(this.#heads, encoding.features[index]);
        const blended = blend(glance.logits.first, second, this.file.share);
        ride.glance = {
          ...glance,
          ...scoresOfBoth(this.file, glance, blended, ride.occasion),
          attention: glance.attention.map((share, at) => (share + encoding.attention[index][at]) / 2),
          logits: { ...glance.logits, second },
        };
      }
    }
  }
}
