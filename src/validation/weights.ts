import { type Label, POLARITIES } from '../labels.ts';
import { groupBy } from '../stats/group.ts';
import type { Design, DrawnPair } from './design.ts';
import type { Stratum } from './strata.ts';

/** What the coders made of a row. */
export interface Answer {
  /** One from each coder, and at least one. */
  labels: Label[];
  /** The sentence's other aspects, from each coder who named them. Those that are not named are absent. */
  others: Array<Map<string, Label>>;
}

/** How much of a pair is positive, neutral and negative. All are 0 if it is absent. */
export type Tones = readonly number[];

export interface CodedPair {
  aspect: string;
  tones: Tones;
  /** How many pairs it stands for. */
  weight: number;
  /** Whether a row asked for it. If not, it was named among the other aspects, or left unnamed. */
  isAsked: boolean;
}

/** Fewer rows than this say little of how a stratum's rows come back, so the whole sample speaks for them. */
const FEWEST_DRAWN = 5;

/** The majority's label. Labels that tie share the pair. */
export function tonesOf(labels: readonly Label[]): Tones {
  const votes = [...groupBy(labels, (label) => label).values()];
  const most = Math.max(...votes.map(({ length }) => length));
  const winners = votes.filter(({ length }) => length === most).map(([label]) => label);
  return POLARITIES.map((polarity) => Number(winners.includes(polarity)) / winners.length);
}

/** The chance that a stratum's pair was drawn and came back, as `isBack` tells. Missing rows are taken to be like the rest. */
function returnChances(
  { drawn }: Design,
  isBack: (pair: DrawnPair) => boolean,
): (stratum: Stratum) => number {
  const overall = drawn.filter(isBack).length / drawn.length;
  const strata = [...groupBy(drawn, ({ stratum }) => stratum)].filter(
    ([, own]) => own.length >= FEWEST_DRAWN,
  );
  const returned = new Map(strata.map(([stratum, own]) => [stratum, own.filter(isBack).length]));
  return (stratum) =>
    (returned.get(stratum) ?? stratum.chance * stratum.pairs * overall) /
    (stratum.pairs + stratum.withheld || 1);
}

/** The pairs that the answers to some samples of one result file settle, each weighted by its chance of being settled. */
export class CodedPairs {
  /** Those that any of the samples covers. */
  readonly aspects: string[];
  /** By the sentence's key. */
  readonly pairs = new Map<string, CodedPair[]>();
  readonly #samples: Array<{ design: Design } & Record<'asked' | 'whole', (stratum: Stratum) => number>>;

  constructor(designs: readonly Design[], answers: ReadonlyMap<string, Answer>[]) {
    this.aspects = [...new Set(designs.flatMap(({ plan }) => plan.aspects))];
    this.#samples = designs.map((design, at) => ({
      design,
      asked: returnChances(design, ({ id }) => answers[at].has(id)),
      whole: returnChances(design, ({ id }) => Boolean(answers[at].get(id)?.others.length)),
    }));
    const rows = designs.flatMap(({ drawn, aspects }, at) =>
      drawn.flatMap(({ id, sentence, aspect }) => {
        const answer = answers[at].get(id);
        return answer ? { key: sentence.key, aspect, aspects, ...answer } : [];
      }),
    );
    for (const [key, own] of groupBy(rows, (row) => row.key)) {
      const pairs = this.aspects.flatMap((aspect) => {
        const asked = own.flatMap((row) => (row.aspect === aspect ? row.labels : []));
        const named = own.flatMap((row) => (row.aspects.has(aspect) ? row.others : []));
        const labels = asked.length > 0 ? asked : named.map((others) => others.get(aspect) ?? 'absent');
        if (labels.length === 0) return [];
        return {
          aspect,
          tones: tonesOf(labels),
          weight: 1 / this.chanceOf(key, aspect),
          isAsked: asked.length > 0,
        };
      });
      this.pairs.set(key, pairs);
    }
  }

  /** A pair is settled by its own row, or by any other row of its sentence whose other aspects were named. */
  chanceOf(key: string, aspect: string): number {
    let missed = 1;
    for (const { design, asked, whole } of this.#samples) {
      const stratum = design.stratumOf(key, aspect);
      if (!stratum) continue;
      if (asked(stratum) >= 1) return 1;
      missed *= ((1 - asked(stratum)) * design.chanceOfNone(key, whole)) / (1 - whole(stratum));
    }
    return 1 - missed;
  }
}
