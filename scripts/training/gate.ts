/** Fits both gates on the sentences set aside for them, and puts the better on dev in WORK/pack. Usage: gate.ts WORK */
import { join } from 'node:path';
import { completeGate, fitWeights, type HeldOut } from '../../src/gate/fit.ts';
import { Gate, type GateFile } from '../../src/gate/gate.ts';
import { LANGUAGES, POLARITIES } from '../../src/labels.ts';
import { disputeOf, labelOf } from '../../src/scorer/decision.ts';
import { Confusion } from '../../src/stats/metrics.ts';
import { documentOf, gateDocuments, readCorpus } from '../corpora.ts';
import { evidenceOn, openScorer } from '../evidence.ts';
import { actorPairs, type LabelledPair, mentionedPairs } from '../pairs.ts';
import { readAddedAspects } from './added.ts';
import { updatePack } from './manifest.ts';
import { setAsideRows, setAsideTargets } from './set-aside.ts';

const pack = join(process.argv[2], 'pack');
const scorer = await openScorer(pack);

async function observe(pairs: LabelledPair[]): Promise<HeldOut[]> {
  const observed = [];
  for await (const { pair, evidence } of evidenceOn(scorer, pairs, { method: 'rules' })) {
    const dispute = disputeOf(evidence);
    if (dispute && pair.label !== 'absent') observed.push({ ...dispute, label: pair.label });
  }
  return observed;
}

const setAside = LANGUAGES.flatMap((language) => {
  const documents = gateDocuments(readCorpus(`political-aspects/${language}.real.train`));
  const added = readAddedAspects(language).filter((row) => documents.has(documentOf(row)));
  const rows = [...setAsideRows(language), ...added];
  return [...mentionedPairs(rows), ...actorPairs(rows), ...setAsideTargets(language)];
});
const devPairs = LANGUAGES.flatMap((language) =>
  ['real', 'leaflets', 'running'].flatMap((set) =>
    mentionedPairs(readCorpus(`political-aspects/${language}.${set}.dev`)),
  ),
);
const heldOut = await observe(setAside);
const dev = await observe(devPairs);

function devScore(file: GateFile): number {
  const gate = new Gate(file);
  return Confusion.of(
    POLARITIES,
    dev.map((row) => [row.label, gate.labelOf(row)]),
  ).macroF1;
}

const alone = Confusion.of(
  POLARITIES,
  dev.map((row) => [row.label, labelOf(row.polarity)]),
).macroF1;
console.error(`${heldOut.length} pairs to fit on; dev macro-F1 of the network alone ${alone.toFixed(4)}`);
const tried = (['paper', 'informed'] as const).flatMap((kind) => {
  const weights = fitWeights(kind, heldOut);
  return [0.5, 0.45, 0.4].map((threshold) => {
    const file = completeGate({ kind, weights, threshold }, heldOut);
    const score = devScore(file);
    console.error(`${kind} gate under ${threshold}: ${score.toFixed(4)}, ceiling ${file.ceiling}`);
    return { file, score };
  });
});
await updatePack(pack, { 'gate.json': tried.toSorted((a, b) => b.score - a.score)[0].file });
