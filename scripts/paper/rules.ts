/** Rates the pairs by the rules, under each term search. Usage: rules.ts FOLDER */
import { TERM_SEARCHES, type TermSearch } from '../../src/analyzer/types.ts';
import type { Dispute } from '../../src/gate/gate.ts';
import { loadRules } from '../../src/rules/index.ts';
import type { Scorer } from '../../src/scorer/scorer.ts';
import { DEFAULT_PACK, readShippedYaml } from '../../src/shipped.ts';
import { evidenceOn, openScorer } from '../evidence.ts';
import type { LabelledPair } from '../pairs.ts';
import { read, write } from './work.ts';

type Judgements = Array<Dispute['judgement']>;

const { pairs } = read('sample');

async function judge(scorer: Scorer, terms: TermSearch): Promise<Judgements> {
  const rulings = new Map<LabelledPair, Dispute['judgement'] | undefined>();
  for await (const { pair, evidence } of evidenceOn(scorer, pairs, { method: 'rules', terms }))
    rulings.set(pair, evidence.ruling);
  return pairs.map((pair) => {
    const ruling = rulings.get(pair);
    if (!ruling) throw new Error(`The rules could not rate ${pair.aspect} in "${pair.text}"`);
    const { polarity, composed, weight, trace } = ruling;
    return { polarity, composed, weight, trace: trace.map(({ rule }) => ({ rule })) };
  });
}

async function judgeWithout(without: string[]): Promise<Record<TermSearch, Judgements>> {
  const scorer = await openScorer(DEFAULT_PACK, loadRules(undefined, { without }));
  const judged = [];
  for (const terms of TERM_SEARCHES) judged.push([terms, await judge(scorer, terms)]);
  return Object.fromEntries(judged);
}

const added = readShippedYaml<Array<{ id: string }>>('rules/common/70-paper.yaml').map(({ id }) => id);
write('rules', { all: await judgeWithout([]), base: await judgeWithout(added) });
