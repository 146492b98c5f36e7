import type { TermSearch } from '../analyzer/types.ts';
import type { Aspect } from '../codebook/codebook.ts';
import type { CodebookIndex } from '../codebook/lookup.ts';
import { memoize } from '../memoize.ts';
import type { Network } from '../neural/network.ts';
import type { Term } from '../rules/index.ts';
import { cosine } from '../stats/vectors.ts';
import type { Token } from '../syntax/token.ts';
import { overlapping, wordsUnder } from '../text/phrase.ts';
import { scriptOf } from '../text/script.ts';
import type { Inquiry } from './inquiry.ts';
import type { ParsedPiece } from './syntax.ts';
import { distinct, othersThan, TermLists, termsAt } from './term-lists.ts';

/** The least cosine at which a candidate counts as a term. Chosen on dev. */
const SIMILAR = 0.3;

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
    const occurrences = overlapping(sentence.range, target.occurrences);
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

function sumOfRows(matrix: Float32Array, rows: number): Float32Array {
  const total = new Float32Array(matrix.length / rows);
  for (let start = 0; start < matrix.length; start += total.length) {
    for (let at = 0; at < total.length; at++) total[at] += matrix[start + at];
  }
  return total;
}
