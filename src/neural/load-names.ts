import { DEFAULT_PACK } from '../shipped.ts';
import { loadMorphology } from '../text/morphology.ts';
import { Names } from '../text/names.ts';
import { Pack } from './pack.ts';

/** What a pack knows of names, for work that runs no network. */
export async function loadNames(model = DEFAULT_PACK): Promise<Names> {
  const [pack] = await Promise.all([Pack.open(model), loadMorphology()]);
  return new Names(pack.text('common-words.txt').split('\n'));
}
