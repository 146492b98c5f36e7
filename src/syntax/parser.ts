import { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Language } from '../labels.ts';
import type { Encoded } from '../neural/tokenizer.ts';
import { loadMorphology } from '../text/morphology.ts';
import type { WordRange } from '../text/phrase.ts';
import type { Word } from '../text/words.ts';
import { decodeTree } from './decode.ts';
import { Features, SLOTS } from './features.ts';
import { type LemmaRules, lemmatise, type Tags } from './lemmas.ts';
import { HIDDEN, type Segment, segment } from './segments.ts';
import type { Token } from './token.ts';

/** `parser.json`: what the numbers in and out of `parser.onnx` stand for. */
export interface ParserTables {
  /** The width of a row of the encoder's states. */
  stateWidth: number;
  /** Numbered from 1. */
  features: string[];
  /** The part of speech, then each feature. A feature's first value, the empty one, is its absence. */
  attributes: Array<{ name: string; values: string[] }>;
  relations: string[];
  lemmas: Record<Language, LemmaRules>;
}

/** A sentence, and what the encoder made of it. */
export interface ParserInput extends Pick<Encoded, 'bounds'> {
  text: string;
  language: Language;
  words: readonly Word[];
  /** The runs of `words` that the encoder saw as masks. */
  hidden: readonly WordRange[];
  /** Word `i` has the rows from `bounds[i]` to `bounds[i + 1]`. */
  states: Float32Array;
}

/** The lemma of a hidden name, so that no word list can tell whose it is. */
const NO_LEMMA = '_';

/** Tags and parses sentences from the encoder's states. */
export class Parser {
  readonly #session: InferenceSession;
  readonly #tables: ParserTables;
  readonly #features: Features;

  private constructor(session: InferenceSession, tables: ParserTables) {
    const ids = new Map(tables.features.map((feature, index) => [feature, index + 1]));
    this.#session = session;
    this.#tables = tables;
    this.#features = new Features((feature) => ids.get(feature) ?? 0);
  }

  static async create(
    { model, tables }: { model: Uint8Array; tables: ParserTables },
    options: InferenceSession.SessionOptions,
  ): Promise<Parser> {
    return new Parser(await InferenceSession.create(model, options), tables);
  }

  /** One tree for each sentence. Each is run alone, with no padding, so none depends on the others. */
  async parse(inputs: readonly ParserInput[]): Promise<Token[][]> {
    await loadMorphology();
    const trees: Token[][] = [];
    for (const input of inputs) trees.push(await this.#parseSentence(input));
    return trees;
  }

  async #parseSentence(input: ParserInput): Promise<Token[]> {
    const { text, language } = input;
    const segments = segment(text, language, input.words, input.hidden);
    const count = segments.length;
    if (count === 0) return [];
    const output = await this.#session.run(this.#feedsOf(input, segments));
    const heads = decodeTree(output.arcs.data as Float32Array, count);
    const [tagIds, relationIds] = [output.tags.data, output.relations.data] as Int32Array[];
    const { attributes, relations, lemmas } = this.#tables;

    return segments.map(({ start, end, key }, index) => {
      const head = heads[index];
      const relation = head < 0 ? 'root' : relations[relationIds[index * count + head]];
      const { pos, feats } = this.#tagsOf(tagIds.subarray(index * attributes.length));
      const form = text.slice(start, end);
      if (key === HIDDEN) return { start, end, form, lemma: NO_LEMMA, pos: 'PROPN', feats, head, relation };
      const lemma = lemmatise(key, { pos, feats }, lemmas[language]);
      return { start, end, form, lemma, pos, feats, head, relation };
    });
  }

  #feedsOf(input: ParserInput, segments: readonly Segment[]): InferenceSession.FeedsType {
    const { language, bounds, states } = input;
    const { stateWidth } = this.#tables;
    const rows = states.length / stateWidth;
    const pooling = new Float32Array(segments.length * rows);
    segments.forEach(({ from, to }, index) => {
      pooling.fill(1 / (bounds[to] - bounds[from]), index * rows + bounds[from], index * rows + bounds[to]);
    });
    return {
      states: new Tensor(states, [rows, stateWidth]),
      pooling: new Tensor(pooling, [segments.length, rows]),
      features: new Tensor(this.#features.of(segments, language), [segments.length, SLOTS]),
    };
  }

  #tagsOf(ids: Int32Array): Tags {
    const { attributes } = this.#tables;
    const feats: Record<string, string> = {};
    attributes.forEach(({ name, values }, index) => {
      if (index > 0 && ids[index] > 0) feats[name] = values[ids[index]];
    });
    return { pos: attributes[0].values[ids[0]], feats };
  }
}
