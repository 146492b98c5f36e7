/** Scores the parser on each treebank, from the raw text of one sentence at a time. Usage: parser.ts dev|test [PACK] */
import { createAnalyzer } from '../../src/analyzer/analyzer.ts';
import type { Language } from '../../src/labels.ts';
import type { Token } from '../../src/syntax/token.ts';
import { readTreebank } from '../treebanks.ts';
import { METRICS, scoreParses } from './attachment.ts';

const TREEBANKS: Record<string, Language> = { ru_gsd: 'ru', ru_taiga: 'ru', en_ewt: 'en' };

const [split, model] = process.argv.slice(2);
if (split !== 'dev' && split !== 'test') throw new Error('Usage: parser.ts dev|test [PACK]');

const analyzer = await createAnalyzer({ model });
console.log(`| Treebank | sentences | ${METRICS.join(' | ')} |\n|${'---|'.repeat(METRICS.length + 2)}`);
for (const [name, language] of Object.entries(TREEBANKS)) {
  const pairs = [];
  for (const gold of readTreebank(`${name}.${split}`)) {
    const sentences = await analyzer.parse(gold.text, { language, whole: true });
    // A sentence too long for the encoder comes back in pieces, each with its own root.
    const found: Token[] = [];
    for (const { tokens } of sentences) {
      const offset = found.length;
      found.push(...tokens.map((token) => ({ ...token, head: token.head < 0 ? -1 : token.head + offset })));
    }
    pairs.push({ gold, found });
  }
  const scores = scoreParses(pairs);
  const figures = METRICS.map((metric) => scores[metric].toFixed(3));
  console.log(`| ${name}.${split} | ${pairs.length} | ${figures.join(' | ')} |`);
}
await analyzer.close();
