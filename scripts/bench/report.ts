/**
 * Times `report` on a made-up archive of posts, and measures how often its intervals hold the truth.
 * Usage, after a build: npx tsx scripts/bench/report.ts [speed [ROWS] | coverage]
 */
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { renderTable } from '../../src/cli/table.ts';
import { POLARITIES } from '../../src/labels.ts';
import type { Sentence } from '../../src/report/sentences.ts';
import { sliceOf } from '../../src/report/slice.ts';
import type { Estimate, Target } from '../../src/report/types.ts';
import { shippedPath } from '../../src/shipped.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { scratchFolder } from '../scratch.ts';
import { writeMadeUpResults } from './made-up-results.ts';

const random = seededRandom(1);

/** Makes the command say what it used. */
const PROBE =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

async function speed(count: number): Promise<void> {
  const folder = scratchFolder();
  const lines = [];
  for (const format of ['csv', 'jsonl', 'parquet'] as const) {
    const path = join(folder, `results.${format}`);
    await writeMadeUpResults(path, format, count);
    for (const trend of [[], ['--period', 'week']]) {
      const args = [
        'report',
        path,
        '--by',
        'party',
        ...trend,
        '--out',
        join(folder, 'report.html'),
        '--force',
      ];
      const start = performance.now();
      const run = spawnSync(process.execPath, ['--import', PROBE, shippedPath('dist/cli/main.js'), ...args], {
        encoding: 'utf8',
      });
      if (run.status !== 0) throw new Error(run.stderr);
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stdout);
      const figures = [
        (performance.now() - start) / 1000,
        (userCPUTime + systemCPUTime) / 1e6,
        maxRSS / 1024,
      ];
      lines.push([format, trend.join(' '), ...figures.map((figure) => figure.toFixed(1))]);
    }
    rmSync(path);
  }
  console.log(renderTable(['format', 'options', 'seconds', 'CPU seconds', 'peak MB'], lines));
}

const CAMPAIGNS = 2000;
const TARGET: Target = { kind: 'aspect', id: 'roads', name: 'roads' };

interface Setting {
  documents: number;
  sentences: number;
  /** How often the aspect comes up, and the chances of the three labels. */
  rate: number;
  shares: number[];
  /** The chance that a mention takes its document's or its section's label, and not one of its own. */
  cling: number;
  /** In sentences. Else tone and attention vary by document. */
  section?: number;
}

/** Documents differ in length, in how much they dwell on the aspect, and in tone. */
function campaignOf({ documents, sentences, rate, shares, cling, section = Infinity }: Setting): Sentence[] {
  const draw = (lot = random()): (typeof POLARITIES)[number] =>
    POLARITIES[+(lot > shares[0]) + +(lot > shares[0] + shares[1])];
  return Array.from({ length: documents }, (_, document) => {
    let [attention, tone] = [0, draw()];
    const length = documents === 1 ? sentences : Math.ceil(-Math.log(1 - random()) * sentences);
    return Array.from({ length }, (_, at): Sentence => {
      if (at === 0 || random() < 1 / section) [attention, tone] = [3 * random() ** 2 * rate, draw()];
      const label = random() < cling ? tone : draw();
      const marks =
        random() < attention
          ? [{ standing: 'mention', aspect: '', label, frame: null, isDoubtful: false } as const]
          : [];
      return { document: String(document), key: '', marks };
    });
  }).flat();
}

function coverage(): void {
  const usual = { rate: 0.2, shares: [0.45, 0.2, 0.35], cling: 0.5 };
  const settings: Record<string, Setting> = {
    '2,000 short posts': { ...usual, documents: 2000, sentences: 3 },
    '100 documents': { ...usual, documents: 100, sentences: 30 },
    '30 documents': { ...usual, documents: 30, sentences: 30 },
    '12 documents': { ...usual, documents: 12, sentences: 60 },
    '30 documents, a rare aspect': { ...usual, documents: 30, sentences: 30, rate: 0.006 },
    '30 documents, nearly unanimous': { ...usual, documents: 30, sentences: 10, shares: [0.95, 0.03, 0.02] },
    'One long text, by passages': { ...usual, documents: 1, sentences: 1500, section: 10 },
  };
  const lines = Object.entries(settings).map(([name, setting]) => {
    const [positive, neutral, negative] = setting.shares;
    const hits: boolean[][] = [];
    for (let run = 0; run < CAMPAIGNS; run++) {
      const figures = sliceOf(campaignOf(setting), () => [TARGET], []).cells.get(TARGET)?.all;
      if (!figures?.tone) continue;
      const { sentenceShare, tone } = figures;
      const pairs: Array<[Estimate, number]> = [
        [sentenceShare, setting.rate],
        [tone.positive, positive],
        [tone.neutral, neutral],
        [tone.negative, negative],
        [tone.net, positive - negative],
      ];
      hits.push(pairs.map(([{ low, high }, truth]) => low <= truth && truth <= high));
    }
    return [
      name,
      ...hits[0].map(
        (_, at) => `${((100 * hits.filter((hit) => hit[at]).length) / hits.length).toFixed(1)}%`,
      ),
    ];
  });
  console.log(renderTable(['A group of', 'how often', ...POLARITIES, 'net tone'], lines));
}

const [part = 'speed', rows = '1000000'] = process.argv.slice(2);
if (part === 'coverage') coverage();
else await speed(Number(rows));
