import { isThin } from '../thin.ts';
import type { GroupReport, Target } from '../types.ts';
import { SERIES } from './chart.ts';
import { intervalChart } from './interval-chart.ts';
import type { Markup } from './markup.ts';
import { starOf, type View } from './view.ts';

const SIDES = [
  ['own', SERIES[0]],
  ['ally', SERIES[2]],
  ['rival', SERIES[1]],
] as const;

/** Each group's net tone towards its own side and towards its rivals. */
export function sidesChart(view: View, groups: GroupReport[], sides: Target[]): Markup {
  const blocks = groups.map((group) => {
    const lines = SIDES.flatMap(([id, series]) => {
      const side = sides.find((target) => target.id === id);
      const figures = side && group.cells.get(side)?.all;
      if (!side || !figures?.tone) return [];
      const marks = { star: starOf(figures), count: figures.mentions, isHollow: isThin(figures) };
      return {
        name: side.name,
        series,
        estimate: figures.tone.net,
        anchor: view.anchorOf(group, side),
        ...marks,
      };
    });
    return { name: group.name, lines };
  });
  const { net, actors, trends, marks } = view.words;
  return intervalChart(view, {
    title: `${net}: ${actors.sides.toLowerCase()}`,
    key: `${marks} · ${trends.hollow}`,
    blocks,
  });
}
