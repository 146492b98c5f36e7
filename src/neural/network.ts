import { Adaptation } from '../adapt/adaptation.ts';
import type { Aspect } from '../codebook/codebook.ts';
import type { Language } from '../labels.ts';
import type { Veiled } from '../names/veil.ts';
import { groupBy } from '../stats/group.ts';
import { countLeading } from '../stats/search.ts';
import { weightedMean } from '../stats/vectors.ts';
import type { Passage } from '../text/passage.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Target } from '../text/target.ts';
import { foldPhrase } from '../text/words.ts';
import { type EncodedAspect, encodeAspect } from './encode.ts';
import { Encoder } from './encoder.ts';
import { type Calibration, type Heads, type Scores, scoresOf } from './heads.ts';
import type { Sequence } from './layout.ts';
import type { Pack } from './pack.ts';
import { cutIntoRanges, Piece } from './pieces.ts';
import { Tokenizer } from './tokenizer.ts';

/** Attention costs the square of a sequence's length, so a large codebook rides in several. */
const ASPECT_TOKENS_PER_SEQUENCE = 160;

/** An aspect put to a text. */
export interface Question {
  /** As it is written. */
  passage: Passage;
  /** As the network reads it. Questions with the same view share a sequence. */
  view: Veiled;
  language: Language;
  phrase: Phrase;
  /** Its entry in the codebook, if it has one. */
  aspect?: Aspect;
  target: Target;
  /** Only the pieces that hold the target count, and no mention elsewhere. */
  isPinned: boolean;
}

/** What the network makes of an aspect in one piece of the text. */
export interface Glance extends Scores {
  piece: Piece;
  /** To each of the piece's tokens. */
  attention: Float32Array;
  /** Kept for a text of one piece. */
  features?: Float32Array;
}

export interface Answer extends Scores {
  /** The glances that the scores come from, the likeliest mention first. */
  counted: Glance[];
  /** Those, and then the rest. */
  glances: Glance[];
}

interface Ride extends EncodedAspect {
  question: Question;
}

interface Run extends Sequence {
  piece: Piece;
  isWholeText: boolean;
  aspects: Ride[];
}

export class Network {
  /** An aspect is absent below this probability of a mention. */
  readonly threshold: number;
  readonly adaptation: Adaptation;
  readonly #heads: Heads;
  readonly #calibration: Calibration;
  readonly #trained: ReadonlySet<string>;
  readonly #isTrained = new WeakMap<Phrase, boolean>();

  private constructor(
    pack: Pack,
    readonly tokenizer: Tokenizer,
    private readonly encoder: Encoder,
  ) {
    this.adaptation = new Adaptation(pack);
    this.#heads = pack.json('heads.json');
    this.#calibration = pack.json('calibration.json');
    this.#trained = new Set(this.#calibration.trained);
    this.threshold = this.#calibration.threshold;
  }

  static async open(pack: Pack): Promise<Network> {
    const tokenizer = new Tokenizer(pack.json('tokenizer.json'));
    return new Network(pack, tokenizer, await Encoder.open(pack.path('encoder.onnx'), tokenizer));
  }

  async answer(questions: readonly Question[], keepStates: boolean): Promise<Answer[]> {
    const views = groupBy(questions, ({ view }) => view);
    const runs: Run[][] = [];
    for (const view of views.values()) runs.push(await this.#plan(view));

    const glances = new Map(questions.map((question) => [question, [] as Glance[]]));
    for await (const [{ piece, isWholeText, aspects }, encoding] of this.encoder.run(
      runs.flat(),
      keepStates,
    )) {
      if (keepStates && isWholeText) piece.states = encoding.states;
      for (const [index, { question }] of aspects.entries()) {
        const [features, attention] = [encoding.features[index], encoding.attention[index]];
        const glance = {
          ...this.adaptation.correct(this.#score(question, features), question, piece.range, features),
          piece,
          attention,
          ...(isWholeText && { features }),
        };
        glances.get(question)?.push(glance);
      }
    }
    return questions.map((question) => this.#combine(question, glances.get(question) ?? []));
  }

  /** Computes a piece's states, unless it kept them. */
  async fillStates(piece: Piece): Promise<void> {
    piece.states ??= await this.statesOf(piece.ids);
  }

  async statesOf(text: readonly number[]): Promise<Float32Array> {
    const { value } = await this.encoder.run([{ text, aspects: [] }], true).next();
    return value[1].states;
  }

  async #plan(questions: Question[]): Promise<Run[]> {
    const { passage, hidden } = questions[0].view;
    const encoded = this.tokenizer.encode(passage.words, hidden);
    const rides = questions.map((question) => ({
      question,
      ...encodeAspect(this.tokenizer, question.phrase, question.target, encoded),
    }));
    const ranges = await cutIntoRanges(passage, encoded);
    return ranges.flatMap((range) => {
      const piece = new Piece(passage, hidden, encoded, range);
      const { ids: text, firstToken } = piece;
      const aboard = rides
        .map((ride) => ({ ...ride, span: within(ride.span, firstToken, text.length) }))
        .filter(({ question, span }) => !question.isPinned || span.length > 0);
      return inGroups(aboard).map((aspects) => ({ piece, isWholeText: ranges.length === 1, text, aspects }));
    });
  }

  #score({ phrase, language, isPinned }: Question, features: Float32Array): Scores {
    const isTrained = this.#isTrained.get(phrase) ?? this.#trained.has(foldPhrase(phrase.text));
    this.#isTrained.set(phrase, isTrained);
    return scoresOf(features, this.#heads, this.#calibration.languages[language], {
      isTrained,
      isTarget: isPinned,
    });
  }

  /** Pieces are weighted by their mention. Those under the threshold are left out, or they would drown the rest. */
  #combine({ isPinned }: Question, glances: Glance[]): Answer {
    glances.sort((a, b) => b.mention - a.mention || a.piece.range.from - b.piece.range.from);
    const counted = glances.filter(
      ({ mention }, rank) => rank === 0 || isPinned || mention >= this.threshold,
    );
    const weights = counted.map(({ mention }) => (isPinned ? 1 : mention + Number.EPSILON));
    const mean = (head: 'polarity' | 'frame'): number[] =>
      weightedMean(
        counted.map((glance) => glance[head]),
        weights,
      );
    return {
      polarity: mean('polarity'),
      frame: mean('frame'),
      mention: glances[0].mention,
      counted,
      glances,
    };
  }
}

/** The part of a sorted span that lies in a piece, counted from the piece's first token. */
function within(span: readonly number[], first: number, length: number): number[] {
  const [from, to] = [first, first + length].map((bound) => countLeading(span, (token) => token < bound));
  return span.slice(from, to).map((token) => token - first);
}

function inGroups(rides: readonly Ride[]): Ride[][] {
  const groups: Ride[][] = [];
  let room = 0;
  for (const ride of rides) {
    if (ride.ids.length > room) {
      groups.push([]);
      room = ASPECT_TOKENS_PER_SEQUENCE;
    }
    groups[groups.length - 1].push(ride);
    room -= ride.ids.length;
  }
  return groups;
}
