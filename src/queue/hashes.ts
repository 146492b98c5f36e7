import { Pack } from '../neural/pack.ts';
import { rulebookOf } from '../scorer/rulebook.ts';
import type { Loaded, ScorerSetup } from '../scorer/task.ts';

/** What an inference process would report, found without starting one. */
export async function hashesOf(setup: ScorerSetup): Promise<Loaded> {
  const [pack, rulebook] = await Promise.all([Pack.open(setup.model), rulebookOf(setup)]);
  return { model: pack.identity, rules: { hash: rulebook.hash } };
}
