/**
 * How many of a real text's sentences come back the same from PDF and DOCX that LibreOffice made of it.
 * Usage: formats.ts dev|test FOLDER [--verdicts] [--misses]. FOLDER keeps the converted files between runs.
 */

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { listFiles } from '../../src/documents/files.ts';
import { readDocuments } from '../../src/documents/read.ts';
import { createAnalyzer } from '../../src/index.ts';
import { type Sentence, streamSentences } from '../../src/text/sentence-stream.ts';
import { readCorpus, shortHash } from '../corpora.ts';
import { LAYOUTS, typeset } from './layouts.ts';

const SOURCES = {
  ru: ['duma', 'kremlin', 'news'],
  en: ['us-platforms', 'us-state-of-the-union', 'us-debates'],
};
const LONGEST_TEXT = 15_000;

const flag = { type: 'boolean' } as const;
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { verdicts: flag, misses: flag },
});
const [split, cache] = positionals;
if (!/^(?:dev|test)$/.test(split) || !cache) throw new Error('Usage: formats.ts dev|test FOLDER');
const folder = resolve(cache, split);
mkdirSync(folder, { recursive: true });
const analyzer = values.verdicts ? await createAnalyzer({ threads: 1 }) : undefined;

/** Four texts of each source, or one if they are to be scored. */
function textsOf(source: string): string[] {
  const all = readCorpus<{ text: string }>(`raw/${source}`).filter(({ text }) => text.length > 3000);
  const drawn = all.map(({ text }) => [shortHash(text), text]).sort();
  const first = split === 'dev' ? 0 : 4;
  return drawn
    .slice(first, first + (analyzer ? 1 : 4))
    .map(([, text]) =>
      text.length > LONGEST_TEXT ? text.slice(0, text.lastIndexOf('. ', LONGEST_TEXT) + 1) : text,
    );
}

/** Each text in a layout, or else as LibreOffice opens plain text. */
function convert(texts: string[], layout: string, format: string): string[] {
  const stems = texts.map((text) => join(folder, `${shortHash(text)} ${layout}`));
  const sources = stems.flatMap((stem, at) => {
    if (existsSync(`${stem}.${format}`)) return [];
    const source = `${stem}.${layout in LAYOUTS ? 'fodt' : 'txt'}`;
    writeFileSync(source, layout in LAYOUTS ? typeset(texts[at], LAYOUTS[layout]) : `\uFEFF${texts[at]}`);
    return source;
  });
  const options = [`-env:UserInstallation=${pathToFileURL(resolve(cache, 'profile'))}`, '--headless'];
  if (sources.length > 0)
    execFileSync('soffice', [...options, '--convert-to', format, '--outdir', folder, ...sources], {
      stdio: 'ignore',
    });
  return stems.map((stem) => `${stem}.${format}`);
}

/** Each sentence with its white space made plain, and with its verdicts if they are asked for. */
async function sentencesOf(chunks: AsyncIterable<string> | Iterable<string>): Promise<string[]> {
  const sentences = new Map<number, string>();
  for await (const row of analyzer?.analyzeStream(chunks) ?? streamSentences(chunks)) {
    const { aspect, label, frame } = row as Record<string, unknown> & Sentence;
    const verdict = analyzer ? ` | ${aspect} ${label} ${frame}` : '';
    sentences.set(row.start, (sentences.get(row.start) ?? row.text.replace(/\s+/g, ' ')) + verdict);
  }
  return [...sentences.values()];
}

async function countKept(path: string, expected: string[]): Promise<number> {
  const found: string[] = [];
  for await (const { text } of readDocuments(await listFiles([path])))
    found.push(...(await sentencesOf(text)));
  const missed = expected.filter(
    (sentence) => !found.includes(sentence) || !found.splice(found.indexOf(sentence), 1),
  );
  if (values.misses && missed.length > 0)
    console.error(
      [path, ...missed.map((text) => `- ${text}`), ...found.map((text) => `+ ${text}`)].join('\n'),
    );
  return expected.length - missed.length;
}

console.log('| Language | Layout | Sentences | PDF | DOCX |\n|---|---|---|---|---|');
for (const [language, sources] of Object.entries(SOURCES)) {
  const texts = sources.flatMap((source) => textsOf(`${language}.${source}`));
  const expected = await Promise.all(texts.map((text) => sentencesOf([text])));
  const total = expected.flat().length;
  for (const layout of analyzer ? ['all at once'] : ['as opened', ...Object.keys(LAYOUTS)]) {
    const shares: string[] = [];
    for (const format of ['pdf', 'docx']) {
      let kept = 0;
      for (const [at, path] of convert(texts, layout, format).entries())
        kept += await countKept(path, expected[at]);
      shares.push(`${((100 * kept) / total).toFixed(1)}%`);
    }
    console.log(`| ${language} | ${layout} | ${total} | ${shares.join(' | ')} |`);
  }
}
await analyzer?.close();
