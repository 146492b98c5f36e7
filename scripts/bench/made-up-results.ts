import { loadCodebook } from '../../src/codebook/load.ts';
import { flatten, type OutputRow, VERDICT_COLUMNS } from '../../src/documents/results.ts';
import { encodeRows } from '../../src/documents/write.ts';
import { writeWhole } from '../../src/documents/write-whole.ts';
import { FRAMES, POLARITIES } from '../../src/labels.ts';
import { seededRandom } from '../../src/stats/random.ts';

const WORDS =
  'дороги, "город" снова жители бюджет района должны будет школа работа после обещали власти'.split(' ');
const COLUMNS = ['party', 'date', 'rowId', 'document', 'text', 'start', 'end', 'aspect', ...VERDICT_COLUMNS];

/** Posts of one to six Russian sentences, by eight parties over a year. Two sentences in three have findings. */
function* madeUpRows(count: number, aspects: string[]): Generator<OutputRow> {
  const random = seededRandom(1);
  const below = (limit: number): number => Math.floor(random() * limit);
  for (let [post, written] = [0, 0]; ; post++) {
    const [party, date] = [
      `Party ${below(8) + 1}`,
      new Date(Date.UTC(2026, 0, below(365) + 1)).toJSON().slice(0, 10),
    ];
    for (let left = below(6); left >= 0; left--) {
      const text = Array.from({ length: 8 + below(16) }, () => WORDS[below(WORDS.length)]).join(' ');
      const first = below(aspects.length - 1);
      const found = aspects.slice(first, first + below(3));
      for (const aspect of found.length > 0 ? found : [null]) {
        if (written++ === count) return;
        const place = {
          rowId: `r${written.toString(16).padStart(16, 'a')}`,
          document: `posts.json#${post}`,
          text,
        };
        const verdict = aspect
          ? {
              label: POLARITIES[below(3)],
              probabilities: { positive: 0.3125, neutral: 0.3125, negative: 0.375 },
              frame: FRAMES[below(3)],
            }
          : { label: 'absent', probabilities: null, frame: null };
        const [start, end] = [1000 - 200 * left, 1000 - 200 * left + text.length];
        yield {
          party,
          date,
          ...place,
          start,
          end,
          aspect,
          ...verdict,
          mention: 0.8125,
          decidedBy: 'neural',
          language: 'ru',
        };
      }
    }
  }
}

function* flat(rows: Iterable<OutputRow>): Generator<OutputRow> {
  for (const row of rows) yield flatten(row);
}

/** Writes a result file of `analyze` without running it. */
export async function writeMadeUpResults(
  path: string,
  format: 'csv' | 'jsonl' | 'parquet',
  count: number,
): Promise<void> {
  const rows = madeUpRows(
    count,
    (await loadCodebook()).aspects.map(({ id }) => id),
  );
  await writeWhole(path, encodeRows(format === 'jsonl' ? rows : flat(rows), { format, columns: COLUMNS }));
}
