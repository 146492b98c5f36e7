/** Draws the pairs, their folds and the explicit targets. Usage: draw.ts FOLDER */
import { pick, shuffle, stratifiedFolds } from '../../src/learn/folds.ts';
import { groupBy } from '../../src/stats/group.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { readAspectTable, readCorpus, type TargetRow } from '../corpora.ts';
import { setAsideRows } from '../training/set-aside.ts';
import { write } from './work.ts';

const PAIRS = 468;
const FOLDS = 5;
/** Seven in ten targets in the news are neutral, and a third of the pairs. */
const TARGETS_PER_LABEL = 800;

const random = seededRandom(1);
const table = readAspectTable();

// Neither the pack's network nor the rules' cues have learned from the gate's rows.
const pairs = shuffle(setAsideRows('ru'), random)
  .flatMap(({ text, aspects }) =>
    Object.entries(aspects).map(([aspect, label]) => ({ text, aspect, name: table[aspect].ru, label })),
  )
  .filter(({ aspect }) => table[aspect].group === 'paper')
  .slice(0, PAIRS);

// Whole sentences are dealt out, stratified by the labels that each has.
const sentences = [...groupBy(pairs.keys(), (at) => pairs[at].text).values()];
const strata = sentences.map((own) => String(own.map((at) => pairs[at].label).sort()));
const folds = stratifiedFolds(strata, FOLDS).map(({ train, test }) => ({
  train: pick(sentences, train).flat(),
  test: pick(sentences, test).flat(),
}));

const news = shuffle(readCorpus<TargetRow>('targets/ru.rusentne.train'), random);
const targets = [...groupBy(news, ({ label }) => label).values()]
  .flatMap((own) => own.slice(0, TARGETS_PER_LABEL))
  .map(({ text, aspect, label }) => ({ text, name: aspect, label }));

write('sample', { pairs, folds, targets });
