/**
 * Prints the figures of docs/validation.md. Usage: npx tsx scripts/measure/correction.ts and one of
 *   coverage [CAMPAIGNS] [SEED]    of the 95% intervals, in simulated campaigns
 *   width dev|test [FILE]          against coders-only, with real verdicts; FILE is for correction.py
 */
import { writeFileSync } from 'node:fs';
import { renderTable } from '../../src/cli/table.ts';
import { POLARITIES } from '../../src/labels.ts';
import { sum } from '../../src/stats/vectors.ts';
import { Design } from '../../src/validation/design.ts';
import { tonesOf } from '../../src/validation/weights.ts';
import { type Coverage, correctSample, type Sentence, SHAPES, simulate } from './correction-campaign.ts';
import { scoreReal, widthsOf } from './correction-width.ts';

const percent = (share: number): string => (100 * share).toFixed(1);

function coverage(campaigns = 1000, seed = 1): void {
  for (const [name, shape] of Object.entries(SHAPES)) {
    const all = simulate(shape, campaigns, seed);
    const lineOf = (title: string, own: Coverage[]): unknown[] => {
      const meanOf = (kind: 'raw' | 'coders' | 'corrected'): string =>
        percent(sum(own.map((one) => one[kind])) / sum(own.map(({ shown }) => shown)));
      // The coverage of a figure that is seldom shown is too rough to be judged by itself.
      const each = own
        .filter(({ shown }) => shown >= campaigns / 2)
        .map(({ corrected, shown }) => corrected / shown);
      const within = each.filter((share) => share >= 0.93 && share <= 0.97).length;
      return [
        title,
        ...(['raw', 'coders', 'corrected'] as const).map(meanOf),
        percent(Math.min(...each)),
        percent(Math.max(...each)),
        `${within} of ${each.length}`,
      ];
    };
    const lines = [false, true].flatMap((isRate) =>
      [false, true].flatMap((isDifference) => {
        const own = all.filter(
          ({ cell, measure }) => (measure === 'mention') === isRate && cell.includes('-') === isDifference,
        );
        return own.length > 0
          ? [lineOf(`${isRate ? 'mention rate' : 'shares, net'}${isDifference ? ': differences' : ''}`, own)]
          : [];
      }),
    );
    console.log(renderTable([name, 'raw', 'coders', 'corrected', 'lowest', 'highest', 'in 93–97'], lines));
  }
}

/** Simple random samples of independent pairs, which is the case that ppi_py knows. */
function peerCases(pairs: readonly Sentence[]): string[] {
  return Array.from({ length: 20 }, (_, seed) => {
    const drawn = new Set(
      new Design(pairs, { size: 300, seed, by: [], aspects: ['given'] }).drawn.map(
        ({ sentence }) => sentence.key,
      ),
    );
    const [{ corrected }] = correctSample(pairs, ['given'], { seed, others: false }).cells;
    return JSON.stringify({
      isCoded: pairs.map(({ key }) => drawn.has(key)),
      labels: pairs.map(({ truth }) => tonesOf([...truth.values()])),
      predictions: pairs.map(({ probabilities }) => probabilities?.get('given')),
      ours: POLARITIES.map((share) => corrected?.[share]),
    });
  });
}

async function width(split: string, file?: string): Promise<void> {
  const { sentences, pairs, aspects } = await scoreReal(split);
  const cases: Array<[string, Sentence[], string[], boolean]> = [
    ['mentions given, unclustered', pairs, ['given'], false],
    ['28 aspects', sentences, aspects, true],
    ['28 aspects, label only', sentences, aspects, false],
  ];
  const lines = cases.flatMap(([name, ...given]) =>
    [undefined, 5].map((times) => {
      const { coders, corrected, coverage } = widthsOf(...given, times);
      return [
        name,
        times ?? 'as it is',
        percent(coders),
        percent(corrected),
        percent(1 - corrected / coders),
        times && percent(coverage),
      ];
    }),
  );
  console.log(renderTable(['', 'times the set', 'coders', 'corrected', 'narrower', 'coverage'], lines));
  if (file) writeFileSync(file, peerCases(pairs).join('\n'));
}

const [task, ...given] = process.argv.slice(2);
if (task === 'width') await width(given[0] ?? 'dev', given[1]);
else coverage(...given.map(Number));
