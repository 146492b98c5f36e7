/** Measures what `adapt` gains on test, and what it does to the rest of political dev. Usage: adapt.ts [threads] */

import { join } from 'node:path';
import { evaluate, type Marked } from '../../src/evaluation/evaluate.ts';
import { adapt, createAnalyzer } from '../../src/index.ts';
import { LANGUAGES } from '../../src/labels.ts';
import { type PoliticalRow, readAspectTable, readCorpus, type TargetRow } from '../corpora.ts';
import { actorPairs, allPairs, type LabelledPair, mentionedPairs } from '../pairs.ts';
import { scratchFolder } from '../scratch.ts';

const threads = Number(process.argv[2]) || undefined;
const folder = scratchFolder();
const table = readAspectTable();
const real = (language: string, split: string): PoliticalRow[] =>
  readCorpus(`political-aspects/${language}.real.${split}`);
const unseen = (rows: PoliticalRow[]): LabelledPair[] =>
  allPairs(rows).filter(({ aspect }) => table[aspect].group === 'unseen');

async function adapted(name: string, rows: LabelledPair[]): Promise<string | undefined> {
  const start = performance.now();
  const { out, parts } = await adapt(rows, { out: join(folder, name), threads });
  console.log(
    `\n${name}: adapted on ${rows.length} rows in ${((performance.now() - start) / 1000).toFixed(0)} s`,
  );
  console.table(parts);
  return out ?? undefined;
}

async function mark(pairs: LabelledPair[], model?: string): Promise<Marked[]> {
  const analyzer = await createAnalyzer({ model, threads });
  const assumeMentioned = pairs.every(({ label }) => label !== 'absent');
  const results = await analyzer.classifyAll(pairs, { assumeMentioned }).finally(() => analyzer.close());
  return results.flatMap((verdict, at) => (verdict.error ? [] : { ...pairs[at], verdict }));
}

async function compare(name: string, pairs: LabelledPair[], model?: string): Promise<void> {
  const [before, after] = [await mark(pairs), await mark(pairs, model)];
  const scores = [before, after]
    .map(evaluate)
    .map(({ mention, macroF1 }) => (mention?.f1 ?? macroF1).toFixed(3));
  const changed = after.filter(({ verdict }, at) => verdict.label !== before[at].verdict.label).length;
  console.log(`${name}: ${scores.join(' to ')}; ${changed} of ${after.length} labels changed`);
}

const mams = await adapted('mams', readCorpus<TargetRow>('targets/en.mams.train').slice(0, 500));
await compare('en.mams.test, macro-F1', readCorpus('targets/en.mams.test'), mams);
await compare('en.real.dev aspects, macro-F1', mentionedPairs(real('en', 'dev')), mams);
await compare('en.real.dev actors, macro-F1', actorPairs(real('en', 'dev')), mams);

for (const language of LANGUAGES) {
  const model = await adapted(`unseen-${language}`, unseen(real(language, 'dev')));
  await compare(`${language}.real.test unseen aspects, mention F1`, unseen(real(language, 'test')), model);
  const others = mentionedPairs(real(language, 'dev')).filter(
    ({ aspect }) => table[aspect].group !== 'unseen',
  );
  await compare(`${language}.real.dev other aspects, macro-F1`, others, model);
}
