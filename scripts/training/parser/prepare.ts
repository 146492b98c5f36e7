/**
 * Encodes the treebanks and the teacher's trees with the product's own code, and builds the parser's
 * tables. Usage: prepare.ts WORK
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../../src/labels.ts';
import { Tokenizer } from '../../../src/neural/tokenizer.ts';
import { Features, type Style } from '../../../src/syntax/features.ts';
import { loadMorphology } from '../../../src/text/morphology.ts';
import { shortHash } from '../../corpora.ts';
import { readConllu, readTreebank } from '../../treebanks.ts';
import { countsOf } from './attested.ts';
import { englishLemmas, russianLemmas } from './lemma-tables.ts';
import { type Tree, treeOf, withNameHidden } from './trees.ts';

const TRAIN = ['en_ewt.train', 'ru_gsd.train', 'ru_taiga.train', 'ru_poetry.dev', 'ru_poetry.test'];
const DEV = ['en_ewt.dev', 'ru_gsd.dev', 'ru_taiga.dev'];
const SILVER = 'silver';
/** One training sentence in this many has a name hidden, if it has a name. */
const HIDE_EVERY = 5;
/** A feature is known to the parser once it has been seen this much; the teacher's words count for less. */
const [LEAST_FEATURE_COUNT, SILVER_WEIGHT] = [5, 0.2];
const LEAST_LABEL_COUNT = 20;
const FEATS =
  'Animacy Aspect Case Definite Degree Gender Mood NumType Number Person Polarity Poss PronType Reflex Tense Variant VerbForm Voice';

const folder = join(process.argv[2], 'parser');
const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(process.argv[2], 'tokenizer.json'), 'utf8')));
await loadMorphology();

function readTrees(set: string): Tree[] {
  const sentences =
    set === SILVER ? readConllu(readFileSync(join(folder, 'silver.conllu'), 'utf8')) : readTreebank(set);
  return sentences.flatMap((sentence) => {
    const tree = treeOf(sentence);
    if (!tree) return [];
    const draw = Number.parseInt(shortHash(`hide ${tree.text}`), 16);
    return draw % HIDE_EVERY > 0 || DEV.includes(set) ? tree : withNameHidden(tree, draw / HIDE_EVERY);
  });
}

const styleOf = (set: string): Style => (set === SILVER ? 'teacher' : (set.slice(0, 2) as Language));
const trees = Object.fromEntries([...TRAIN, ...DEV, SILVER].map((set) => [set, readTrees(set)]));
const tokensOf = (sets: string[]): Tree['tokens'] =>
  sets.flatMap((set) => trees[set]).flatMap(({ tokens }) => tokens);

function inventoryOf(labels: Array<string | undefined>): string[] {
  const counts = countsOf(labels.filter((label) => label !== undefined));
  return [...counts].flatMap(([label, count]) => (count >= LEAST_LABEL_COUNT ? label : [])).sort();
}

const gold = tokensOf(TRAIN);
const relations = inventoryOf(gold.map(({ relation }) => relation)).filter((relation) => relation !== 'root');
const attributes = [
  { name: 'pos', values: inventoryOf(gold.map(({ pos }) => pos)) },
  ...FEATS.split(' ').map((name) => ({
    name,
    values: ['', ...inventoryOf(gold.map(({ feats }) => feats[name]))],
  })),
];

// Every feature gets a number as it is met; those that prove common are then numbered anew.
const met = new Map<string, number>([['', 0]]);
const features = new Features((feature) => met.get(feature) ?? met.set(feature, met.size).size - 1);
const counts: number[] = [];
const sentences = Object.entries(trees).flatMap(([set, ofSet]) =>
  ofSet.map((tree) => {
    const ids = features.of(tree.tokens, styleOf(set));
    const weight = set === SILVER ? SILVER_WEIGHT : Number(TRAIN.includes(set));
    for (const id of ids) counts[id] = (counts[id] ?? 0) + weight;
    return { set, tree, ids };
  }),
);
const known = [...met].filter(([, id]) => id > 0 && counts[id] >= LEAST_FEATURE_COUNT);
const renumbered = new Map(known.map(([, id], index) => [id, index + 1]));

/** A label that the parser lacks is -1, and is not trained on. */
const lines = sentences.map(({ set, tree: { words, hidden, tokens }, ids: featureIds }) => {
  const { ids, bounds } = tokenizer.encode(words, hidden);
  return JSON.stringify({
    set,
    ids,
    spans: tokens.map(({ from, to }) => [bounds[from], bounds[to]]),
    features: Array.from(featureIds, (id) => renumbered.get(id) ?? 0),
    tags: tokens.map(({ pos, feats }) =>
      attributes.map(({ name, values }, index) => values.indexOf(index === 0 ? pos : (feats[name] ?? ''))),
    ),
    heads: tokens.map(({ head }, index) => (head < 0 ? index : head)),
    relations: tokens.map(({ relation }) => relations.indexOf(relation)),
  });
});

const goldOf = (language: Language): Tree['tokens'] =>
  tokensOf(TRAIN.filter((set) => styleOf(set) === language));
const lemmas = { ru: russianLemmas(goldOf('ru'), tokensOf([SILVER])), en: englishLemmas(goldOf('en')) };
const tables = { features: known.map(([feature]) => feature), attributes, relations, lemmas };
writeFileSync(join(folder, 'sentences.jsonl'), lines.join('\n'));
writeFileSync(join(folder, 'tables.json'), JSON.stringify(tables));
console.error(`${lines.length} sentences, ${known.length} features, ${relations.length} relations`);
