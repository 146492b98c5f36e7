/**
 * Encodes the training sets with the product's own code, so that training and inference cannot drift
 * apart. Usage: prepare.ts WORK
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../src/labels.ts';
import { encodeAspect } from '../../src/neural/encode.ts';
import { Tokenizer, tokensOf } from '../../src/neural/tokenizer.ts';
import { readShippedYaml } from '../../src/shipped.ts';
import { loadMorphology } from '../../src/text/morphology.ts';
import { Names } from '../../src/text/names.ts';
import { Phrase, wordsUnder } from '../../src/text/phrase.ts';
import { findTarget } from '../../src/text/target.ts';
import { foldPhrase, splitWords } from '../../src/text/words.ts';
import {
  documentOf,
  gateDocuments,
  type LabelledTarget,
  type PoliticalRow,
  readAspectTable,
  readCorpus,
  type TargetRow,
} from '../corpora.ts';
import { readAddedRows } from './added.ts';

const TARGET_SETS = ['ru.rusentne', 'ru.rurebus', 'en.newsmtsc', 'en.election-tweets'];

const [work] = process.argv.slice(2);
await loadMorphology();
const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(work, 'tokenizer.json'), 'utf8')));
const names = new Names(readFileSync(join(work, 'common-words.txt'), 'utf8').split('\n'));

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

/** One sentence: the aspects that share its sequence, and a sequence apart for each name. */
function encodeRow(
  set: string,
  split: string,
  row: Partial<PoliticalRow> & { text: string },
  targets: LabelledTarget[],
): object {
  const { text } = row;
  const words = splitWords(text);
  const encoded = tokenizer.encode(words);
  const open = [];
  const masked = [];
  for (const { aspect, label, start, end } of targets) {
    const span = start === undefined || end === undefined ? undefined : { start, end };
    if (split === 'train' && repeatsUnseenName(aspect)) continue;
    const phrase = new Phrase(aspect);
    const picked = span && wordsUnder(words, span);
    if (span && !picked) continue;
    const target = findTarget(phrase, { text, words }, names, picked);
    const kind = span ? 'target' : 'topic';
    if (!target.name) open.push({ ...encodeAspect(tokenizer, phrase, target, encoded), label, kind });
    else if (target.occurrences.length > 0) {
      const own = tokenizer.encode(words, target.name.hidden);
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

const rows: object[] = [];
for (const set of TARGET_SETS) {
  const pairs = readCorpus<TargetRow>(`targets/${set}.train`);
  const aside = gateDocuments(pairs);
  const byText = new Map<string, TargetRow[]>();
  for (const pair of pairs) byText.set(pair.text, [...(byText.get(pair.text) ?? []), pair]);
  for (const [text, targets] of byText)
    rows.push(encodeRow(set, splitOf({ text }, aside), { text }, targets));
}
for (const language of LANGUAGES) {
  for (const set of [`${language}.real`, `${language}.leaflets`]) {
    const train = readCorpus<PoliticalRow>(`political-aspects/${set}.train`);
    const aside = gateDocuments(train);
    for (const row of train) rows.push(encodePolitical(set, splitOf(row, aside), row));
    if (!set.endsWith('real')) continue;
    for (const row of readAddedRows(language))
      rows.push(encodePolitical(`${language}.added`, splitOf(row, aside), row));
  }
  for (const set of ['real', 'leaflets', 'running'].map((name) => `${language}.${name}`)) {
    for (const row of readCorpus<PoliticalRow>(`political-aspects/${set}.dev`))
      rows.push(encodePolitical(set, 'dev', row));
  }
}

const encodedNames = aspectNames.map(({ phrase, ...rest }) => ({
  ...rest,
  ids: tokenizer.encode(phrase.words).ids,
}));
writeFileSync(join(work, 'prepared.json'), JSON.stringify({ names: encodedNames, rows }));
console.error(`${rows.length} sentences`);
