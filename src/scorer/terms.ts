import type { TermSearch } from '../analyzer/types.ts';
import type { Aspect } from '../codebook/codebook.ts';
import type { CodebookIndex } from '../codebook/lookup.ts';
import { memoize } from '../memoize.ts';
import type { Network } from '../neural/network.ts';
import type { Term } from '../rules/index.ts';
import { groupBy } from '../stats/group.ts';
import { cosine } from '../stats/vectors.ts';
import type { Token } from '../syntax/token.ts';
import { overlapsAny, type WordRange, wordsUnder } from '../text/phrase.ts';
import { scriptOf } from '../text/script.ts';
import { fold, type Word } from '../text/words.ts';
import type { Inquiry } from './inquiry.ts';
import type { ParsedPiece } from './syntax.ts';

/** The least cosine at which a candidate counts as a term. Chosen on dev. */
const SIMILAR = Number(process.env.SIM ?? 0.5);

/** The hybrid search looks for what is similar to this many of a list's first terms. */
const LEADING_TERMS = 5;

const NOMINALS = new Set(['NOUN', 'PROPN']);
/** Subjects, objects and nominal predicates, alone or coordinated. */
const CANDIDATE_RELATIONS = /^(?:nsubj|obj|iobj|obl|root|conj)/;
const MODIFIER_RELATIONS = /^(?:amod|nmod|compound|flat)/;

interface Candidate {
  term: Term;
  vector: Float32Array;
}

export interface FoundTerms {
  /** Closest first. */
  terms: Term[];
  /** Where the aspect or a term of its list is written. */
  written: Term[];
  /** Where the terms of the codebook's other aspects are written. */
  others: Term[];
}

interface Listed {
  aspect: Aspect;
  text: string;
  /** What every form of its first word begins with. */
  stem: string;
  /** Its place among the terms of all the lists. */
  rank: number;
}

/** Searches all of a codebook's term lists at once. Only a term whose stem is in the text is inflected. */
export class TermLists {
  readonly #byInitials: ReadonlyMap<string, Listed[]>;

  constructor(private readonly index: CodebookIndex) {
    const listed = index.codebook.aspects
      .flatMap((aspect) => [...aspect.terms, ...aspect.always].map((text) => ({ aspect, text })))
      .map(({ aspect, text }, rank) => ({ aspect, text, rank, stem: stemOf(text) }));
    this.#byInitials = groupBy(listed, ({ stem }) => stem.slice(0, 2));
  }

