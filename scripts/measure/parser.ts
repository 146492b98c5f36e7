/** Scores the parser on each treebank, from the raw text of one sentence at a time. Usage: parser.ts dev|test [PACK] */

import { join } from 'node:path';
import { HustingsError } from '../../src/errors.ts';
import { createAnalyzer } from '../../src/index.ts';
import type { Language } from '../../src/labels.ts';
import type { Token } from '../../src/syntax/token.ts';
import { CORPORA } from '../corpora.ts';
import { readTreebank } from '../treebanks.ts';
import { METRICS, scoreParses } from './attachment.ts';
import { measureConstituency } from './constituency.ts';

const TREEBANKS: Record<string, Language> = { ru_gsd: 'ru', ru_taiga: 'ru', en_ewt: 'en' };

const [split, model] = process.argv.slice(2);
if (split !== 'dev' && split !== 'test') throw new Error('Usage: parser.ts dev|test [PACK]');

const analyzer = await createAnalyzer({ model });

/** A sentence that is refused has no tokens, and so counts as wholly wrong. */
async function tokensOf(text: string, language: Language): Promise<Token[]> {
  const [sentence] = await analyzer.parse(text, { language, whole: true }).catch((error) => {
    if (error instanceof HustingsError) return [];
    throw error;
  });
  return sentence?.tokens ?? [];
}

console.log(`| Treebank | sentences | unparsed | ${METRICS.join(' | ')} |`);
console.log(`|${'---|'.repeat(METRICS.length + 3)}`);
for (const [name, language] of Object.entries(TREEBANKS)) {
  const pairs = await Promise.all(
    readTreebank(`${name}.${split}`).map(async (gold) => ({
      gold,
      found: await tokensOf(gold.text, language),
    })),
  );
  const unparsed = pairs.filter(({ found }) => found.length === 0).length;
  const scores = scoreParses(pairs);
  const figures = METRICS.map((metric) => scores[metric].toFixed(3));
  console.log(`| ${name}.${split} | ${pairs.length} | ${unparsed} | ${figures.join(' | ')} |`);
}
if (split === 'test') {
  const gold = join(CORPORA, 'treebanks/ru_constituency.test.json.gz');
  const { precision, recall } = await measureConstituency(gold, (text) => tokensOf(text, 'ru'));
  console.log(
    `\nPhrases of ru_constituency.test: precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}`,
  );
}
await analyzer.close();
