declare module 'ml-logistic-regression' {
  import type { Matrix } from 'ml-matrix';

  export default class LogisticRegression {
    constructor(options: { numSteps: number; learningRate: number });
    /** One against the rest. The k-th gives the probability that a row is *not* of class k. */
    classifiers: Array<{ weights: Matrix }>;
    train(features: Matrix, classes: Matrix): void;
  }
}
