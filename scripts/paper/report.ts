/** Prints the table, and the main systems in detail. Usage: report.ts FOLDER */
import { TERM_SEARCHES, type TermSearch, type Verdict } from '../../src/analyzer/types.ts';
import { renderReport } from '../../src/cli/evaluation-text.ts';
import { figure, renderTable } from '../../src/cli/table.ts';
import { evaluate, gainOf, type Marked } from '../../src/evaluation/evaluate.ts';
import type { Polarity } from '../../src/labels.ts';
import { outOfFold } from '../../src/learn/folds.ts';
import { labelOf } from '../../src/scorer/decision.ts';
import type { Interval } from '../../src/stats/bootstrap.ts';
import { Confusion } from '../../src/stats/metrics.ts';
import { trustOf } from './gate.ts';
import { type NetworkName, read } from './work.ts';

const { pairs, folds } = read('sample');
const judged = read('rules');
const answersOf = (name: NetworkName) => outOfFold(folds, (_, fold) => read(`${name}.${fold}`));
const range = ({ low, high }: Interval): string => `${figure(low)} to ${figure(high)}`;

function mark(labels: readonly Polarity[], decidedBy: Verdict['decidedBy']): Marked[] {
  const rest = { probabilities: null, mention: 1, frame: null, decidedBy, language: 'ru' } as const;
  return pairs.map((pair, at) => ({ ...pair, verdict: { label: labels[at], ...rest } }));
}

function network(name: NetworkName): Marked[] {
  const labels = answersOf(name).map(({ polarity }) => labelOf(polarity));
  return mark(labels, 'neural');
}

/** A judgement's `composed` is what the rules give before the cues are counted. */
function rules(set: keyof typeof judged, terms: TermSearch, answer: 'polarity' | 'composed'): Marked[] {
  const labels = judged[set][terms].map((judgement) => judgement[answer]);
  return mark(labels, 'rules');
}

const twoStage = network('two-stage');
// The paper's gate reads the network alone, so one fit serves every variant of the rules.
const trusted = trustOf(
  answersOf('two-stage').map(({ polarity, features }, at) => ({
    isTarget: false,
    polarity,
    features: Float32Array.from(features),
    judgement: judged.all.list[at],
    label: pairs[at].label,
  })),
  folds,
);
const gated = (ruled: Marked[]): Marked[] =>
  trusted.map((isTrusted, at) => (isTrusted ? twoStage : ruled)[at]);

function score(rows: Marked[]): string[] {
  const { macroF1, macroF1Interval } = evaluate(rows);
  return [figure(macroF1), range(macroF1Interval)];
}

function gain(before: Marked[], after: Marked[]): string[] {
  const found = gainOf(before, after);
  return [figure(found.gain), range(found)];
}

function printTable(titles: string[], rows: string[][]): void {
  const [first, ...figures] = titles;
  console.log(renderTable([first, ...figures.flatMap((title) => [title, 'interval'])], rows));
}

const NETWORKS: Record<NetworkName, string> = {
  explicit: 'BERT-SPC, explicit targets',
  ian: 'IAN',
  task: 'BERT-SPC, the task',
  'two-stage': 'BERT-SPC, two stages',
};
printTable(
  ['network', 'macro-F1', 'less two stages'],
  Object.entries(NETWORKS).map(([name, title]) => {
    const rows = network(name as NetworkName);
    return [title, ...score(rows), ...(name === 'two-stage' ? [] : gain(twoStage, rows))];
  }),
);

const variants = (['composed', 'polarity'] as const).flatMap((answer) =>
  TERM_SEARCHES.map((terms) => ({
    title: `${terms}, ${answer === 'composed' ? 'no cues' : 'with cues'}`,
    all: rules('all', terms, answer),
    base: rules('base', terms, answer),
  })),
);
printTable(
  ['rules', 'macro-F1', 'without the seven', 'gain of the seven', 'less two stages'],
  variants.map(({ title, all, base }) => [
    title,
    ...score(all),
    ...score(base),
    ...gain(base, all),
    ...gain(twoStage, all),
  ]),
);
printTable(
  ['ensemble', 'macro-F1', 'less two stages', 'less the rules'],
  variants.map(({ title, all }) => [
    title,
    ...score(gated(all)),
    ...gain(twoStage, gated(all)),
    ...gain(all, gated(all)),
  ]),
);

const gate = Confusion.of(
  [true, false],
  twoStage.map(({ label, verdict }, at) => [label === verdict.label, trusted[at]]),
);
console.log(
  renderTable(
    ['the network is', 'trusted', 'not trusted', "the gate's F1"],
    gate.classes.map((isRight) => [
      isRight ? 'right' : 'wrong',
      ...gate.classes.map((isTrusted) => gate.count(isRight, isTrusted)),
      figure(gate.scoresOf(isRight).f1),
    ]),
  ),
);

console.log(
  'In detail: the two-stage BERT-SPC, the rules with cues and the list search, and their ensemble.\n',
);
const shipped = rules('all', 'list', 'polarity');
for (const [method, rows] of [
  ['neural', twoStage],
  ['rules', shipped],
  ['ensemble', gated(shipped)],
] as const)
  process.stdout.write(renderReport({ method, failed: 0, ...evaluate(rows) }));
