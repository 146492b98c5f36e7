/** Compares our coefficients with the peers'. Usage: python scripts/measure/agreement.py 200 | npx tsx scripts/measure/agreement.ts */

import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { scratchFolder } from '../scratch.ts';
import { gapsOf } from './agreement-sheet.ts';

const folder = scratchFolder();
const gaps: number[] = [];
for await (const line of createInterface(process.stdin))
  gaps.push(...(await gapsOf(JSON.parse(line), join(folder, 'sheet.csv'))));
console.log(`${gaps.length} coefficients; the largest gap is ${Math.max(...gaps).toExponential(1)}.`);
