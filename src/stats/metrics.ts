import { groupBy } from './group.ts';
import { sum } from './vectors.ts';

export interface ClassScores {
  precision: number;
  recall: number;
  f1: number;
  /** How many rows truly are of the class. */
  support: number;
}

/** Counts of true against predicted classes. */
export class Confusion<Class> {
  constructor(
    readonly classes: readonly Class[],
    /** A row for each true class. */
    readonly counts = new Float64Array(classes.length ** 2) as Float64Array,
  ) {}

  static of<Class>(classes: readonly Class[], outcomes: Iterable<readonly [Class, Class]>): Confusion<Class> {
    const confusion = new Confusion(classes);
    for (const [gold, predicted] of outcomes) confusion.counts[confusion.cellOf(gold, predicted)]++;
    return confusion;
  }

  cellOf(gold: Class, predicted: Class): number {
    return this.classes.indexOf(gold) * this.classes.length + this.classes.indexOf(predicted);
  }

  count(gold: Class, predicted: Class): number {
    return this.counts[this.cellOf(gold, predicted)];
  }

  scoresOf(name: Class): ClassScores {
    const hits = this.count(name, name);
    const support = sum(this.classes.map((other) => this.count(name, other)));
    const predicted = sum(this.classes.map((other) => this.count(other, name)));
    const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
    return {
      precision: share(hits, predicted),
      recall: share(hits, support),
      f1: share(2 * hits, support + predicted),
      support,
    };
  }

  /** Over the classes that truly occur. A prediction of any other is a miss for the true one. */
  get macroF1(): number {
    const scores = this.classes.map((name) => this.scoresOf(name)).filter(({ support }) => support > 0);
    return sum(scores.map(({ f1 }) => f1)) / scores.length;
  }

  get accuracy(): number {
    return sum(this.classes.map((name) => this.count(name, name))) / sum(this.counts);
  }
}

const BINS = 10;

/** Expected calibration error: the mean gap between confidence and accuracy, over ten equal bins of confidence. */
export function calibrationError(guesses: ReadonlyArray<{ confidence: number; isRight: boolean }>): number {
  const bins = groupBy(guesses, ({ confidence }) => Math.min(BINS - 1, Math.floor(confidence * BINS)));
  const gaps = [...bins.values()].map((bin) =>
    sum(bin.map(({ confidence, isRight }) => confidence - Number(isRight))),
  );
  return sum(gaps.map(Math.abs)) / guesses.length;
}
