/** Fits both gates on the sentences set aside for them, and puts the better on dev in WORK/pack. Usage: gate.ts WORK */
import { join } from 'node:path';
import { completeGate, fitWeights, type HeldOut } from '../../src/gate/fit.ts';
import { Gate, type GateFile } from '../../src/gate/gate.ts';
import { LANGUAGES, POLARITIES } from '../../src/labels.ts';
import { Arbiter, disputeOf, type Evidence, labelOf } from '../../src/scorer/decision.ts';
import { Confusion } from '../../src/stats/metrics.ts';
import {
  documentOf,
  gateDocuments,
  type PoliticalRow,
  readCorpus,
  readGateRows,
  type TargetRow,
} from '../corpora.ts';
import { evidenceOn, openScorer } from '../evidence.ts';
import { actorPairs, type LabelledPair, mentionedPairs } from '../pairs.ts';
import { readAddedAspects } from './added.ts';
import { updatePack } from './manifest.ts';

const pack = join(process.argv[2], 'pack');
const scorer = await openScorer(pack);

async function observe(pairs: LabelledPair[]): Promise<Array<{ evidence: Evidence; row: HeldOut }>> {
  const observed = [];
  for await (const { pair, evidence } of evidenceOn(scorer, pairs, { method: 'rules' })) {
    const dispute = disputeOf(evidence);
    if (dispute && pair.label !== 'absent')
      observed.push({ evidence, row: { ...dispute, label: pair.label } });
  }
  return observed;
}

const setAside = LANGUAGES.flatMap((language) => {
  const documents = gateDocuments(readCorpus(`political-aspects/${language}.real.train`));
  const rows = [
    ...['real', 'leaflets'].flatMap((set) =>
      readGateRows<PoliticalRow>(`political-aspects/${language}.${set}.train`),
    ),
    ...readAddedAspects(language).filter((row) => documents.has(documentOf(row))),
  ];
  const targets = readGateRows<TargetRow>(
    `targets/${language === 'ru' ? 'ru.rusentne' : 'en.newsmtsc'}.train`,
  );
  return [...mentionedPairs(rows), ...actorPairs(rows), ...targets];
});
const devPairs = LANGUAGES.flatMap((language) =>
  ['real', 'leaflets', 'running'].flatMap((set) =>
    mentionedPairs(readCorpus(`political-aspects/${language}.${set}.dev`)),
  ),
);
const heldOut = (await observe(setAside)).map(({ row }) => row);
const dev = await observe(devPairs);

function devScore(file: GateFile): number {
  const arbiter = new Arbiter(new Gate(file), 0, false);
  const outcomes = dev.map(({ evidence, row }) => {
    const inquiry = { ...evidence.inquiry, task: { ...evidence.inquiry.task, method: 'ensemble' as const } };
    return [row.label, arbiter.decide({ ...evidence, inquiry }).verdict.label] as const;
  });
  return Confusion.of<string>(POLARITIES, outcomes).macroF1;
}

const alone = Confusion.of(
  POLARITIES,
  dev.map(({ row }) => [row.label, labelOf(row.polarity)]),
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
