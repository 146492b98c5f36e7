/**
 * Prints the figures of the pages on lexicons, phrases and reviews: all of them, or those named.
 * Usage: npx tsx scripts/measure/lexicons/main.ts [NAME...], after npm run build. For the speeds, PYTHON names one with scikit-learn.
 */
import { inducedLexicon, measureCroatian, measureInduction, measureLoop, withFile } from './induction.ts';
import { measureOpinionWords } from './opinion-words.ts';
import { measurePhrases } from './phrases.ts';
import { measureReviews } from './reviews.ts';
import { measureSvdSpeed } from './svd-speed.ts';
import { measureSvmSpeed } from './svm-speed.ts';

const MEASURES = new Map<string, () => Promise<void>>([
  ['croatian', measureCroatian],
  ['induction', measureInduction],
  ['loop', measureLoop],
  ['phrases', async () => withFile(await inducedLexicon('en', 'network'), measurePhrases)],
  ['opinion-words', measureOpinionWords],
  ['reviews', measureReviews],
  ['svd-speed', measureSvdSpeed],
  ['svm-speed', measureSvmSpeed],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...MEASURES.keys()];
const unknown = names.find((name) => !MEASURES.has(name));
if (unknown) {
  console.error(`There is no measure "${unknown}"; there are ${[...MEASURES.keys()].join(', ')}.`);
  process.exit(1);
}
for (const name of names) await MEASURES.get(name)?.();
