import { compareOccurrences, type Group } from '../results/counted.ts';
import { groupBy } from '../stats/group.ts';
import { effectiveCount } from '../stats/prediction-powered.ts';
import { sum } from '../stats/vectors.ts';
import { cautionOf, codedFigures, type NoFigure } from './coded-figures.ts';
import { differenceOf, type Evidence, type Figures, rawFigures } from './figures.ts';
import type { CountedSentence } from './population.ts';
import { type CodedPair, type CodedPairs, type Tones, tonesOf } from './weights.ts';

export interface CorrectedCell {
  /** Null for all the groups together. */
  group: Group | null;
  /** Null for all the sampled aspects together. */
  aspect: string | null;
  /** The cell's rows in the sheets that have a label. */
  codedRows: number;
  /** The mentions that coders saw in it, with those that they named as other aspects. */
  codedMentions: number;
  raw: Figures;
  /** Null, as `corrected` and `lambda` are, where there is a `reason`. */
  coders: Figures | null;
  corrected: Figures | null;
  /** The weight on our verdicts in the corrected shares: 0 is the coders alone. */
  lambda: number | null;
  reason: NoFigure | null;
  /** Too few pairs that we did not find were coded. There is no mention rate, and the shares' intervals only allow for misses. */
  fewMisses: boolean;
  /** What the intervals take to be independent: passages, in a group of under ten documents, or where a few outweigh the rest. */
  clusters: 'documents' | 'passages';
}

/** The first group's figures less the second's. */
export interface GroupDifference extends Record<'raw' | 'coders' | 'corrected', Figures> {
  groups: [Group, Group];
  aspect: string | null;
}

type CellEvidence = Evidence & Pick<CorrectedCell, 'aspect' | 'clusters'> & { pairs: CodedPair[] };

const FEWEST_DOCUMENTS = 10;
const TONES = {
  positive: tonesOf(['positive']),
  neutral: tonesOf(['neutral']),
  negative: tonesOf(['negative']),
};

function predictionOf({ found, probabilities }: CountedSentence, aspect: string): Tones | undefined {
  const label = found.get(aspect);
  return label && (probabilities?.get(aspect) ?? TONES[label]);
}

/** As in the report, a few documents are cut into passages. So are documents of which a few outweigh the rest. */
function clustersOf(sentences: readonly CountedSentence[]): {
  kind: CorrectedCell['clusters'];
  all: CountedSentence[][];
} {
  const documents = [...groupBy(sentences.toSorted(compareOccurrences), ({ document }) => document).values()];
  const areEven = effectiveCount(documents.map(({ length }) => length)) >= FEWEST_DOCUMENTS / 2;
  if (documents.length >= FEWEST_DOCUMENTS && areEven) return { kind: 'documents', all: documents };
  const size = Math.ceil(Math.sqrt(sentences.length));
  const passages = documents.flatMap((own) =>
    Array.from({ length: Math.ceil(own.length / size) }, (_, at) => own.slice(at * size, (at + 1) * size)),
  );
  return { kind: 'passages', all: passages };
}

/** A group's evidence on the aspects together, then on each. */
function evidenceOf(counted: readonly CountedSentence[], coding: CodedPairs): CellEvidence[] {
  const { kind, all } = clustersOf(counted);
  const scope = new Set(coding.aspects);
  const found: Array<Evidence['found'][0] & { aspect: string }> = [];
  const coded: Array<Evidence['coded'][0] & { aspect: string; pair: CodedPair }> = [];
  for (const [cluster, own] of all.entries()) {
    for (const sentence of own) {
      for (const [aspect, label] of sentence.found) {
        if (!scope.has(aspect)) continue;
        found.push({
          cluster,
          aspect,
          tones: TONES[label],
          predicted: predictionOf(sentence, aspect) as Tones,
          chance: coding.chanceOf(sentence.key, aspect),
        });
      }
      for (const pair of coding.pairs.get(sentence.key) ?? []) {
        const { aspect, tones, weight } = pair;
        coded.push({ cluster, aspect, tones, weight, predicted: predictionOf(sentence, aspect), pair });
      }
    }
  }
  const sentences = Float64Array.from(all, ({ length }) => length);
  const [foundBy, codedBy] = [groupBy(found, ({ aspect }) => aspect), groupBy(coded, ({ aspect }) => aspect)];
  return [null, ...coding.aspects].map((aspect) => {
    const own =
      aspect === null
        ? { found, coded }
        : { found: foundBy.get(aspect) ?? [], coded: codedBy.get(aspect) ?? [] };
    // A text that two groups share was coded once.
    const pairs = [...new Set(own.coded.map(({ pair }) => pair))];
    return { ...own, sentences, aspects: aspect === null ? scope.size : 1, aspect, pairs, clusters: kind };
  });
}

function cellOf(group: Group | null, evidence: CellEvidence, caution: number): CorrectedCell {
  const { aspect, pairs, clusters } = evidence;
  const figures = codedFigures(evidence, caution);
  return {
    group,
    aspect,
    codedRows: pairs.filter(({ isAsked }) => isAsked).length,
    codedMentions: pairs.filter(({ tones }) => sum(tones) > 0).length,
    raw: rawFigures(evidence),
    ...(typeof figures === 'string'
      ? { coders: null, corrected: null, lambda: null, fewMisses: false, reason: figures }
      : { ...figures, reason: null }),
    clusters,
  };
}

/** Every group × aspect, with the pooled cells first, and the differences between groups that have corrected figures. */
export function correctCells(
  counted: readonly CountedSentence[],
  coding: CodedPairs,
): { cells: CorrectedCell[]; differences: GroupDifference[] } {
  const groups = groupBy(counted, ({ group }) => group);
  const whole = evidenceOf(counted, coding);
  const caution = cautionOf(whole[0]);
  const cells = [...groups].flatMap(([group, own]) =>
    (groups.size > 1 ? evidenceOf(own, coding) : whole).map((evidence) => cellOf(group, evidence, caution)),
  );
  const shown = groupBy(
    cells.filter(({ corrected }) => corrected),
    ({ aspect }) => aspect,
  );
  const differences = [...shown].flatMap(([aspect, own]) =>
    own.flatMap((first, at) =>
      own.slice(at + 1).map(
        (second): GroupDifference => ({
          groups: [first.group as Group, second.group as Group],
          aspect,
          raw: differenceOf(first.raw, second.raw),
          coders: differenceOf(first.coders, second.coders),
          corrected: differenceOf(first.corrected, second.corrected),
        }),
      ),
    ),
  );
  return {
    cells: [...(groups.size > 1 ? whole.map((evidence) => cellOf(null, evidence, caution)) : []), ...cells],
    differences,
  };
}
