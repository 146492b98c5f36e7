/** Calibrates WORK/pack's first reader, on its int8 network's own outputs. Usage: calibrate-first.ts WORK */
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../src/labels.ts';
import type { Calibration } from '../../src/neural/heads.ts';
import { readShippedYaml } from '../../src/shipped.ts';
import { foldPhrase } from '../../src/text/words.ts';
import { readAspectTable } from '../corpora.ts';
import { updatePack } from './manifest.ts';
import { readObserved } from './observed.ts';
import { byLanguage, rescalingsOf } from './rescalings.ts';

/** The F1 of a rare class peaks under a half. This did best on dev. */
const THRESHOLD = 0.4;

const [work] = process.argv.slice(2);
const table = readAspectTable();
const aliases = readShippedYaml<Record<string, Record<Language, string[]>>>(
  'scripts/training/aspect-names.yaml',
);
const trained = Object.entries(aliases).flatMap(([code, names]) =>
  LANGUAGES.flatMap((language) => [table[code]?.[language] ?? [], names[language]].flat().map(foldPhrase)),
);
const languages = byLanguage(readObserved(work), (own) => rescalingsOf(own, ({ logits }) => logits.first));
await updatePack(join(work, 'pack'), {
  'calibration.json': { threshold: THRESHOLD, languages, trained } satisfies Calibration,
});
