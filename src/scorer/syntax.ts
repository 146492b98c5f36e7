import { readFileSync } from 'node:fs';
import type { Language } from '../labels.ts';
import { SESSION_OPTIONS } from '../neural/encoder.ts';
import type { Network } from '../neural/network.ts';
import type { Pack } from '../neural/pack.ts';
import { Piece, SENTENCE_TOKENS, sentencesOf, windowsOf } from '../neural/pieces.ts';
import { Parser } from '../syntax/parser.ts';
import type { Token } from '../syntax/token.ts';
import type { Passage } from '../text/passage.ts';
import type { WordRange } from '../text/phrase.ts';

/** A sentence of a piece, parsed. */
export interface ParsedPiece {
  piece: Piece;
  range: WordRange;
  tokens: Token[];
}

/** Feeds the parser with the states that the network has computed. */
export class Syntax {
  readonly #sentences = new WeakMap<Piece, Promise<ParsedPiece[]>>();
  #parser?: Promise<Parser>;

  constructor(
    private readonly pack: Pack,
    private readonly network: Network,
  ) {}

  /** A piece is parsed once for all its aspects. */
  sentencesOf(piece: Piece, language: Language): Promise<ParsedPiece[]> {
    const known = this.#sentences.get(piece);
    if (known) return known;
    const parsing = sentencesOf(piece.passage, piece.encoded, piece.range).then((ranges) =>
      Promise.all(
        ranges.map(async (range) => ({ piece, range, tokens: await this.#parse(piece, range, language) })),
      ),
    );
    this.#sentences.set(piece, parsing);
    return parsing;
  }

  /** One tree for a whole passage. Past the network's window, each further window hangs from the first's root. */
  async parseWhole(passage: Passage, language: Language): Promise<Token[]> {
    const encoded = this.network.tokenizer.encode(passage.words);
    const tokens: Token[] = [];
    for (const range of windowsOf({ from: 0, to: passage.words.length }, encoded, SENTENCE_TOKENS)) {
      const [offset, root] = [tokens.length, tokens.findIndex(({ head }) => head < 0)];
      for (const token of await this.#parse(new Piece(passage, [], encoded, range), range, language)) {
        if (token.head >= 0) tokens.push({ ...token, head: token.head + offset });
        else tokens.push(root < 0 ? token : { ...token, head: root, relation: 'parataxis' });
      }
    }
    return tokens;
  }

  async #parse(piece: Piece, { from, to }: WordRange, language: Language): Promise<Token[]> {
    const { pack } = this;
    this.#parser ??= Parser.create(
      { model: readFileSync(pack.path('parser.onnx')), tables: pack.json('parser.json') },
      SESSION_OPTIONS,
    );
    await this.network.fillStates(piece);
    const { passage, encoded, hidden } = piece;
    const input = {
      text: passage.text,
      language,
      words: passage.words.slice(from, to),
      hidden: hidden
        .filter((run) => run.from >= from && run.from < to)
        .map((run) => ({ from: run.from - from, to: Math.min(run.to, to) - from })),
      bounds: encoded.bounds.slice(from, to + 1).map((bound) => bound - encoded.bounds[from]),
      states: piece.statesOf({ from, to }),
    };
    const [tokens] = await (await this.#parser).parse([input]);
    return tokens;
  }
}
