/**
 * How well parties that are named with ordinary words are told from those words, in real sentences.
 * Usage: parties.ts, or parties.ts --sheet for the sample to label.
 */
import { readFileSync } from 'node:fs';
import { renderTable } from '../../src/cli/table.ts';
import { Roster } from '../../src/names/roster.ts';
import { loadNames } from '../../src/neural/load-names.ts';
import { shippedPath } from '../../src/shipped.ts';
import { Confusion } from '../../src/stats/metrics.ts';
import { passageOf } from '../../src/text/passage.ts';
import { readCorpus, shortHash } from '../corpora.ts';

/** Each party, and whatever spells it in any case. */
const PARTIES: Record<string, RegExp> = {
  Яблоко: /(?<!\p{L})яблок(?:[оауе]|ом)(?!\p{L})/iu,
  Родина: /(?<!\p{L})родин(?:[аыеу]|ой)(?!\p{L})/iu,
  'Новые люди': /(?<!\p{L})нов(?:ые|ых|ым|ыми) люд/iu,
  'Справедливая Россия': /(?<!\p{L})справедлив(?:ая|ой|ую) росси/iu,
};
const SAMPLE = 60;

const texts = ['raw/ru.duma', 'raw/ru.news'].flatMap((name) => readCorpus<{ text: string }>(name));
// Not the product's splitter: a change in that would draw another sample.
const sentences = texts.flatMap(({ text }) => text.split(/\n|(?<=\P{Lu}[.!?…]) +(?=[\p{Lu}"«])/u));
const sample: Array<{ party: string; text: string; hash: string }> = [];
for (const [party, pattern] of Object.entries(PARTIES)) {
  const holding = new Set(sentences.filter((text) => pattern.test(text)));
  const hashed = [...holding].map((text) => ({ party, text, hash: shortHash(party + text) }));
  sample.push(...hashed.sort((a, b) => (a.hash < b.hash ? -1 : 1)).slice(0, SAMPLE));
}

if (process.argv.includes('--sheet')) {
  for (const { hash, party, text } of sample) console.log([hash, party, text].join('\t'));
} else {
  const rows = readFileSync(shippedPath('data/party-uses.tsv'), 'utf8').trimEnd().split('\n');
  const isParty = new Set(rows.filter((row) => row.endsWith('\tparty')).map((row) => row.split('\t')[0]));
  const roster = new Roster(
    Object.keys(PARTIES).map((party) => [party, [party]]),
    await loadNames(),
  );
  const spellings: Record<string, (text: string) => string> = {
    'as written': (text) => text,
    'in capitals': (text) => text.toUpperCase(),
    'without quote marks': (text) => text.replace(/["«»“”„]/g, ''),
    'in capitals, without them': (text) => text.replace(/["«»“”„]/g, '').toUpperCase(),
  };
  const table = Object.entries(spellings).map(([name, spell]) => {
    const outcomes = sample.map(
      ({ party, text, hash }) =>
        [isParty.has(hash), roster.findIn(passageOf(spell(text))).has(party)] as const,
    );
    const { precision, recall, support } = Confusion.of([true, false], outcomes).scoresOf(true);
    return [name, sample.length, support, precision?.toFixed(3), recall?.toFixed(3)];
  });
  console.log(renderTable(['text', 'sentences', 'of the party', 'precision', 'recall'], table));
}
