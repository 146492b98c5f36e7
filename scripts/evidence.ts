import type { ScoringOptions } from '../src/analyzer/types.ts';
import { loadCodebook } from '../src/codebook/load.ts';
import type { Rulebook } from '../src/rules/index.ts';
import type { Evidence } from '../src/scorer/decision.ts';
import { Scorer } from '../src/scorer/scorer.ts';
import type { RateTask } from '../src/scorer/task.ts';
import { groupBy } from '../src/stats/group.ts';
import { readAspectTable } from './corpora.ts';
import type { LabelledPair } from './pairs.ts';

/** A scorer in this process, whose evidence can be looked at. Run with ORT_DISABLE_TELEMETRY=1. */
export async function openScorer(model: string, rulebook?: Rulebook): Promise<Scorer> {
  return Scorer.create({ model, codebook: await loadCodebook() }, rulebook);
}

/** The evidence on each pair that can be scored. A sentence's codebook aspects share one run. */
export async function* evidenceOn(
  scorer: Scorer,
  pairs: readonly LabelledPair[],
  { method = 'neural', terms = 'list', assumeMentioned = true }: ScoringOptions = {},
): AsyncGenerator<{ pair: LabelledPair; evidence: Evidence }> {
  const codes = readAspectTable();
  const groups = [
    ...groupBy(pairs, (pair) =>
      pair.start === undefined && Object.hasOwn(codes, pair.aspect) ? pair.text : pair,
    ).values(),
  ];
  for (let first = 0; first < groups.length; first += 8) {
    const batch = groups.slice(first, first + 8);
    const tasks = batch.map((group): RateTask => {
      const [{ text, start, end }] = group;
      const span = start === undefined || end === undefined ? undefined : { start, end };
      return {
        kind: 'rate',
        text,
        span,
        aspects: group.map(({ aspect }) => aspect),
        method,
        terms,
        assumeMentioned,
      };
    });
    for (const [index, dossier] of (await scorer.investigate(tasks)).entries()) {
      if ('error' in dossier) continue;
      for (const [at, evidence] of dossier.evidence.entries()) yield { pair: batch[index][at], evidence };
    }
  }
}
