/** Compares our coefficients with the peers'. Usage: python scripts/measure/agreement.py 200 | npx tsx scripts/measure/agreement.ts */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { gapsOf } from './agreement-sheet.ts';

const folder = mkdtempSync(join(tmpdir(), 'hustings-'));
const gaps: number[] = [];
for await (const line of createInterface(process.stdin))
  gaps.push(...(await gapsOf(JSON.parse(line), join(folder, 'sheet.csv'))));
rmSync(folder, { recursive: true });
console.log(`${gaps.length} coefficients; the largest gap is ${Math.max(...gaps).toExponential(1)}.`);
