import type { OutputRow } from '../documents/results.ts';
import type { ReviewScores } from '../reviews/evaluate.ts';
import { GRADES } from '../reviews/scale.ts';
import { figure, renderTable } from './table.ts';

export function describeReviewScores({
  reviews,
  accuracy,
  softAccuracy,
  macroF1,
  majority,
  classes,
}: ReviewScores): string {
  const overall = renderTable(
    ['reviews', 'accuracy', 'soft accuracy', 'macro-F1', 'commonest class'],
    [[reviews, ...[accuracy, softAccuracy, macroF1, majority].map(figure)]],
  );
  const byClass = renderTable(
    ['class', 'precision', 'recall', 'F1', ...GRADES.map((grade) => `given ${grade}`)],
    Object.entries(classes).map(([grade, { precision, recall, f1, given }]) => [
      grade,
      ...[precision, recall, f1].map(figure),
      ...Object.values(given),
    ]),
  );
  return `${overall}\n${byClass}`;
}

/** A figure a row, for a spreadsheet. */
export function tidyReviewScores({ classes, ...overall }: ReviewScores): OutputRow[] {
  const rowsOf = (figures: object, grade?: string, prefix = ''): OutputRow[] =>
    Object.entries(figures).map(([measure, value]) => ({ measure: prefix + measure, class: grade, value }));
  return [
    ...rowsOf(overall),
    ...Object.entries(classes).flatMap(([grade, { given, ...scores }]) => [
      ...rowsOf(scores, grade),
      ...rowsOf(given, grade, 'given_'),
    ]),
  ];
}
