import type { Language } from '../labels.ts';

export interface Aspect {
  id: string;
  /** What the network reads, for a text in each language. */
  name: Record<Language, string>;
  /** For people who code by hand. */
  definition?: string;
  /** For the rules' term search, closest first, in any language. */
  terms: string[];
  /** Phrases that settle that it is mentioned, and that it is not. */
  always: string[];
  never: string[];
  /** The rules take the whole sentence's sentiment, whatever is said of the terms. */
  general: boolean;
}

/** A person, party or body. */
export interface Actor {
  id: string;
  aliases: string[];
  /** The id of the actor that this one belongs to, spelled as that actor spells it. No chain of them loops. */
  party?: string;
}

export interface Codebook {
  aspects: Aspect[];
  actors: Actor[];
}
