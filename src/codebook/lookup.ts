import { memoize } from '../memoize.ts';
import { keysOf, soughtKeysOf } from '../text/morphology.ts';
import { Phrase } from '../text/phrase.ts';
import { foldPhrase, isLexical, splitWords, type Word } from '../text/words.ts';
import type { Actor, Aspect, Codebook } from './codebook.ts';

/** Looks up a codebook's entries by what users call them, and by what a text says. */
export class CodebookIndex {
  /** The same phrase for the same words, as making one takes the dictionary. */
  readonly phrase: (text: string) => Phrase = memoize((text) => new Phrase(text), 5_000);
  readonly #entries = new Map<string, Aspect | Actor>();
  #actorsByKey?: Map<string, Actor[]>;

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

  /** The actors whose alias may be in the text, in the codebook's order: it holds the alias's last word. */
  actorsIn(words: readonly Word[]): Actor[] {
    if (this.codebook.actors.length === 0) return [];
    this.#actorsByKey ??= this.#indexActors();
    const index = this.#actorsByKey;
    const keys = words.flatMap(({ folded }) => [folded, ...keysOf(folded)]);
    const found = new Set(keys.flatMap((key) => index.get(key) ?? []));
    return found.size > 0 ? this.codebook.actors.filter((actor) => found.has(actor)) : [];
  }

  #indexActors(): Map<string, Actor[]> {
    const index = new Map<string, Actor[]>();
    for (const actor of this.codebook.actors) {
      for (const alias of actor.aliases) {
        const last = splitWords(alias).findLast((word) => isLexical(word.folded))?.folded ?? '';
        for (const key of [last, ...soughtKeysOf(last)]) index.set(key, [...(index.get(key) ?? []), actor]);
      }
    }
    return index;
  }
}
