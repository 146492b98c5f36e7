import type { Span } from '../text/words.ts';

/** A word of a parsed sentence, annotated as in Universal Dependencies. */
export interface Token extends Span {
  /** As the user wrote it. */
  form: string;
  /** Folded, as by `fold`. */
  lemma: string;
  pos: string;
  feats: Readonly<Record<string, string>>;
  /** The index of its head among the sentence's tokens; -1 for the root. */
  head: number;
  relation: string;
}
