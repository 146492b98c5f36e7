/** Prints the accuracy figures of the docs, through the product. Usage: npm run measure -- dev|test [PACK] */
import type { Analyzer } from '../../src/analyzer/analyzer.ts';
import { createAnalyzer } from '../../src/analyzer/create.ts';
import { type CallOptions, TERM_SEARCHES } from '../../src/analyzer/types.ts';
import { renderTable } from '../../src/cli/table.ts';
import { confusionOf, evaluate, gainOf, type Marked } from '../../src/evaluation/evaluate.ts';
import { LANGUAGES, POLARITIES, type Polarity } from '../../src/labels.ts';
import { loadRules } from '../../src/rules/index.ts';
import type { Interval } from '../../src/stats/bootstrap.ts';
import { Confusion } from '../../src/stats/metrics.ts';
import { type PoliticalRow, readAspectTable, readCorpus, type TargetRow } from '../corpora.ts';
import { openSentiment } from '../lexicon/rows.ts';
import { actorPairs, type LabelledPair, mentionedPairs } from '../pairs.ts';

const TARGET_SETS = {
  'ru.rusentne': ['test'],
  'en.newsmtsc-rw': ['dev', 'test'],
  'en.newsmtsc-mt': ['dev', 'test'],
  // Restaurant reviews, from outside the field.
  'ru.semeval2016-restaurants': ['test'],
  'en.semeval2014-restaurants': ['test'],
  'en.mams': ['test'],
};

const [split = 'dev', model] = process.argv.slice(2);
const political = (set: string): PoliticalRow[] => readCorpus(`political-aspects/${set}.${split}`);
const inBoth = (set: string): string[] => LANGUAGES.map((language) => `${language}.${set}`);
const figure = (value: number | null | undefined): string => value?.toFixed(3) ?? '';
const range = ({ low, high }: Interval): string => `${figure(low)} to ${figure(high)}`;

async function mark(analyzer: Analyzer, pairs: LabelledPair[], options: CallOptions): Promise<Marked[]> {
  const results = await analyzer.classifyAll(pairs, { assumeMentioned: true, ...options });
  return results.flatMap((verdict, index) => (verdict.error ? [] : { ...pairs[index], verdict }));
}

async function polarity(analyzer: Analyzer): Promise<void> {
  const pooledSets = [...inBoth('real'), ...inBoth('leaflets')];
  const sets: Array<[string, LabelledPair[]]> = [
    ...pooledSets.map((set): [string, LabelledPair[]] => [set, mentionedPairs(political(set))]),
    ...inBoth('real').map((set): [string, LabelledPair[]] => [`${set} actors`, actorPairs(political(set))]),
    // RuSentNE's dev shares its sentences with its train. NewsMTSC's chose nothing, and its papers pool it with test.
    ...(split === 'test' ? Object.entries(TARGET_SETS) : []).map(
      ([set, splits]): [string, LabelledPair[]] => [
        set,
        splits.flatMap((each) => readCorpus<TargetRow>(`targets/${set}.${each}`)),
      ],
    ),
  ];
  const marked = new Map<string, Record<'neural' | 'ensemble' | 'rules', Marked[]> & { given: number }>();
  for (const [set, pairs] of sets) {
    const [neural, ensemble, rules] = await Promise.all(
      (['neural', 'ensemble', 'rules'] as const).map((method) => mark(analyzer, pairs, { method })),
    );
    marked.set(set, { neural, ensemble, rules, given: pairs.length });
  }
  const pool = (method: 'neural' | 'ensemble' | 'rules'): Marked[] =>
    pooledSets.flatMap((set) => marked.get(set)?.[method] ?? []);
  const pooledPairs = sets.slice(0, pooledSets.length).flatMap(([, pairs]) => pairs);
  marked.set('real and leaflets', {
    neural: pool('neural'),
    ensemble: pool('ensemble'),
    rules: pool('rules'),
    given: pooledPairs.length,
  });

  const titles = [
    'set',
    'rows',
    'failed',
    'ensemble',
    'interval',
    'network',
    'rules',
    'gain',
    'interval',
    'by rules',
    'ECE',
    'frame',
  ];
  const rows = [...marked].map(([set, { neural, ensemble, rules, given }]) => {
    const [scores, gain] = [evaluate(ensemble), gainOf(neural, ensemble)];
    const methods = [neural, rules].map((each) => figure(confusionOf(each).macroF1));
    const rest = [scores.decidedByRules, scores.calibrationError, scores.frameMacroF1].map(figure);
    return [
      set,
      given,
      given - ensemble.length,
      figure(scores.macroF1),
      range(scores.macroF1Interval),
      ...methods,
      figure(gain.gain),
      range(gain),
      ...rest,
    ];
  });
  console.log(renderTable(titles, rows));

  for (const terms of TERM_SEARCHES) {
    const rules = await mark(analyzer, pooledPairs, { method: 'rules', terms });
    console.log(`Rules on real and leaflets with --terms ${terms}: ${figure(confusionOf(rules).macroF1)}`);
  }
}

async function mention(analyzer: Analyzer): Promise<void> {
  const table = readAspectTable();
  const rows = [];
  for (const set of [...inBoth('real'), ...inBoth('running')]) {
    const judged = await Promise.all(
      political(set).map(async ({ text, aspects, unsure }) => {
        const found = (await analyzer.analyze(text)).map(({ aspect }) => aspect);
        const codes = Object.keys(table).filter((code) => !unsure?.includes(code));
        return codes.map((code) => ({
          isUnseen: table[code].group === 'unseen',
          outcome: [code in aspects, found.includes(code)] as const,
        }));
      }),
    );
    const groups = set.endsWith('real') ? { trained: [false], unseen: [true] } : { all: [false, true] };
    for (const [group, kinds] of Object.entries(groups)) {
      const outcomes = judged
        .flat()
        .flatMap(({ isUnseen, outcome }) => (kinds.includes(isUnseen) ? [outcome] : []));
      const { precision, recall, f1, support } = Confusion.of([true, false], outcomes).scoresOf(true);
      rows.push([set, group, support, ...[precision, recall, f1].map(figure)]);
    }
  }
  console.log(`\n${renderTable(['mention', 'aspects', 'mentions', 'precision', 'recall', 'F1'], rows)}`);
}

async function general(analyzer: Analyzer): Promise<void> {
  const rows =
    split === 'test'
      ? readCorpus<{ text: string; label: Polarity }>('sentences/ru.open-sentiment.test')
      : openSentiment('dev').map(({ text, aspects }) => ({ text, label: aspects.gov }));
  const rulebook = loadRules();
  const outcomes: Array<[Polarity, Polarity]> = [];
  let index = 0;
  for await (const parsed of analyzer.parseStream(
    rows.map(({ text }) => ({ text, start: 0, end: text.length })),
  )) {
    const { label } = rows[index++];
    if (!('error' in parsed))
      outcomes.push([label, rulebook.read(parsed.tokens, parsed.language).judge([]).polarity]);
  }
  console.log(
    `G alone on ru.open-sentiment, ${outcomes.length} of ${rows.length} rows: ${figure(Confusion.of(POLARITIES, outcomes).macroF1)}`,
  );
}

const analyzer = await createAnalyzer({ model });
for (const measure of [polarity, mention, general]) await measure(analyzer);
await analyzer.close();
