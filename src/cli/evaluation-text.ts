import type { Method } from '../analyzer/types.ts';
import type { Evaluation } from '../evaluation/evaluate.ts';
import type { Label } from '../labels.ts';
import type { Interval } from '../stats/bootstrap.ts';
import { figure, printable, renderTable } from './table.ts';

/** A row whose verdict the user's rules changed from wrong to right, or back. */
export interface Change {
  row: number;
  text: string;
  aspect: string;
  label: Label;
  before: Label;
  after: Label;
}

export interface MethodReport extends Evaluation {
  method: Method;
  /** Rows that could not be scored, and are in none of the figures. */
  failed: number;
  /** The ensemble's macro-F1 less the network's, with a paired 95% interval. */
  overNeural?: { gain: number } & Interval;
  fixed?: Change[];
  broke?: Change[];
}

const MOST_ASPECTS = 30;

const interval = ({ low, high }: Interval): string => `95% interval ${figure(low)} to ${figure(high)}`;

export function renderReport(report: MethodReport): string {
  const classes = Object.entries(report.classes);
  const labels = classes.map(([label]) => label);
  const hiddenAspects = report.byAspect.length - MOST_ASPECTS;
  const sections = [
    summaryOf(report),
    renderTable(
      ['class', 'precision', 'recall', 'F1', 'rows'],
      classes.map(([label, { precision, recall, f1, support }]) => [
        label,
        ...[precision, recall, f1].map(figure),
        support,
      ]),
    ),
    renderTable(
      ['true \\ verdict', ...labels],
      Object.entries(report.confusion).map(([label, counts]) => [label, ...Object.values(counts)]),
    ),
    renderTable(
      ['aspect', 'rows', 'accuracy'],
      report.byAspect
        .slice(0, MOST_ASPECTS)
        .map(({ aspect, rows, accuracy }) => [aspect, rows, figure(accuracy)]),
    ) + (hiddenAspects > 0 ? `and ${hiddenAspects} more, which --format jsonl lists\n` : ''),
    ...(report.fixed ? [changesOf('fixed', report.fixed)] : []),
    ...(report.broke ? [changesOf('broke', report.broke)] : []),
  ];
  return `${sections.join('\n')}\n`;
}

function summaryOf(report: MethodReport): string {
  const { method, rows, failed, macroF1, overNeural, calibrationError, mention, frameMacroF1 } = report;
  const lines = [
    `== ${method}: ${rows} rows${failed > 0 ? `, and ${failed} that could not be scored` : ''}`,
    `Macro-F1 ${figure(macroF1)} (${interval(report.macroF1Interval)}), accuracy ${figure(report.accuracy)}`,
    overNeural && `Gain over the network ${figure(overNeural.gain)} (${interval(overNeural)})`,
    method === 'ensemble' && `The rules decided ${(100 * report.decidedByRules).toFixed(1)}% of rows`,
    calibrationError !== null && `Calibration error ${figure(calibrationError)}`,
    mention &&
      `Mention: precision ${figure(mention.precision)}, recall ${figure(mention.recall)}, F1 ${figure(mention.f1)}`,
    frameMacroF1 !== null && `Frame macro-F1 ${figure(frameMacroF1)}`,
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

function changesOf(verb: string, changes: readonly Change[]): string {
  const lines = changes.map(
    ({ row, aspect, before, after, text }) =>
      `  row ${row}, ${printable(aspect)}: ${before} -> ${after}: ${printable(text)}\n`,
  );
  return `Rows that your rules ${verb}: ${changes.length}\n${lines.join('')}`;
}

/** The same figures, one a row. */
export function tidyReport({
  method,
  byAspect,
  fixed,
  broke,
  ...figures
}: MethodReport): Array<Record<string, unknown>> {
  const leaves = (value: unknown, path: string[]): Array<[string, unknown]> =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]))
      : [[path.join('.'), value]];
  return [
    ...leaves(figures, []).map(([measure, value]) => ({ method, measure, value })),
    ...byAspect.flatMap(({ aspect, ...own }) =>
      leaves(own, []).map(([measure, value]) => ({ method, measure, aspect, value })),
    ),
    ...Object.entries({ fixed, broke }).flatMap(([measure, changes = []]) =>
      changes.map(({ aspect, row }) => ({ method, measure: `${measure}.row`, aspect, value: row })),
    ),
  ];
}
