import { fitLogistic } from '../learn/logistic.ts';
import { denseOf, type SparseMatrix, takeRows } from '../learn/sparse.ts';
import { halfBalanced } from '../neural/rescaling.ts';
import { groupBy } from '../stats/group.ts';
import { seededRandom } from '../stats/random.ts';
import { dot, sum } from '../stats/vectors.ts';
import { probabilitiesOf, signalsOf } from './adaptation.ts';
import type { Lesson } from './lessons.ts';

/** How hard each kind of weight is pulled towards leaving the model as it is. The features' pull is chosen. */
const PENALTIES = { logit: 10, term: 0.5, sharedBias: 0.5, ownBias: 2 };
const TERM_CUES = 2;
const STEPS = 60;
/** Most rows are plainly absent, and teach little: one in `EVERY` of them stands for the rest. */
const PLAIN = { mention: 0.0025, every: 8 };

/** An example as the regression sees it. */
export interface Item {
  /** Its place among the lesson's examples. */
  at: number;
  /** Its place among the lesson's classes. */
  answer: number;
  weight: number;
}

/** For each variant, a `Correction`'s weights. */
export type Weights = number[][][];

/**
 * Fits a lesson's corrections on any part of its examples. The variants share the weights of the cues, which are
 * the present logits and the terms; each has its own bias, and its own weights of the features.
 */
export class Fitter {
  /** For each example, what a correction reads. */
  readonly signals: Float32Array[];
  /** The examples that are fitted on. */
  readonly items: Item[];
  readonly #classes: number;
  readonly #cues: number;
  /** For each variant. Centred, the features cannot stand in for its bias. */
  readonly #centres: Float32Array[];
  readonly #matrix: SparseMatrix;

  constructor(lesson: Lesson) {
    const { head, classes, examples } = lesson;
    this.signals = examples.map(({ row }) =>
      signalsOf(probabilitiesOf(row, head), classes, head === 'mention' ? row.termsWritten : 0, row.features),
    );
    this.items = itemsOf(lesson);
    this.#classes = classes.length;
    const cues = classes.length + TERM_CUES;
    this.#cues = cues;
    this.#centres = [...groupBy(examples, ({ variant }) => variant).values()].map((own) =>
      own[0].row.features.map((_, at) => sum(own.map(({ row }) => row.features[at])) / own.length),
    );

    const rows = this.items.map(({ at }) => {
      const { row, variant } = examples[at];
      const centred = row.features.map((value, column) => value - this.#centres[variant][column]);
      return Float32Array.of(...this.signals[at].subarray(0, cues), ...centred, 1);
    });
    const dense = denseOf(rows);
    const width = dense.columns - cues;
    const indices = dense.indices.map((column, cell) => {
      const { variant } = examples[this.items[Math.floor(cell / dense.columns)].at];
      return column < cues ? column : column + variant * width;
    });
    this.#matrix = { ...dense, indices, columns: cues + this.#centres.length * width };
  }

  /** The greater the `strength`, the less the features count. */
  fit(isTaught: (at: number) => boolean, strength: number): Weights {
    const [classes, cues] = [this.#classes, this.#cues];
    const chosen = [...this.items.keys()].filter((index) => isTaught(this.items[index].at));
    const items = chosen.map((index) => this.items[index]);
    const { weights, biases } = fitLogistic(
      takeRows(this.#matrix, chosen),
      items.map(({ answer }) => answer),
      {
        classes,
        penalty: [
          ...Array(classes).fill(PENALTIES.logit),
          ...Array(TERM_CUES).fill(PENALTIES.term),
          ...this.#centres.flatMap(({ length }) => [...Array(length).fill(strength), PENALTIES.ownBias]),
        ],
        biasPenalty: PENALTIES.sharedBias,
        rowWeights: items.map(({ weight }) => weight),
        offsets: items.map(({ at }) => [...this.signals[at].subarray(0, classes)]),
        steps: STEPS,
      },
    );
    return this.#centres.map((centre, variant) =>
      weights.map((all, answer) => {
        const own = all.subarray(cues + variant * (centre.length + 1));
        // The offset becomes a weight of one on the class's own logit.
        const shared = all.slice(0, cues).map((weight, at) => weight + Number(at === answer));
        const bias = biases[answer] + own[centre.length] - dot(centre, own);
        return [...shared, ...own.subarray(0, centre.length), bias];
      }),
    );
  }
}

function itemsOf({ head, classes, examples }: Lesson): Item[] {
  const items = examples
    .map(({ answer, weight }, at) => ({ at, answer: classes.indexOf(answer), weight }))
    .filter(({ answer }) => answer >= 0);
  if (head !== 'mention') return halfBalanced(items);
  const random = seededRandom(1);
  return items.flatMap((item) => {
    const { mention, termsWritten } = examples[item.at].row;
    if (item.answer === 1 || termsWritten > 0 || mention > PLAIN.mention) return item;
    return random() < 1 / PLAIN.every ? { ...item, weight: item.weight * PLAIN.every } : [];
  });
}
