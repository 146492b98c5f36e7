import { HustingsError } from '../errors.ts';
import type { LinearModel } from '../learn/linear.ts';
import { type SparseMatrix, takeRows } from '../learn/sparse.ts';
import { fitSvm } from '../learn/svm.ts';
import { addTo, type Bag, tabulate } from '../learn/terms.ts';
import { round, sum } from '../stats/vectors.ts';
import { bagOf, groupOf } from './features.ts';
import { FEATURE_GROUPS, type FeatureGroup, type PhraseMethod, SIDES, type SvmSettings } from './options.ts';
import type { Example } from './read.ts';
import { selectFeatures } from './select.ts';
import type { Balance } from './votes.ts';
import { isOurs, type Words } from './words.ts';

export interface PhraseSvm {
  /** None if it was trained on an SVMlight file. */
  features: FeatureGroup[];
  /** By the features' names. Above zero is positive. */
  weights: Map<string, number>;
  bias: number;
}

/** The default cost is this over the root of the number of phrases, so that a few are fitted more closely. */
const COST = 0.5;
const REASONS = 3;

/** The groups that are asked for, or else all that the language has. */
export function groupsFor(words: Words | undefined, asked?: readonly FeatureGroup[]): FeatureGroup[] {
  const possible = FEATURE_GROUPS.filter((group) => words && (group !== 'network' || isOurs(words)));
  if (!asked) return possible;
  if (asked.length > 0 && asked.every((group) => possible.includes(group)))
    return possible.filter((group) => asked.includes(group));
  const message = words
    ? `The groups of features for this language are ${possible.join(', ')}, not "${asked}".`
    : 'An SVMlight file brings its own features, so --features does not apply.';
  throw new HustingsError('invalid_option', message);
}

/** The examples' features, ready for fitting on any of their rows. */
export class FeatureTable {
  readonly names: string[];
  readonly matrix: SparseMatrix;
  readonly #labels: number[];

  constructor(examples: readonly Example[], groups: readonly FeatureGroup[]) {
    ({ terms: this.names, matrix: this.matrix } = tabulate(examples, (example) => bagOf(example, groups)));
    this.#labels = examples.map(({ label }) => SIDES.indexOf(label));
  }

  /** Selects and fits on the given rows alone. With no `groups`, all features are candidates. */
  fit(rows: readonly number[], groups: readonly string[], { select, cost, seed }: SvmSettings): LinearModel {
    const labels = rows.map((row) => this.#labels[row]);
    const isWanted = (group: string): boolean => groups.length === 0 || groups.includes(group);
    const matrix = selectFeatures(takeRows(this.matrix, rows), labels, this.names, isWanted, select);
    return fitSvm(matrix, labels, { cost: cost ?? COST / Math.sqrt(rows.length), seed });
  }
}

export function checkSettings(
  methods: readonly PhraseMethod[],
  settings: SvmSettings & { unions?: boolean },
): void {
  const idle = (['features', 'select', 'cost', 'unions'] as const).find((name) => settings[name]);
  if (idle && !methods.includes('svm'))
    throw new HustingsError('invalid_option', `--${idle} goes only with svm.`);
  const { select = 1, cost = 1 } = settings;
  if (Number.isInteger(select) && select > 0 && Number.isFinite(cost) && cost > 0) return;
  throw new HustingsError('invalid_option', 'The cost must be a number above 0, and select a whole one.');
}

export function trainSvm(
  examples: readonly Example[],
  features: FeatureGroup[],
  settings: SvmSettings,
): PhraseSvm {
  const table = new FeatureTable(examples, features);
  const { weights, biases } = table.fit([...examples.keys()], features, settings);
  const named = table.names.map((name, column): [string, number] => [
    name,
    Number(weights[1][column].toPrecision(6)),
  ]);
  return { features, weights: new Map(named.filter(([, weight]) => weight !== 0)), bias: biases[1] };
}

/** The margin, and what added most to it. The network's states and the runs of letters each count as one. */
export function marginOf({ weights, bias }: PhraseSvm, bag: Bag): Balance {
  const parts: Bag = new Map([['bias', bias]]);
  for (const [name, value] of bag) {
    const [weight, group] = [weights.get(name), groupOf(name)];
    if (weight) addTo(parts, group === 'network' || group === 'letters' ? group : name, weight * value);
  }
  const heaviest = [...parts].sort(([, a], [, b]) => Math.abs(b) - Math.abs(a)).slice(0, REASONS);
  return {
    score: Number(sum(parts.values()).toPrecision(4)),
    grounds: heaviest.map(([name, part]) => `${name} (${part > 0 ? '+' : ''}${round(part, 2)})`),
  };
}
