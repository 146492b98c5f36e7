import { ownWordsOf } from '../lexicon/own-words.ts';
import { readLexicon } from '../lexicon/read-lexicon.ts';
import { Pack } from '../neural/pack.ts';
import { loadRules } from '../rules/index.ts';
import type { Loaded, ScorerSetup } from '../scorer/task.ts';

/** What an inference process would report, found without starting one. */
export async function hashesOf({ model, rules, lexicon }: ScorerSetup): Promise<Loaded> {
  const { name, hash } = await Pack.open(model);
  const words = lexicon === undefined ? undefined : ownWordsOf(await readLexicon(lexicon));
  return { model: { name, hash }, rules: { hash: loadRules(rules, { words }).hash } };
}
