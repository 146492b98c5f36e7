/**
 * Cuts the public encoder's vocabulary to what folded Russian and English need, and lists the words
 * that running text writes in lower case. Usage: vocabulary.ts WORK
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer, type TokenizerFile } from '../../src/neural/tokenizer.ts';
import { lemmaOf, loadMorphology } from '../../src/text/morphology.ts';
import { isCapitalised, opensSentence, passageOf } from '../../src/text/passage.ts';
import { readCorpus } from '../corpora.ts';

const CASED = [
  ...['duma', 'kremlin', 'news', 'regional-reports'].map((name) => `raw/ru.${name}`),
  ...['debates', 'platforms', 'state-of-the-union'].map((name) => `raw/en.us-${name}`),
  ...['ru.leaflets', 'en.leaflets', 'en.real'].map((name) => `political-aspects/${name}.train`),
  'targets/en.newsmtsc.train',
];
/** Only for the breadth of its English: it is all in lower case. */
const UNCASED = ['reviews/en.films'];
const SPECIAL = ['<s>', '<pad>', '</s>', '<unk>', '<mask>'];
const FOLDED_PIECE = /^▁?(?:[a-zа-я\d]*|[\p{P}\p{Sc}+=<>]|\.\.\.)$/u;

const [work] = process.argv.slice(2);
await loadMorphology();

const counts = new Map<string, { all: number; lower: number; upper: number }>();
for (const name of [...CASED, ...UNCASED]) {
  for (const { text } of readCorpus<{ text: string }>(name)) {
    const passage = passageOf(text);
    const { words } = passage;
    words.forEach((word, index) => {
      const count = counts.get(word.folded) ?? { all: 0, lower: 0, upper: 0 };
      if (count.all++ === 0) counts.set(word.folded, count);
      if (UNCASED.includes(name)) return;
      if (!isCapitalised(text, word)) count.lower++;
      else if (!opensSentence(passage, index)) count.upper++;
    });
  }
}

const source: TokenizerFile = JSON.parse(readFileSync(join(work, 'encoder/tokenizer.json'), 'utf8'));
const candidates = source.model.vocab.filter(
  ([piece]) => SPECIAL.includes(piece) || FOLDED_PIECE.test(piece),
);
const tokenizer = new Tokenizer({ model: { unk_id: source.model.unk_id, vocab: candidates } });
const uses = new Uint32Array(candidates.length);
const lemmas = new Map<string, { lower: number; upper: number }>();
for (const [folded, { all, lower, upper }] of counts) {
  for (const id of tokenizer.encode([{ folded, spaced: true, start: 0, end: 0 }]).ids) uses[id] += all;
  if (!/^[a-zа-я]+$/.test(folded)) continue;
  const lemma = lemmas.get(lemmaOf(folded)) ?? { lower: 0, upper: 0 };
  lemmas.set(lemmaOf(folded), { lower: lemma.lower + lower, upper: lemma.upper + upper });
}

const vocab = candidates.filter(
  ([piece], id) => uses[id] >= 2 || SPECIAL.includes(piece) || piece.replace('▁', '').length <= 1,
);
const common = [...lemmas].filter(([, { lower, upper }]) => lower > 0 && 3 * lower >= upper);
const model = { type: 'Unigram', unk_id: source.model.unk_id, vocab };
writeFileSync(join(work, 'tokenizer.json'), JSON.stringify({ version: '1.0', model }));
writeFileSync(
  join(work, 'common-words.txt'),
  common
    .map(([lemma]) => `${lemma}\n`)
    .sort()
    .join(''),
);
console.error(`${vocab.length} tokens, ${common.length} common words`);
