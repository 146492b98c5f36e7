import { groupBy } from '../stats/group.ts';
import type { Collected } from './collect.ts';
import { obtain } from './obtain.ts';
import type { Periods } from './periods.ts';
import { coverageOf, isOwn, originalsOf, type Sentence, sentencesOf } from './sentences.ts';
import { sliceOf } from './slice.ts';
import type { Targets } from './targets.ts';
import type { GroupReport, Relation, Slice, Target } from './types.ts';

interface Setting {
  targets: Targets;
  /** The aspects that were looked for. */
  aspects: Target[];
  periods: Periods;
}

export function groupReportOf(
  group: Collected,
  name: string,
  { targets, aspects, periods }: Setting,
): GroupReport {
  const actor = targets.actorOf(group.values);
  const relations = new Map<Target, Relation>();
  const known = new Map<string, Target[]>();
  const targetsOf = (id: string): Target[] =>
    obtain(known, id, () => {
      const target = targets.of(id);
      if (target.kind === 'aspect') return [target];
      const relation = targets.relationOf(actor, target);
      relations.set(target, relation);
      return actor ? [target, targets.sideOf(relation)] : [target];
    });

  const all = sentencesOf(group.entries.splice(0));
  const own = all.filter(isOwn);
  const originals = originalsOf(own);
  const counted = [...originals.values()];
  const whole = sliceOf(counted, targetsOf, aspects);

  const periodOf = ({ document }: Sentence): string | null =>
    periods.byDate.get(group.documents.get(document)?.date ?? null) ?? null;
  const undated = new Set(counted.filter((sentence) => !periodOf(sentence)).map(({ document }) => document));
  const dated = groupBy(periods.byDate.size > 0 ? own : [], periodOf);
  const spoken = [...whole.cells].flatMap(([target, { all }]) =>
    all.mentions > 0 && target.kind !== 'actor' ? target : [],
  );
  // Copies count once in each period, so that a slogan kept up for months is not lost to its first week.
  const sliceIn = (period: string | null): Slice =>
    sliceOf([...originalsOf(dated.get(period) ?? []).values()], targetsOf, spoken);

  const faults = [...group.documents.values()].flatMap(({ faults }) => [...(faults?.values() ?? [])]);
  return {
    values: group.values,
    name,
    actor,
    relations,
    ...whole,
    coverage: { ...coverageOf(group, all, own, counted), undated: undated.size },
    faults: faults.sort(
      (a, b) => a.document.localeCompare(b.document, 'en') || a.code.localeCompare(b.code, 'en'),
    ),
    examples: group.examples.drawn(
      targetsOf,
      ({ key, mark }) => originals.get(key)?.marks.includes(mark) ?? false,
    ),
    // Null sorts as "null", after the digits.
    trend: () => new Map([...dated.keys()].sort().map((period) => [period, sliceIn(period)])),
  };
}
