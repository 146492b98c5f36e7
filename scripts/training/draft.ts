/** Completes WORK/pack with calibrations, a screen and a gate that change nothing, so that the real ones can be fitted. */
import { join } from 'node:path';
import type { GateFile } from '../../src/gate/gate.ts';
import type { Calibration } from '../../src/neural/heads.ts';
import type { ScreenFile } from '../../src/neural/screen.ts';
import type { SecondFile } from '../../src/neural/second-reader.ts';
import { updatePack } from './manifest.ts';

const [three, one] = [3, 1].map((classes) => ({ scale: 1, shift: Array(classes).fill(0) }));
const unchanged = {
  polarity: three,
  targetPolarity: three,
  frame: three,
  trainedMention: one,
  openMention: one,
};
const languages = { ru: unchanged, en: unchanged };
const calibration: Calibration = { trained: [], threshold: 0.5, languages };
const screen: ScreenFile = { floors: { trainedMention: 0, openMention: 0 }, languages };
const second: SecondFile = {
  doubt: { mention: [0.005, 1], polarity: 1, frame: 1 },
  share: 0,
  languages,
};

const certain = { positive: [1, 0, 0], neutral: [0, 1, 0], negative: [0, 0, 1] };
const outcomes = { alone: certain, chosen: certain };
const gate: GateFile = { kind: 'informed', weights: {}, threshold: 0, ceiling: 0, outcomes };

await updatePack(join(process.argv[2], 'pack'), {
  'calibration.json': calibration,
  'screen.json': screen,
  'second.json': second,
  'gate.json': gate,
});
