import { buildTree } from '../syntax/constituency.ts';
import type { Token } from '../syntax/token.ts';
import type { Node } from '../syntax/tree.ts';
import type { Entry, Lexicon } from './lexicon.ts';
import { type PhraseFinder, spellingsOf } from './phrases.ts';

/** A node of the tree, with what patterns ask about it at hand. */
export interface Site extends Node {
  /** Its place among the sentence's sites. */
  id: number;
  parent?: Site;
  children: Site[];
}

/** All that rules can know of a sentence before any of them has run. */
export class Sentence {
  readonly root: Site;
  /** Children before their parent. */
  readonly sites: Site[] = [];
  /** The sites of the words, by token. */
  readonly leaves: Site[] = [];
  /** By token: as written, and then its lemma. */
  readonly spellings: string[][];
  /** By token: its spellings, and the phrases named by rules that it lies in. */
  readonly keys: string[][];
  /** By token: the entry of the lexicon that it lies in, and that entry's head word. */
  readonly entries: ((Entry & { head: number }) | undefined)[];

  constructor(
    readonly tokens: readonly Token[],
    lexicon: Lexicon,
    phrases: PhraseFinder,
  ) {
    this.root = this.add(buildTree(tokens));
    const spellings = tokens.map(spellingsOf);
    this.spellings = spellings;
    this.keys = [...spellings];
    for (const start of tokens.keys()) {
      for (const { key, first, last } of phrases.startingAt(start, spellings)) {
        for (let index = first; index <= last; index++) this.keys[index] = [...this.keys[index], key];
      }
    }
    this.entries = tokens.map(() => undefined);
    for (const { key, first, last, tone } of lexicon.find(tokens, spellings)) {
      const head =
        first === last ? first : this.headOf(this.leaves.slice(first, last + 1).map((leaf) => leaf.head));
      this.entries.fill({ key, first, last, tone, head }, first, last + 1);
    }
  }

  /** Of some tokens, the one that stands highest in the dependency tree. */
  headOf(indices: readonly number[]): number {
    const ranks = indices.map((index) =>
      this.leaves[index].role === 'punctuation' ? Infinity : rankOf(this.leaves[index]),
    );
    return indices[ranks.indexOf(ranks.reduce((a, b) => Math.min(a, b)))];
  }

  /** The tokens from `first` to `last` as written, with any gap as one space. */
  textOf({ first, last }: Pick<Node, 'first' | 'last'>): string {
    let text = '';
    for (let index = first; index <= last; index++) {
      const { start, form } = this.tokens[index];
      text += index > first && start > this.tokens[index - 1].end ? ` ${form}` : form;
    }
    return text;
  }

  private add({ kind, role, head, first, last, children: nodes }: Node): Site {
    const children = nodes.map((node) => this.add(node));
    const site: Site = { kind, role, head, first, last, children, id: this.sites.length, parent: undefined };
    for (const child of children) child.parent = site;
    this.sites.push(site);
    if (kind === 'word') this.leaves.push(site);
    return site;
  }
}

/** How many times the head word changes on the way up to the root. */
function rankOf({ parent, head }: Site): number {
  return parent ? rankOf(parent) + Number(parent.head !== head) : 0;
}
