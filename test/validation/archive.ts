import { stringify } from 'csv-stringify/sync';
import { campaignOf } from '../../scripts/measure/correction-campaign.ts';
import { seededRandom } from '../../src/stats/random.ts';

export const SHAPE = { documents: [30, 30], sentences: 10, aspects: 3, density: 0.9, others: true };

/** A simulated campaign as the rows of `analyze`, and a coder who knows the truth of it. */
export function archiveOf(shape = SHAPE, seed = 1) {
  const sentences = campaignOf(shape, seededRandom(seed));
  const rows = sentences.flatMap(({ text, document, start, group, found }) =>
    (found.size > 0 ? [...found] : [[null, 'absent']]).map(([aspect, label]) => ({
      document,
      text,
      start,
      aspect,
      label,
      language: 'en',
      party: ['Reds', '__proto__'][Number(group[0])],
      region: Number(document.split('/')[1]) % 2 ? 'north' : 'south',
    })),
  );
  const truths = new Map(sentences.map(({ text, truth }) => [text, truth]));
  const code = (row) => {
    const truth = truths.get(row.text);
    const others = [...truth].filter(([aspect]) => aspect !== row.aspect).map((pair) => pair.join(': '));
    return { ...row, label: truth.get(row.aspect) ?? 'absent', others: others.join('; ') };
  };
  return { sentences, rows, code };
}

export const jsonLines = (rows) => rows.map((row) => JSON.stringify(row)).join('\n');
export const csv = (rows, options = {}) => stringify(rows, { header: true, ...options });
