import { Adaptation } from '../adapt/adaptation.ts';
import { groupBy } from '../stats/group.ts';
import { weightedMean } from '../stats/vectors.ts';
import type { Phrase } from '../text/phrase.ts';
import { foldPhrase } from '../text/words.ts';
import { FirstReader } from './first-reader.ts';
import type { Pack } from './pack.ts';
import type { Piece } from './pieces.ts';
import type { Answer, Dismissal, Glance, Question } from './question.ts';
import { type Ride, ridesOf, type Ticket } from './rides.ts';
import { isInDoubt, SecondReader } from './second-reader.ts';
import { Tokenizer } from './tokenizer.ts';

/**
 * Three steps, each costlier than the last and asked less often: the screen, the first reader and the second.
 * Each goes by the one pair alone, so no verdict depends on what else is asked. A pack may have only the first reader.
 */
export class Network {
  /** An aspect is absent below this probability of a mention. */
  readonly threshold: number;
  readonly adaptation: Adaptation;
  readonly #second?: SecondReader;
  readonly #trained: ReadonlySet<string>;
  readonly #isTrained = new WeakMap<Phrase, boolean>();

  private constructor(
    pack: Pack,
    readonly tokenizer: Tokenizer,
    private readonly first: FirstReader,
  ) {
    this.adaptation = new Adaptation(pack);
    this.#second = pack.isCascade ? new SecondReader(pack, tokenizer) : undefined;
    this.#trained = new Set(first.calibration.trained);
    this.threshold = first.calibration.threshold;
  }

  static async open(pack: Pack): Promise<Network> {
    const tokenizer = new Tokenizer(pack.json('tokenizer.json'));
    return new Network(pack, tokenizer, await FirstReader.open(pack, tokenizer));
  }

  async answer(questions: readonly Question[], keepStates: boolean): Promise<Array<Answer | Dismissal>> {
    const tickets = questions.map((question) => this.#ticketOf(question));
    const pieces: Ride[][][] = [];
    for (const own of groupBy(tickets, ({ question }) => question.view).values())
      pieces.push(await ridesOf(own, this.tokenizer));
    await this.first.read(pieces.flat(), keepStates);

    const rides = groupBy(pieces.flat(2), ({ question }) => question);
    await this.#second?.reread([...rides.values()].flatMap((own) => this.#doubtedAmong(own)));
    return questions.map((question) => this.#combine(question, rides.get(question) ?? []));
  }

  /** Computes a piece's states, unless it kept them. */
  async fillStates(piece: Piece): Promise<void> {
    piece.states ??= await this.statesOf(piece.ids);
  }

  statesOf(text: readonly number[]): Promise<Float32Array> {
    return this.first.encoder.statesOf(text);
  }

  #ticketOf(question: Question): Ticket {
    const { phrase, language, isPinned, demand } = question;
    const isTrained = this.#isTrained.get(phrase) ?? this.#trained.has(foldPhrase(phrase.text));
    this.#isTrained.set(phrase, isTrained);
    const isAdapted = this.adaptation.corrects(question);
    return {
      question,
      occasion: { language, isTarget: isPinned, mentionKind: isTrained ? 'trainedMention' : 'openMention' },
      isAdapted,
      needsGlance: isAdapted || demand !== 'mention',
    };
  }

  /** Those of one question's rides that go to the second reader. */
  #doubtedAmong(rides: readonly Ride[]): Ride[] {
    const likeliest = Math.max(...rides.map(({ glance }) => glance?.mention ?? 0));
    return rides.filter((ride) => {
      const { glance, question, occasion, isAdapted } = ride;
      if (!this.#second || !glance || question.demand === 'first reader') return false;
      const needsTone =
        question.isPinned ||
        (question.demand === 'tone' && glance.mention === likeliest) ||
        (isAdapted && this.#corrected(ride, glance).mention >= this.threshold);
      return isInDoubt(this.#second.file, glance, occasion, needsTone);
    });
  }

  #corrected({ question, piece, isAdapted }: Ride, glance: Glance): Glance {
    if (!isAdapted || !glance.features) return glance;
    return { ...glance, ...this.adaptation.correct(glance, question, piece.range, glance.features) };
  }

  /** Pieces are weighted by their mention. Those under the threshold are left out, or they would drown the rest. */
  #combine({ isPinned }: Question, rides: readonly Ride[]): Answer | Dismissal {
    const glances = rides.flatMap((ride) => (ride.glance ? this.#corrected(ride, ride.glance) : []));
    const mention = Math.max(
      ...glances.map((glance) => glance.mention),
      ...rides.map(({ glance, dismissal = 0 }) => (glance ? 0 : dismissal)),
    );
    if (glances.length === 0) return { mention };
    glances.sort((a, b) => b.mention - a.mention || a.piece.range.from - b.piece.range.from);
    const counted = glances.filter(
      (glance, rank) => rank === 0 || isPinned || glance.mention >= this.threshold,
    );
    const weights = counted.map((glance) => (isPinned ? 1 : glance.mention + Number.EPSILON));
    const mean = (head: 'polarity' | 'frame'): number[] =>
      weightedMean(
        counted.map((glance) => glance[head]),
        weights,
      );
    return { polarity: mean('polarity'), frame: mean('frame'), mention, counted, glances };
  }
}
