import type { Verdict } from '../analyzer/types.ts';
import { FRAMES, type Frame, LABELS, type Label } from '../labels.ts';
import { bootstrap, type Interval } from '../stats/bootstrap.ts';
import { groupBy } from '../stats/group.ts';
import { type ClassScores, Confusion, calibrationError } from '../stats/metrics.ts';

/** A verdict beside the true answer. */
export interface Marked {
  text: string;
  aspect: string;
  label: Label;
  frame?: Frame;
  verdict: Verdict;
}

export interface Evaluation {
  rows: number;
  accuracy: number;
  /** Over the classes that the true labels have. */
  macroF1: number;
  /** 95%, by resampling texts. */
  macroF1Interval: Interval;
  classes: Partial<Record<Label, ClassScores>>;
  /** By true label, then by verdict. */
  confusion: Partial<Record<Label, Partial<Record<Label, number>>>>;
  byAspect: Array<{ aspect: string; rows: number; accuracy: number }>;
  /** Of the probabilities, on the rows that are mentioned and were found to be. */
  calibrationError: number | null;
  /** The share of rows that the rules decided. */
  decidedByRules: number;
  /** Of telling mentioned from absent, if any true label is `absent`. */
  mention: ClassScores | null;
  frameMacroF1: number | null;
}

export function confusionOf(rows: readonly Marked[]): Confusion<Label> {
  return Confusion.of(
    LABELS,
    rows.map(({ label, verdict }) => [label, verdict.label]),
  );
}

/** Scores at least one verdict against its true label. */
export function evaluate(rows: readonly Marked[]): Evaluation {
  const confusion = confusionOf(rows);
  const used = LABELS.filter((name) =>
    rows.some(({ label, verdict }) => label === name || verdict.label === name),
  );
  const byLabel = <T>(compute: (label: Label) => T): Partial<Record<Label, T>> =>
    Object.fromEntries(used.map((label) => [label, compute(label)]));
  const texts = [...groupBy(rows, ({ text }) => text).values()];
  const clusters = texts.map((text) =>
    text.map(({ label, verdict }) => confusion.cellOf(label, verdict.label)),
  );
  const guesses = rows.flatMap(({ label, verdict: { probabilities, label: predicted } }) =>
    probabilities && label !== 'absent'
      ? { confidence: Math.max(...Object.values(probabilities)), isRight: label === predicted }
      : [],
  );
  const mentions = rows.map(
    ({ label, verdict }) => [label !== 'absent', verdict.label !== 'absent'] as const,
  );
  const frames = rows.flatMap(({ frame, verdict }) =>
    frame && verdict.frame ? [[frame, verdict.frame] as const] : [],
  );

  return {
    rows: rows.length,
    accuracy: confusion.accuracy,
    macroF1: confusion.macroF1,
    macroF1Interval: bootstrap(
      clusters,
      LABELS.length ** 2,
      (counts) => new Confusion(LABELS, counts).macroF1,
    ),
    classes: byLabel((label) => confusion.scoresOf(label)),
    confusion: byLabel((gold) => byLabel((predicted) => confusion.count(gold, predicted))),
    byAspect: [...groupBy(rows, ({ aspect }) => aspect)]
      .map(([aspect, own]) => ({ aspect, rows: own.length, accuracy: confusionOf(own).accuracy }))
      .sort((a, b) => b.rows - a.rows),
    calibrationError: guesses.length > 0 ? calibrationError(guesses) : null,
    decidedByRules: rows.filter(({ verdict }) => verdict.decidedBy === 'rules').length / rows.length,
    mention: mentions.some(([isMentioned]) => !isMentioned)
      ? Confusion.of([true, false], mentions).scoresOf(true)
      : null,
    frameMacroF1: frames.length > 0 ? Confusion.of(FRAMES, frames).macroF1 : null,
  };
}

/** How much higher the macro-F1 of `after` is than that of `before`, on the same rows, with a paired interval. */
export function gainOf(before: readonly Marked[], after: readonly Marked[]): { gain: number } & Interval {
  const [old, cells] = [confusionOf(before), LABELS.length ** 2];
  const texts = [...groupBy(before.keys(), (index) => before[index].text).values()];
  const clusters = texts.map((indices) =>
    indices.flatMap((index) => [
      old.cellOf(before[index].label, before[index].verdict.label),
      cells + old.cellOf(after[index].label, after[index].verdict.label),
    ]),
  );
  const macroF1 = (counts: Float64Array): number => new Confusion(LABELS, counts).macroF1;
  const interval = bootstrap(
    clusters,
    2 * cells,
    (counts) => macroF1(counts.subarray(cells)) - macroF1(counts.subarray(0, cells)),
  );
  return { gain: confusionOf(after).macroF1 - old.macroF1, ...interval };
}
