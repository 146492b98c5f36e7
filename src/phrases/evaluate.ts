import { HustingsError } from '../errors.ts';
import { type Fold, stratifiedFolds } from '../learn/folds.ts';
import { predict } from '../learn/linear.ts';
import { takeRows } from '../learn/sparse.ts';
import { spellingOf } from '../lexicon/token.ts';
import { enforceLimit } from '../limits.ts';
import { groupBy } from '../stats/group.ts';
import { type ClassScores, Confusion } from '../stats/metrics.ts';
import { judgeOf, majorityOf, needsOf, wordsFor } from './methods.ts';
import {
  type FeatureGroup,
  PHRASE_METHODS,
  type PhraseMethod,
  type PhraseSource,
  type PhraseTrainingOptions,
  SIDES,
  type Side,
} from './options.ts';
import { type Example, readExamples } from './read.ts';
import { openSource } from './source.ts';
import { checkSettings, FeatureTable, groupsFor } from './svm.ts';
import type { Words } from './words.ts';

export interface PhraseEvaluationOptions extends PhraseTrainingOptions {
  /** All nine by default. */
  method?: PhraseMethod;
  /** 10 by default, or one for each phrase if there are fewer. */
  folds?: number;
  leaveOneOut?: boolean;
  /** Score the SVM on each group of features, and on each union of them. */
  unions?: boolean;
}

export interface PhraseScores extends Record<Side, ClassScores> {
  method: PhraseMethod;
  /** The SVM's groups. */
  features?: FeatureGroup[];
  phrases: number;
  folds: number;
  accuracy: number;
  macroF1: number;
  /** The accuracy of always answering the commoner label. */
  majority: number;
  /** The share of phrases that got the majority class for a tie. */
  ties: number;
}

const FOLDS = 10;
/** Each fold is a whole training run. */
const MOST_SVM_FOLDS = 2000;

export async function evaluatePhrases(
  source: PhraseSource,
  options: PhraseEvaluationOptions = {},
): Promise<PhraseScores[]> {
  const opened = await openSource(source, options, true);
  const all: readonly PhraseMethod[] = opened.isSvmlight || options.unions ? ['svm'] : PHRASE_METHODS;
  const methods = options.method === undefined ? all : [options.method];
  checkSettings(methods, options);
  const words = await wordsFor(opened, methods, options);
  const groups = groupsFor(words, options.features);
  const examples = await readExamples(opened.rows, needsOf(methods, words, groups), options);
  const validation = new CrossValidation(examples, options);
  return methods.flatMap((method) => {
    if (method !== 'svm') return validation.ofLexicon(method, words);
    return validation.ofSvm(options.unions && words ? unionsOf(groups) : [groups]);
  });
}

/** Smallest first. */
export function unionsOf<T>(groups: readonly T[]): T[][] {
  const unions: T[][] = [[]];
  for (const group of groups) unions.push(...unions.map((union) => [...union, group]));
  return unions.slice(1).sort((a, b) => a.length - b.length);
}

/** Scores methods on the same folds. The majority class, χ² and the weights see only a fold's training rows. */
export class CrossValidation {
  /** For each fold, the rows that it tests. */
  readonly #tests: number[][];

  constructor(
    private readonly examples: readonly Example[],
    private readonly options: PhraseEvaluationOptions,
  ) {
    // Copies of a phrase stay together, or one would be tested on what the other taught.
    const copies = [
      ...groupBy(examples.keys(), (row) =>
        examples[row].bag ? row : spellingOf(examples[row].text),
      ).values(),
    ];
    const { leaveOneOut, folds = Math.min(FOLDS, copies.length), seed } = options;
    const labels = copies.map(([row]) => examples[row].label);
    this.#tests = leaveOneOut
      ? copies
      : stratifiedFolds(labels, folds, seed).map(({ test }) => test.flatMap((at) => copies[at]));
  }

  ofLexicon(method: PhraseMethod, words?: Words): PhraseScores {
    const judges = new Map(SIDES.map((majority) => [majority, judgeOf({ method, majority, words })]));
    let ties = 0;
    const scores = this.#score(({ train, test }) => {
      const judge = judges.get(majorityOf(train.map((row) => this.examples[row].label))) as ReturnType<
        typeof judgeOf
      >;
      const verdicts = test.map((row) => judge(this.examples[row]));
      ties += verdicts.filter(({ score }) => score === 0).length;
      return verdicts.map(({ label }) => label);
    });
    return { method, ...scores, ties: ties / this.examples.length };
  }

  ofSvm(sets: readonly FeatureGroup[][]): PhraseScores[] {
    enforceLimit("The SVM's cross-validation", this.#tests.length, 'folds', MOST_SVM_FOLDS);
    if (
      SIDES.some(
        (side) =>
          this.#tests.filter((rows) => rows.some((row) => this.examples[row].label === side)).length < 2,
      )
    ) {
      throw new HustingsError(
        'too_little_data',
        'To cross-validate the SVM, each class needs two different phrases or more.',
      );
    }
    const table = new FeatureTable(this.examples, [...new Set(sets.flat())]);
    return sets.map((features) => {
      const scores = this.#score(({ train, test }) =>
        predict(table.fit(train, features, this.options), takeRows(table.matrix, test)).map(
          (side) => SIDES[side],
        ),
      );
      return { method: 'svm', features, ...scores, ties: 0 };
    });
  }

  #score(run: (fold: Fold) => Side[]): Omit<PhraseScores, 'method' | 'ties'> {
    const rows = [...this.examples.keys()];
    const outcomes = this.#tests.flatMap((test) => {
      const tested = new Set(test);
      const answers = run({ train: rows.filter((row) => !tested.has(row)), test });
      return test.map((row, at) => [this.examples[row].label, answers[at]] as const);
    });
    const confusion = Confusion.of(SIDES, outcomes);
    const [negative, positive] = SIDES.map((side) => confusion.scoresOf(side));
    const { accuracy, macroF1 } = confusion;
    const majority = Math.max(negative.support, positive.support) / rows.length;
    return {
      phrases: rows.length,
      folds: this.#tests.length,
      accuracy,
      macroF1,
      majority,
      positive,
      negative,
    };
  }
}