  /** Each aspect's terms among some words, in the order of its list. */
  findIn(words: readonly Word[], tokens: readonly Token[]): Map<Aspect, Term[]> {
    const likely = new Set<Listed>();
    for (const { folded } of words) {
      for (const initials of new Set([folded.slice(0, 1), folded.slice(0, 2)])) {
        for (const listed of this.#byInitials.get(initials) ?? [])
          if (folded.startsWith(listed.stem)) likely.add(listed);
      }
    }
    const found = new Map<Aspect, Term[]>();
    for (const { aspect, text } of [...likely].sort((a, b) => a.rank - b.rank)) {
      const terms = termsAt(this.index.phrase(text).findIn(words), words, tokens);
      if (terms.length > 0) found.set(aspect, [...(found.get(aspect) ?? []), ...terms]);
    }
    return found;
  }
}

/** Three letters cover an ending and a fleeting vowel; a short word, as "лёд" and "льда", may keep only one. */
function stemOf(term: string): string {
  const [word = ''] = /[\p{L}\p{N}]+/u.exec(fold(term)) ?? [];
  return word.slice(0, Math.max(1, word.length - 3));
}

/** The terms of every aspect but one, less those that share a word with its own. */
export function othersThan(
  aspect: Aspect,
  own: readonly Term[],
  listed: ReadonlyMap<Aspect, Term[]>,
): Term[] {
  const taken = new Set(own.flat());
  return [...listed]
    .flatMap(([other, terms]) => (other === aspect ? [] : terms))
    .filter((term) => !term.some((index) => taken.has(index)));
}

/** The three term searches of Poletaev et al., on our own network's vectors. */
export class TermFinder {
  readonly #candidates = new WeakMap<ParsedPiece, Candidate[]>();
  readonly #listed = new WeakMap<ParsedPiece, Map<Aspect, Term[]>>();
  #lists?: TermLists;
  readonly #vectorOf = memoize(async (text: string): Promise<Float32Array> => {
    const { ids } = this.network.tokenizer.encode(this.index.phrase(text).words);
    return sumOfRows(await this.network.statesOf(ids), ids.length);
  }, 2_000);

  constructor(
    private readonly network: Network,
    private readonly index: CodebookIndex,
  ) {}

  /** The aspect's terms in a sentence, closest first. Where the aspect itself is written always leads. */
  async find(inquiry: Inquiry, sentence: ParsedPiece, search: TermSearch): Promise<FoundTerms> {
    const { target, aspect, phrase, language, isPinned, passage } = inquiry;
    const occurrences = target.occurrences.filter((range) => overlapsAny(range, [sentence.range]));
    const own = termsAt(occurrences, passage.words, sentence.tokens);
    if (isPinned || target.name) return { terms: own, written: own, others: [] };

    const written = [...own, ...((aspect && this.#listedIn(sentence).get(aspect)) ?? [])];
    const list = [...(aspect?.terms ?? []), ...(aspect?.always ?? [])];
    const ours = (term: string): boolean => scriptOf(term) === language;
    let found = written;
    if (search !== 'list' || !list.some(ours)) {
      const leading = search === 'hybrid' ? list.filter(ours).slice(0, LEADING_TERMS) : [];
      const queries = leading.length > 0 ? leading : [phrase.text];
      const similar = await Promise.all(queries.map((query) => this.#similarTo(query, sentence)));
      found = [...(search === 'hybrid' ? written : own), ...similar.flat()];
    }
    const others = aspect ? othersThan(aspect, [...written, ...found], this.#listedIn(sentence)) : [];
    return { terms: distinct(found), written, others };
  }

  #listedIn(sentence: ParsedPiece): Map<Aspect, Term[]> {
    const { piece, range, tokens } = sentence;
    this.#lists ??= new TermLists(this.index);
    const listed =
      this.#listed.get(sentence) ??
      this.#lists.findIn(piece.passage.words.slice(range.from, range.to), tokens);
    this.#listed.set(sentence, listed);
    return listed;
  }

  async #similarTo(query: string, sentence: ParsedPiece): Promise<Term[]> {
    const wanted = await this.#vectorOf(query);
    const candidates = this.#candidates.get(sentence) ?? candidatesOf(sentence);
    this.#candidates.set(sentence, candidates);
    return candidates
      .map(({ term, vector }) => ({ term, similarity: cosine(vector, wanted) }))
      .filter(({ similarity }) => similarity > SIMILAR)
      .sort((a, b) => b.similarity - a.similarity)
      .map(({ term }) => term);
  }
}

/** Each candidate word alone, and with the modifiers that it heads. */
function candidatesOf({ piece, tokens }: ParsedPiece): Candidate[] {
  const { words } = piece.passage;
  return tokens.flatMap((token, index) => {
    if (!NOMINALS.has(token.pos) || !CANDIDATE_RELATIONS.test(token.relation)) return [];
    const group = tokens.flatMap((other, at) => (at === index || modifies(other, index) ? [at] : []));
    return (group.length > 1 ? [[index], group] : [[index]]).flatMap((term) => {
      const span = { start: tokens[term[0]].start, end: tokens[term[term.length - 1]].end };
      const range = wordsUnder(words, span);
      if (!range) return [];
      return {
        term,
        vector: sumOfRows(piece.statesOf(range), piece.boundOf(range.to) - piece.boundOf(range.from)),
      };
    });
  });
}

function modifies({ head, relation }: Token, index: number): boolean {
  return head === index && MODIFIER_RELATIONS.test(relation);
}

function termsAt(ranges: readonly WordRange[], words: readonly Word[], tokens: readonly Token[]): Term[] {
  return ranges
    .map(({ from, to }) => {
      const [{ start }, { end }] = [words[from], words[to - 1]];
      return [...tokens.keys()].filter((index) => tokens[index].start < end && tokens[index].end > start);
    })
    .filter((term) => term.length > 0);
}

/** Drops a term that shares a word with a closer one. */
export function distinct(terms: readonly Term[]): Term[] {
  const taken = new Set<number>();
  return terms.filter((term) => {
    if (term.some((index) => taken.has(index))) return false;
    for (const index of term) taken.add(index);
    return true;
  });
}

function sumOfRows(matrix: Float32Array, rows: number): Float32Array {
  const total = new Float32Array(matrix.length / rows);
  for (let start = 0; start < matrix.length; start += total.length) {
    for (let at = 0; at < total.length; at++) total[at] += matrix[start + at];
  }
  return total;
}
