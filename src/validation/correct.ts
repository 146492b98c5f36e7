import type { Label } from '../labels.ts';
import { LABELS } from '../labels.ts';
import { Grouping } from '../results/counted.ts';
import type { RunManifest } from '../results/manifest.ts';
import { GAP, krippendorffAlpha, type Pattern } from '../stats/agreement.ts';
import { answersOf, notesOn, type SheetAccount } from './answers.ts';
import { type CorrectedCell, correctCells, type GroupDifference } from './cells.ts';
import type { Design } from './design.ts';
import type { Plan } from './plan.ts';
import { SampledResults } from './redraw.ts';
import { readSheets } from './sheets.ts';
import { type Answer, CodedPairs } from './weights.ts';

export type { SheetAccount } from './answers.ts';
export type { CorrectedCell, GroupDifference } from './cells.ts';
export { FEWEST_MENTIONS, type NoFigure } from './coded-figures.ts';
export { type Estimate, type Figures, MEASURES, type Measure } from './figures.ts';

export interface CorrectionOptions {
  /** The columns to group by. They need not be those of the sample. */
  by?: readonly string[];
  /** The sheets' columns of labels, if they are not `label`. */
  coders?: readonly string[];
}

export interface Correction {
  by: string[];
  /** Those that were sampled. No other has cells, or counts in the pooled ones. */
  aspects: string[];
  /** The groups together, if there are several, then each. Within those, the aspects together, then each. */
  cells: CorrectedCell[];
  differences: GroupDifference[];
  /** The number of sentences counted. */
  sentences: number;
  /** `coders` is the most labels that a row has. */
  samples: Array<Plan & { drawn: number; coded: number; coders: number }>;
  sheets: SheetAccount[];
  /** Krippendorff's nominal α between the coders, and of our verdicts with each coder's label. Null if undefined. */
  alpha: { coders: number | null; model: number | null };
  manifest?: RunManifest;
  /** What the user should be told of the sheets, such as missing rows. */
  notes: string[];
}

/** The raw, coders-only and corrected figures of a result file, from sheets that `sample` drew from it. */
export async function correctShares(
  results: string,
  sheets: readonly string[],
  { by = [], coders }: CorrectionOptions = {},
): Promise<Correction> {
  const source = new SampledResults(results);
  const [samples, accounts] = [new Map<Design, Map<string, Answer>>(), [] as SheetAccount[]];
  for (const sheet of await readSheets(sheets, coders)) {
    const design = await source.designOf(sheet);
    const { answers, account } = answersOf(sheet, design, source.manifest);
    const merged = samples.get(design) ?? new Map<string, Answer>();
    for (const [id, answer] of answers) {
      const { labels = [], others = [] } = merged.get(id) ?? {};
      merged.set(id, { labels: [...labels, ...answer.labels], others: [...others, ...answer.others] });
    }
    samples.set(design, merged);
    accounts.push(account);
  }
  const coding = new CodedPairs([...samples.keys()], [...samples.values()]);
  const sentences = await source.sentencesBy(by);
  return {
    by: new Grouping(by).names,
    aspects: coding.aspects,
    ...correctCells(sentences, coding),
    sentences: sentences.length,
    samples: [...samples].map(([{ plan, drawn }, answers]) => ({
      ...plan,
      drawn: drawn.length,
      coded: answers.size,
      coders: [...answers.values()].reduce((most, { labels }) => Math.max(most, labels.length), 0),
    })),
    sheets: accounts,
    alpha: alphasOf(samples),
    manifest: source.manifest,
    notes: accounts.flatMap(notesOn),
  };
}

function alphasOf(samples: ReadonlyMap<Design, ReadonlyMap<string, Answer>>): Correction['alpha'] {
  const rows = [...samples].flatMap(([{ drawn }, answers]) =>
    drawn.map(({ id, sentence, aspect }) => ({
      ours: sentence.found.get(aspect) ?? ('absent' as Label),
      labels: answers.get(id)?.labels ?? [],
    })),
  );
  const alphaOf = (items: Label[][]): number | null => {
    const coders = Array.from(
      { length: items.reduce((most, { length }) => Math.max(most, length), 0) },
      (_, at) => at,
    );
    const patterns = items.map(
      (labels): Pattern => coders.map((at) => (at < labels.length ? LABELS.indexOf(labels[at]) : GAP)),
    );
    const alpha = krippendorffAlpha(
      { patterns, counts: items.map(() => 1), categories: LABELS.length },
      coders,
      'nominal',
    );
    return Number.isFinite(alpha) ? alpha : null;
  };
  return {
    coders: alphaOf(rows.map(({ labels }) => labels)),
    model: alphaOf(rows.flatMap(({ ours, labels }) => labels.map((label) => [ours, label]))),
  };
}
