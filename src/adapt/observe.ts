import { z } from 'zod';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { attempt } from '../analyzer/failure.ts';
import { mapInOrder } from '../analyzer/in-order.ts';
import { type CheckedPair, checkPair, validate } from '../analyzer/input.ts';
import type { Failure } from '../analyzer/types.ts';
import { FRAMES, LABELS } from '../labels.ts';
import { estimateTokens, type RateTask } from '../scorer/task.ts';
import { groupBy } from '../stats/group.ts';
import type { Observation } from './observation.ts';
import type { LabelledPair } from './types.ts';

const codingSchema = z.object({
  label: z.enum(LABELS),
  frame: z.enum(FRAMES).nullish(),
  document: z.string().nullish(),
  weight: z.number().positive().nullish(),
});

const AHEAD = 1000;

type Coding = z.infer<typeof codingSchema>;

/** A coded row, and what the present model makes of it. */
export type Seen = Observation & { coded: Checked };

type Checked = Coding & CheckedPair;
type Observed = Failure | Map<string, Observation | null>;

/** For each row in order: what the model sees in it, its fault, or why it cannot be learned from. */
export async function* observe(
  analyzer: Analyzer,
  rows: ReadonlyArray<LabelledPair | Failure>,
): AsyncGenerator<Seen | Failure | 'no label' | 'too long'> {
  const checked = rows.map((row) => {
    if ('error' in row) return row;
    if (!row.label) return undefined;
    return attempt((): Checked => ({ ...validate(codingSchema, row), ...checkPair(row, analyzer.defaults) }));
  });
  // A text's mentioned aspects share one run of the network, and its absent ones another, which needs no tone.
  const runOf = ({ text, span, aspect, scoring, label }: Checked): string =>
    JSON.stringify([text, scoring.language, label === 'absent', span && [span, aspect]]);
  const runs = groupBy(
    checked.filter((row): row is Checked => row !== undefined && !('error' in row)),
    runOf,
  );
  const [asked, caller] = [new Map<string, Promise<Observed>>(), {}];

  yield* mapInOrder(
    checked,
    () => AHEAD,
    async (row) => {
      if (!row || 'error' in row) return row ?? 'no label';
      const run = runOf(row);
      const asking = asked.get(run) ?? ask(analyzer, runs.get(run) ?? [], caller);
      asked.set(run, asking);
      const observed = await asking;
      if ('error' in observed) return observed;
      const observation = observed.get(row.aspect);
      return observation ? { ...observation, coded: row } : 'too long';
    },
  );
}

async function ask(analyzer: Analyzer, rows: readonly Checked[], caller: object): Promise<Observed> {
  const [{ text, span, scoring, label }] = rows;
  const aspects = [...new Set(rows.map(({ aspect }) => aspect))];
  const task: RateTask = {
    kind: 'rate',
    text,
    span,
    aspects,
    language: scoring.language,
    // Only the gate needs the rules, and only on what is mentioned.
    method: label === 'absent' ? 'neural' : 'rules',
    terms: scoring.terms ?? 'list',
    assumeMentioned: label !== 'absent',
    observe: true,
  };
  const outcome = await analyzer.submit(task, estimateTokens(text.length, aspects.length), caller);
  if ('error' in outcome) return outcome;
  const { observations = [] } = outcome;
  if (observations.length === aspects.length)
    return new Map(aspects.map((aspect, at) => [aspect, observations[at]]));
  // Two spellings were of one entry of the codebook, which is observed once. Asked apart, each has its answer.
  const apart = await Promise.all(
    [...groupBy(rows, ({ aspect }) => aspect).values()].map((own) => ask(analyzer, own, caller)),
  );
  return (
    apart.find((each) => 'error' in each) ??
    new Map(apart.flatMap((each) => ('error' in each ? [] : [...each])))
  );
}
