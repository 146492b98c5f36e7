/** Simulated campaigns whose true shares are known, put through the product's own sampling and correction. */
import { type Label, POLARITIES, type Polarity } from '../../src/labels.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { sum } from '../../src/stats/vectors.ts';
import { correctCells } from '../../src/validation/cells.ts';
import { Design } from '../../src/validation/design.ts';
import { MEASURES, type Measure } from '../../src/validation/figures.ts';
import type { CountedSentence } from '../../src/validation/population.ts';
import { type Answer, CodedPairs } from '../../src/validation/weights.ts';

export interface Shape {
  /** How many documents each party has. The classifier is biased against the first. */
  documents: number[];
  /** The mean number in a document. */
  sentences: number;
  aspects: number;
  /** Mentions a sentence, over all the aspects. */
  density: number;
  /** Whether coders name each sentence's other aspects. */
  others: boolean;
  /** The part of the drawn rows that does not come back. */
  lost?: number;
  /** A classifier that finds every mention and no other. */
  findsAll?: boolean;
}

export type Sentence = CountedSentence & { truth: Map<string, Polarity> };

const TONES = [
  [0.5, 0.2, 0.3],
  [0.3, 0.2, 0.5],
  [0.4, 0.25, 0.35],
  [0.65, 0.15, 0.2],
];
/** The chance that a mention takes its document's mood. */
const MOODINESS = 0.35;

function tonesOf(party: number): number[] {
  return TONES[party % TONES.length];
}

/** The chance that a sentence mentions each aspect: the first most often. */
function ratesOf({ aspects, density }: Shape): number[] {
  const ranks = Array.from({ length: aspects }, (_, at) => 1 / (at + 2));
  return ranks.map((rank) => (density * rank) / sum(ranks));
}

/** What a party would write in endless documents, which is what the intervals are for. */
function truthOf(shape: Shape, party: number | null, aspect: string | null): Record<Measure, number> {
  const weights = shape.documents.map((count, at) =>
    party === null ? count / sum(shape.documents) : Number(at === party),
  );
  const [positive, neutral, negative] = POLARITIES.map((_, tone) =>
    sum(weights.map((weight, at) => weight * tonesOf(at)[tone])),
  );
  const mention = aspect === null ? shape.density : ratesOf(shape)[Number(aspect.slice(1))];
  return { mention, positive, neutral, negative, net: positive - negative };
}

/** Documents differ in length, mood, density and how hard they are to read. */
export function campaignOf(shape: Shape, random: () => number): Sentence[] {
  const rates = ratesOf(shape);
  const toneBy = ([positive, neutral]: number[], at = random()): Polarity =>
    POLARITIES[Number(at >= positive) + Number(at >= positive + neutral)];
  const sentences: Sentence[] = [];
  for (const [party, count] of shape.documents.entries()) {
    const group = [String(party)];
    for (let number = 0; number < count; number++) {
      const [document, mood, focus, slip] = [
        `${party}/${number}`,
        toneBy(tonesOf(party)),
        0.6 + 0.8 * random(),
        0.4 * random(),
      ];
      const verdictOn = (tone: Polarity): Polarity => {
        if (party === 0 && tone !== 'negative' && random() < 0.25) return 'negative';
        return random() < slip ? toneBy([1 / 3, 1 / 3]) : tone;
      };
      const length = Math.ceil(shape.sentences * (0.2 + 1.6 * random()));
      for (let start = 0; start < length; start++) {
        const [truth, found] = [new Map<string, Polarity>(), new Map<string, Polarity>()];
        for (const [at, rate] of rates.entries()) {
          if (random() < (shape.density < 0.7 * shape.aspects ? rate * focus : rate)) {
            const tone = random() < MOODINESS ? mood : toneBy(tonesOf(party));
            const missed = tone === 'neutral' || (party === 0 && tone === 'positive') ? 0.25 : 0.13;
            truth.set(`a${at}`, tone);
            if (shape.findsAll || random() >= missed) found.set(`a${at}`, verdictOn(tone));
          } else if (!shape.findsAll && random() < 0.2 * rate) found.set(`a${at}`, toneBy([1 / 3, 1 / 3]));
        }
        const text = `Sentence ${start} of ${document}.`;
        sentences.push({ key: text, text, document, start, language: 'en', group, found, truth });
      }
    }
  }
  return sentences;
}

