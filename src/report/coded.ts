import type { Group } from '../results/counted.ts';
import type { CorrectedCell, Correction } from '../validation/correct.ts';
import type { Targets } from './targets.ts';
import type { Coded, GroupReport } from './types.ts';
import { WORDS } from './words.ts';

/** Names a correction's groups and aspects as the report does, and puts them in its order. */
export function codedOf(correction: Correction, groups: readonly GroupReport[], targets: Targets): Coded {
  const words = WORDS[targets.language].coded;
  const places = new Map(groups.map(({ values }, at) => [JSON.stringify(values), at]));
  const placeOf = (group: Group | null): number => places.get(JSON.stringify(group)) ?? -1;
  const nameOf = (aspect: string | null): string =>
    aspect === null ? words.allAspects : targets.of(aspect).name;

  /** The values are the same either way. The intervals are taken from the report, so that a cell has only one. */
  const rawOf = ({ group, aspect, raw }: CorrectedCell): CorrectedCell['raw'] => {
    const own = aspect === null ? undefined : groups[placeOf(group)]?.cells.get(targets.of(aspect))?.all;
    return own ? { ...raw, mention: own.sentenceShare, ...own.tone } : raw;
  };
  return {
    cells: correction.cells
      .toSorted((a, b) => placeOf(a.group) - placeOf(b.group))
      .map((cell) => ({
        ...cell,
        raw: rawOf(cell),
        groupName: groups[placeOf(cell.group)]?.name ?? words.allGroups,
        aspectName: nameOf(cell.aspect),
      })),
    differences: correction.differences.map((difference) => ({
      ...difference,
      groupNames: difference.groups.map((group) => groups[placeOf(group)].name),
      aspectName: nameOf(difference.aspect),
    })),
  };
}
