import type { Actor, Aspect, Codebook } from '../codebook/codebook.ts';
import { CodebookIndex } from '../codebook/lookup.ts';
import type { Language } from '../labels.ts';
import type { Group } from '../results/counted.ts';
import { obtain } from './obtain.ts';
import type { Relation, Target } from './types.ts';
import { WORDS } from './words.ts';

/** Says what the results' aspects are called, which of them are actors, and on whose side. */
export class Targets {
  readonly #entries: Map<string, Aspect | Actor>;
  readonly #actors: CodebookIndex;
  readonly #targets = new Map<string, Target>();
  readonly #sides = new Map<Relation, Target>();

  constructor(
    { aspects, actors }: Codebook,
    readonly language: Language,
  ) {
    this.#entries = new Map([...aspects, ...actors].map((entry) => [entry.id, entry]));
    this.#actors = new CodebookIndex({ aspects: [], actors });
  }

  /** What the codebook lacks is an aspect, called by its id. */
  of(id: string): Target {
    return obtain(this.#targets, id, () => {
      const entry = this.#entries.get(id);
      if (entry && 'aliases' in entry) return { kind: 'actor', id, name: this.#nameOf(entry) };
      return { kind: 'aspect', id, name: entry?.name[this.language] ?? id };
    });
  }

  sideOf(relation: Relation): Target {
    const name = WORDS[this.language].relations[relation];
    return obtain(this.#sides, relation, () => ({ kind: 'side', id: relation, name }));
  }

  /** The actor whose id or alias is one of the group's values. */
  actorOf(group: Group): Target | null {
    const [actor] = group.flatMap((value) => (value && this.#actors.find(value)) || []);
    return actor ? this.of(actor.id) : null;
  }

  /** A group's own side is itself and its members. The rest of its party are allies. */
  relationOf(speaker: Target | null, actor: Target): Relation {
    if (!speaker) return 'unknown';
    const line = this.#lineOf(actor.id);
    if (line.includes(speaker.id)) return 'own';
    return line.at(-1) === this.#lineOf(speaker.id).at(-1) ? 'ally' : 'rival';
  }

  /** An actor, its party, and that party's bloc. */
  #lineOf(id: string): string[] {
    const party = (this.#entries.get(id) as Actor | undefined)?.party;
    return party === undefined ? [id] : [id, ...this.#lineOf(party)];
  }

  /** An id such as `harlow` is for programs, so the first alias in the report's script is shown. */
  #nameOf({ id, aliases }: Actor): string {
    if (/\p{Lu}/u.test(id)) return id;
    return aliases.find((alias) => /[а-яё]/i.test(alias) === (this.language === 'ru')) ?? aliases[0] ?? id;
  }
}
