/**
 * Encodes the training sets with the product's own code, so that training and inference cannot drift
 * apart. Usage: prepare.ts WORK
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../src/labels.ts';
import { Cast } from '../../src/names/cast.ts';
import { Spotter } from '../../src/names/spotter.ts';
import type { Veiled } from '../../src/names/veil.ts';
import { encodeAspect } from '../../src/neural/encode.ts';
import { type Encoded, Tokenizer, tokensOf } from '../../src/neural/tokenizer.ts';
import { readShippedYaml } from '../../src/shipped.ts';
import { groupBy } from '../../src/stats/group.ts';
import { loadMorphology } from '../../src/text/morphology.ts';
import { Names } from '../../src/text/names.ts';
import { passageOf } from '../../src/text/passage.ts';
import { Phrase, wordsUnder } from '../../src/text/phrase.ts';
import { TargetFinder } from '../../src/text/target.ts';
import { foldPhrase } from '../../src/text/words.ts';
import {
  documentOf,
  gateDocuments,
  type PoliticalRow,
  readAspectTable,
  readCorpus,
  type TargetRow,
} from '../corpora.ts';
import { readAddedActors, readAddedAspects, readAddedLeaflets, readContrasts } from './added.ts';

const TARGET_SETS = ['ru.rusentne', 'ru.rurebus', 'en.newsmtsc', 'en.election-tweets'];

const [work] = process.argv.slice(2);
await loadMorphology();
const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(work, 'tokenizer.json'), 'utf8')));
const names = new Names(readFileSync(join(work, 'common-words.txt'), 'utf8').split('\n'));
const [spotter, finder] = [new Spotter(names), new TargetFinder(names)];

const table = readAspectTable();
const aliases = readShippedYaml<Record<string, Record<Language, string[]>>>(
  'scripts/training/aspect-names.yaml',
);
const aspectNames = Object.keys({ ...table, ...aliases }).flatMap((code) =>
  LANGUAGES.flatMap((language) =>
    [table[code]?.[language] ?? [], aliases[code]?.[language] ?? []]
      .flat()
      .map((name) => ({ code, language, group: table[code]?.group ?? 'added', phrase: new Phrase(name) })),
  ),
);
const unseenNames = aspectNames
  .filter(({ group }) => group === 'unseen')
  .map(({ phrase }) => foldPhrase(phrase.text));

function repeatsUnseenName(aspect: string): boolean {
  const topic = ` ${foldPhrase(aspect)} `;
  return unseenNames.some((name) => topic.includes(` ${name} `) || ` ${name} `.includes(topic));
}

/** One sentence: the aspects that share its sequence, and a sequence apart for each name. Bystanders are hidden in all. */
function encodeRow(
  set: string,
  split: string,
  row: Partial<PoliticalRow> & { text: string },
  targets: NonNullable<PoliticalRow['topics']>,
): object {
  const { text } = row;
  const passage = passageOf(text);
  const { words } = passage;
  const cast = new Cast(passage, names, spotter.findIn(passage));
  const encode = ({ passage, hidden }: Veiled): Encoded => tokenizer.encode(passage.words, hidden);
  const shared = cast.veilFor({ occurrences: [] });
  const encoded = encode(shared);
  const open = [];
  const masked = [];
  for (const { aspect, label, start, end } of targets) {
    const span = start === undefined || end === undefined ? undefined : { start, end };
    if (split === 'train' && repeatsUnseenName(aspect)) continue;
    const phrase = new Phrase(aspect);
    const picked = span && wordsUnder(words, span);
    if (span && !picked) continue;
    const target = finder.find(phrase, passage, cast.ranges, picked);
    const kind = span ? 'target' : 'topic';
    const view = cast.veilFor(target);
    if (view === shared && !target.name)
      open.push({ ...encodeAspect(tokenizer, phrase, target, encoded), label, kind });
    else if (target.occurrences.length > 0) {
      const own = encode(view);
      const spelled = tokenizer.encode(phrase.words).ids;
      masked.push({ text: own.ids, ...encodeAspect(tokenizer, phrase, target, own), label, kind, spelled });
    }
  }
  const written = aspectNames.flatMap(({ phrase }, index) => {
    const found = row.aspects ? phrase.findIn(words) : [];
    return found.length > 0 ? [[index, tokensOf(encoded, found)]] : [];
  });
  const { aspects, frames = {}, unsure = [] } = row;
  return { set, split, ids: encoded.ids, aspects, frames, unsure, written, open, masked };
}

function splitOf(row: { text: string; doc?: string }, aside: Set<string>): string {
  return aside.has(documentOf(row)) ? 'gate' : 'train';
}

function encodePolitical(set: string, split: string, row: PoliticalRow): object {
  return encodeRow(set, split, row, [...(row.topics ?? []), ...(row.actors ?? [])]);
}

function encodeTargets(set: string, pairs: TargetRow[], aside: Set<string>): object[] {
  const byText = groupBy(pairs, ({ text }) => text);
  return [...byText].map(([text, targets]) => encodeRow(set, splitOf(targets[0], aside), { text }, targets));
}

function encodeLanguage(language: Language): object[] {
  const read = (name: string): PoliticalRow[] => readCorpus(`political-aspects/${language}.${name}`);
  const [real, leaflets] = [read('real.train'), read('leaflets.train')];
  const aside = new Set([...gateDocuments(real), ...gateDocuments(leaflets)]);
  const train = {
    real,
    leaflets,
    added: readAddedAspects(language),
    'added-leaflets': readAddedLeaflets(language),
    contrasts: readContrasts(language),
  };
  return [
    ...Object.entries(train).flatMap(([set, rows]) =>
      rows.map((row) => encodePolitical(`${language}.${set}`, splitOf(row, aside), row)),
    ),
    ...encodeTargets(`${language}.added-actors`, readAddedActors(language), aside),
    ...['real', 'leaflets', 'running'].flatMap((set) =>
      read(`${set}.dev`).map((row) => encodePolitical(`${language}.${set}`, 'dev', row)),
    ),
  ];
}

const rows = [
  ...TARGET_SETS.flatMap((set) => {
    const pairs = readCorpus<TargetRow>(`targets/${set}.train`);
    return encodeTargets(set, pairs, gateDocuments(pairs));
  }),
  ...LANGUAGES.flatMap(encodeLanguage),
];

const encodedNames = aspectNames.map(({ phrase, ...rest }) => ({
  ...rest,
  ids: tokenizer.encode(phrase.words).ids,
}));
writeFileSync(join(work, 'prepared.json'), JSON.stringify({ names: encodedNames, rows }));
console.error(`${rows.length} sentences`);
