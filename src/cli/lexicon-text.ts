import type { Agreement, LexiconScores } from '../lexicon/score.ts';
import { figure, renderTable } from './table.ts';

export function describeScores(scores: LexiconScores): string {
  const { words, goldWords, coverage, ambiguous, twoClasses } = scores;
  const leftOut = ambiguous > 0 ? ` Left out as ambiguous: ${ambiguous}.` : '';
  const summary = (
    name: string,
    { words, accuracy, balancedAccuracy, macroF1, majority }: Agreement,
  ): unknown[] => [name, words, ...[accuracy, balancedAccuracy, macroF1, majority].map(figure)];
  return [
    `Coverage ${figure(coverage)}: the lexicon has ${words} of the ${goldWords} gold words.${leftOut}\n`,
    renderTable(
      ['', 'words', 'accuracy', 'balanced', 'macro-F1', 'majority'],
      [summary('by label', scores), ...(twoClasses ? [summary('two classes', twoClasses)] : [])],
    ),
    renderTable(
      ['label', 'words', 'precision', 'recall', 'F1'],
      Object.entries(scores.classes).map(([label, { support, precision, recall, f1 }]) => [
        label,
        support,
        ...[precision, recall, f1].map(figure),
      ]),
    ),
  ].join('\n');
}
