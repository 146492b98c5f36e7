/** Draws Russian sentences for the teacher to parse, and cuts them into our tokens. Usage: sample.ts WORK */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { segment } from '../../../src/syntax/segments.ts';
import { foldPhrase, splitWords } from '../../../src/text/words.ts';
import { readCorpus, shortHash } from '../../corpora.ts';

const SENTENCES = { news: 40_000, duma: 12_000, kremlin: 12_000 };
const [SHORTEST, LONGEST] = [20, 220];
/** Only the boundaries that cannot be an abbreviation's. Where one is missed, the stretch is not used. */
const BOUNDARY = /(?<=[а-яё]{4}[»)]?[.!?])\s*(?=[«А-ЯЁ])|\n/;
const MISSED_BOUNDARY = /[^А-ЯЁ][.!?…]\s*[«А-ЯЁ]/;
const WHOLE_SENTENCE = /^[«А-ЯЁ].*[.!?]$/;

const heldOut = new Set(
  ['real', 'leaflets', 'running']
    .flatMap((set) => ['dev', 'test'].map((split) => `political-aspects/ru.${set}.${split}`))
    .flatMap((name) => readCorpus<{ text: string }>(name))
    .flatMap(({ text }) => [text, ...text.split(BOUNDARY)])
    .map(foldPhrase),
);

function shuffled(texts: Iterable<string>): string[] {
  return [...texts]
    .map((text) => ({ text, hash: shortHash(text) }))
    .sort((a, b) => (a.hash < b.hash ? -1 : 1))
    .map(({ text }) => text);
}

function draw(source: string, count: number): string[] {
  const sentences = readCorpus<{ text: string }>(`raw/ru.${source}`)
    .flatMap(({ text }) => text.split(BOUNDARY))
    .filter(({ length }) => length >= SHORTEST && length <= LONGEST)
    .map((text) => text.trim().replace(/\s+/g, ' '))
    .filter((text) => WHOLE_SENTENCE.test(text) && !MISSED_BOUNDARY.test(text));
  return shuffled(new Set(sentences))
    .slice(0, count)
    .filter((text) => !heldOut.has(foldPhrase(text)));
}

const folder = join(process.argv[2], 'parser');
const drawn = shuffled(Object.entries(SENTENCES).flatMap(([source, count]) => draw(source, count)));
const lines = drawn.map((text) => {
  const forms = segment(text, 'ru', splitWords(text)).map(({ start, end }) => text.slice(start, end));
  return `${JSON.stringify({ text, forms })}\n`;
});
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'sample.jsonl'), lines.join(''));
console.error(`${lines.length} sentences`);
