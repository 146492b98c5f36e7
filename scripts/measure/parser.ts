/** Scores the parser on each treebank, from the raw text of one sentence at a time. Usage: parser.ts dev|test [PACK] */
import { createAnalyzer } from '../../src/analyzer/analyzer.ts';
import { HustingsError } from '../../src/errors.ts';
import type { Language } from '../../src/labels.ts';
import type { Token } from '../../src/syntax/token.ts';
import { readTreebank } from '../treebanks.ts';
import { METRICS, scoreParses } from './attachment.ts';

const TREEBANKS: Record<string, Language> = { ru_gsd: 'ru', ru_taiga: 'ru', en_ewt: 'en' };

const [split, model] = process.argv.slice(2);
if (split !== 'dev' && split !== 'test') throw new Error('Usage: parser.ts dev|test [PACK]');

const analyzer = await createAnalyzer({ model });

/** A sentence that is refused has no tokens, and so counts as wholly wrong. */
async function tokensOf(text: string, language: Language): Promise<Token[]> {
  const pieces = await analyzer.parse(text, { language, whole: true }).catch((error) => {
    if (error instanceof HustingsError) return [];
    throw error;
  });
  // A sentence too long for the encoder comes back in pieces, each with its own root.
  const found: Token[] = [];
  for (const { tokens } of pieces) {
    const offset = found.length;
    found.push(...tokens.map((token) => ({ ...token, head: token.head < 0 ? -1 : token.head + offset })));
  }
  return found;
}

console.log(`| Treebank | sentences | unparsed | ${METRICS.join(' | ')} |`);
console.log(`|${'---|'.repeat(METRICS.length + 3)}`);
for (const [name, language] of Object.entries(TREEBANKS)) {
  const pairs = [];
  for (const gold of readTreebank(`${name}.${split}`))
    pairs.push({ gold, found: await tokensOf(gold.text, language) });
  const unparsed = pairs.filter(({ found }) => found.length === 0).length;
  const scores = scoreParses(pairs);
  const figures = METRICS.map((metric) => scores[metric].toFixed(3));
  console.log(`| ${name}.${split} | ${pairs.length} | ${unparsed} | ${figures.join(' | ')} |`);
}
await analyzer.close();
