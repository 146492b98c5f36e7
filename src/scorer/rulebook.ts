import { coinedFormsOf, ownWordsOf } from '../lexicon/own-words.ts';
import { loadRules, type Rulebook } from '../rules/index.ts';
import type { ScorerSetup } from './task.ts';

/** The shipped rules, under the user's rules and lexicon. */
export async function rulebookOf({ rules, lexicon }: ScorerSetup): Promise<Rulebook> {
  if (lexicon === undefined) return loadRules(rules);
  const { readLexicon } = await import('../lexicon/read-lexicon.ts');
  const words = ownWordsOf(await readLexicon(lexicon));
  return loadRules(rules, { words, forms: await coinedFormsOf(words) });
}
