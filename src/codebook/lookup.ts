import { memoize } from '../memoize.ts';
import { Phrase } from '../text/phrase.ts';
import { foldPhrase } from '../text/words.ts';
import type { Actor, Aspect, Codebook } from './codebook.ts';

/** Looks up a codebook's entries by what users call them. */
export class CodebookIndex {
  /** The same phrase for the same words, as making one takes the dictionary. */
  readonly phrase: (text: string) => Phrase = memoize((text) => new Phrase(text), 5_000);
  readonly #entries = new Map<string, Aspect | Actor>();

  constructor(readonly codebook: Codebook) {
    const { aspects, actors } = codebook;
    // Ids come last, so that they win over another entry's name.
    for (const actor of actors)
      for (const alias of actor.aliases) this.#entries.set(foldPhrase(alias), actor);
    for (const aspect of aspects) {
      for (const name of Object.values(aspect.name)) this.#entries.set(foldPhrase(name), aspect);
    }
    for (const entry of [...actors, ...aspects]) this.#entries.set(foldPhrase(entry.id), entry);
  }

  /** By id, name or alias, however it is spelled. */
  find(aspect: string): Aspect | Actor | undefined {
    return this.#entries.get(foldPhrase(aspect));
  }
}
