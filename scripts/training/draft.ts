/** Completes WORK/pack with a calibration and a gate that change nothing, so that the real ones can be fitted. */
import { join } from 'node:path';
import type { GateFile } from '../../src/gate/gate.ts';
import type { Calibration } from '../../src/neural/heads.ts';
import { updatePack } from './manifest.ts';

const [three, one] = [3, 1].map((classes) => ({ scale: 1, shift: Array(classes).fill(0) }));
const unchanged = {
  polarity: three,
  targetPolarity: three,
  frame: three,
  trainedMention: one,
  openMention: one,
};
const calibration: Calibration = { trained: [], threshold: 0.5, languages: { ru: unchanged, en: unchanged } };

const certain = { positive: [1, 0, 0], neutral: [0, 1, 0], negative: [0, 0, 1] };
const outcomes = { alone: certain, chosen: certain };
const gate: GateFile = { kind: 'informed', weights: {}, threshold: 0, ceiling: 0, outcomes };

await updatePack(join(process.argv[2], 'pack'), { 'calibration.json': calibration, 'gate.json': gate });
