import { writeFileSync } from 'node:fs';
import { measureAgreement } from '../../src/validation/agreement.ts';

/** A line of what agreement.py writes. */
export interface PeerSheet {
  rows: string[];
  weights: 'linear' | 'quadratic';
  expected: Record<string, number | null>;
}

/** Saves the sheet at `path`, and gives how far each of our coefficients is from the peers'. */
export async function gapsOf({ rows, weights, expected }: PeerSheet, path: string): Promise<number[]> {
  const coders = rows[0].split(',').map((_, at) => `coder${at}`);
  writeFileSync(path, [`id,${coders}`, ...rows.map((row, at) => `${at},${row}`)].join('\n'));
  const { measures } = await measureAgreement([path], { coders, weights });
  return measures.map(({ measure, value }) => Math.abs((value ?? 2) - (expected[measure] ?? 2)));
}
