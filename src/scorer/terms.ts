import type { TermSearch } from '../analyzer/types.ts';
import type { CodebookIndex } from '../codebook/lookup.ts';
import { memoize } from '../memoize.ts';
import type { Network } from '../neural/network.ts';
import type { Term } from '../rules/index.ts';
import { cosine } from '../stats/vectors.ts';
import type { Token } from '../syntax/token.ts';
import { overlapsAny, type WordRange, wordsUnder } from '../text/phrase.ts';
import { scriptOf } from '../text/script.ts';
import type { Inquiry } from './inquiry.ts';
import type { ParsedPiece } from './syntax.ts';

/** The least cosine at which a candidate counts as a term. Chosen on dev. */
const SIMILAR = Number(process.env.SIM ?? 0.5);

const NOMINALS = new Set(['NOUN', 'PROPN']);
/** Subjects, objects and nominal predicates, alone or coordinated. */
const CANDIDATE_RELATIONS = /^(?:nsubj|obj|iobj|obl|root|conj)/;
const MODIFIER_RELATIONS = /^(?:amod|nmod|compound|flat)/;

interface Candidate {
  term: Term;
  vector: Float32Array;
}

/** The three term searches of Poletaev et al., on our own network's vectors. */
export class TermFinder {
  readonly #candidates = new WeakMap<ParsedPiece, Candidate[]>();
  readonly #vectorOf = memoize(async (text: string): Promise<Float32Array> => {
    const { ids } = this.network.tokenizer.encode(this.index.phrase(text).words);
    return sumOfRows(await this.network.statesOf(ids), ids.length);
  }, 2_000);

  constructor(
    private readonly network: Network,
    private readonly index: CodebookIndex,
  ) {}

  /** The aspect's terms in a sentence, closest first. Where the aspect itself is written always leads. */
  async find(
    inquiry: Inquiry,
    sentence: ParsedPiece,
    search: TermSearch,
  ): Promise<{ terms: Term[]; written: Term[] }> {
    const { target, aspect, phrase, language, isPinned, passage } = inquiry;
    const { from, to } = sentence.range;
    const termsAt = (ranges: readonly WordRange[]): Term[] =>
      ranges.map((range) => tokensOver(sentence, range)).filter((term) => term.length > 0);
    const own = termsAt(target.occurrences.filter((range) => overlapsAny(range, [sentence.range])));
    if (isPinned || target.name) return { terms: own, written: own };

    const list = [...(aspect?.terms ?? []), ...(aspect?.always ?? [])];
    const words = passage.words.slice(from, to);
    const listed = list.flatMap((term) => this.index.phrase(term).findIn(words));
    const written = [
      ...own,
      ...termsAt(listed.map((range) => ({ from: range.from + from, to: range.to + from }))),
    ];
    const ours = list.filter((term) => scriptOf(term) === language);
    if (search === 'list' && ours.length > 0) return { terms: distinct(written), written };

    const queries = search === 'hybrid' && ours.length > 0 ? ours : [phrase.text];
    const similar = await Promise.all(queries.map((query) => this.#similarTo(query, sentence)));
    return { terms: distinct([...own, ...similar.flat()]), written };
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

function tokensOver({ piece, tokens }: ParsedPiece, { from, to }: WordRange): Term {
  const [{ start }, { end }] = [piece.passage.words[from], piece.passage.words[to - 1]];
  return tokens.flatMap((token, index) => (token.start < end && token.end > start ? [index] : []));
}

/** Drops a term that shares a word with a closer one. */
function distinct(terms: readonly Term[]): Term[] {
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