/** Draws a sheet, answers it truly, and corrects. */
export function correctSample(
  sentences: readonly Sentence[],
  aspects: string[],
  { size = 300, seed, others, lost = 0 }: { size?: number; seed: number; others: boolean; lost?: number },
): ReturnType<typeof correctCells> {
  const design = new Design(sentences, { size, seed, by: ['party'], aspects });
  const answers = design.drawn
    .slice(Math.round(lost * size))
    .map(({ id, sentence, aspect }): [string, Answer] => {
      const { truth } = sentence as Sentence;
      const label: Label = truth.get(aspect) ?? 'absent';
      return [id, { labels: [label], others: others ? [truth] : [] }];
    });
  return correctCells(sentences, new CodedPairs([design], [new Map(answers)]));
}

/** How often the intervals of one figure held the truth. */
export interface Coverage {
  cell: string;
  measure: Measure;
  shown: number;
  raw: number;
  coders: number;
  corrected: number;
}

export function simulate(shape: Shape, campaigns: number, seed: number): Coverage[] {
  const random = seededRandom(seed);
  const aspects = Array.from({ length: shape.aspects }, (_, at) => `a${at}`);
  const tallies = new Map<string, Coverage>();
  for (let run = 0; run < campaigns; run++) {
    const { cells, differences } = correctSample(campaignOf(shape, random), aspects, {
      ...shape,
      seed: Math.floor(random() * 2 ** 31),
    });
    for (const figures of [...cells, ...differences]) {
      const groups = 'groups' in figures ? figures.groups : [figures.group];
      const [first, second] = groups.map((group) =>
        truthOf(shape, group && Number(group[0]), figures.aspect),
      );
      const cell = `${groups.map((group) => group ?? 'all').join('-')} ${figures.aspect ?? 'all'}`;
      for (const measure of MEASURES) {
        if (!figures.corrected?.[measure]) continue;
        const tally = tallies.get(cell + measure) ?? {
          cell,
          measure,
          shown: 0,
          raw: 0,
          coders: 0,
          corrected: 0,
        };
        const truth = first[measure] - (second?.[measure] ?? 0);
        for (const kind of ['raw', 'coders', 'corrected'] as const) {
          const estimate = figures[kind]?.[measure];
          if (estimate && estimate.low <= truth && truth <= estimate.high) tally[kind]++;
        }
        tally.shown++;
        tallies.set(cell + measure, tally);
      }
    }
  }
  return [...tallies.values()];
}

export const SHAPES: Record<string, Shape> = {
  'one aspect': { documents: [80, 80], sentences: 10, aspects: 1, density: 0.5, others: false },
  'no misses': {
    documents: [60, 60, 60],
    sentences: 8,
    aspects: 2,
    density: 0.9,
    others: false,
    findsAll: true,
  },
  leaflets: { documents: [50, 50, 50], sentences: 12, aspects: 4, density: 0.9, others: true },
  'leaflets, label only': { documents: [50, 50, 50], sentences: 12, aspects: 4, density: 0.9, others: false },
  'posts, rows lost': {
    documents: [400, 150, 100, 60],
    sentences: 2,
    aspects: 6,
    density: 0.7,
    others: true,
    lost: 0.15,
  },
  manifestos: { documents: [15, 15], sentences: 80, aspects: 3, density: 0.5, others: true },
  '28 aspects': { documents: [50, 50, 50], sentences: 12, aspects: 28, density: 0.8, others: true },
  '28 aspects, label only': {
    documents: [50, 50, 50],
    sentences: 12,
    aspects: 28,
    density: 0.8,
    others: false,
  },
};
