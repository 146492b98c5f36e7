import { sum } from '../stats/vectors.ts';
import { Encoder } from './encoder.ts';
import { type Calibration, type Heads, readHeads, scoresOf } from './heads.ts';
import type { Pack } from './pack.ts';
import { type Ride, type Run, runsOf } from './rides.ts';
import { Screen } from './screen.ts';
import type { Tokenizer } from './tokenizer.ts';

/** Aspects this short in all cost less to carry at once than to screen first, and read the text again. */
const FEW_TOKENS = 24;

/** The narrow network, which reads every text, and every aspect that gets past the screen. */
export class FirstReader {
  readonly calibration: Calibration;
  readonly #heads: Heads;

  private constructor(
    pack: Pack,
    readonly encoder: Encoder,
    private readonly screen?: Screen,
  ) {
    this.#heads = pack.json('heads.json');
    this.calibration = pack.json('calibration.json');
  }

  static async open(pack: Pack, tokenizer: Tokenizer): Promise<FirstReader> {
    const encoder = await Encoder.open(pack.path('encoder.onnx'), tokenizer);
    return new FirstReader(pack, encoder, pack.isCascade ? await Screen.open(pack, encoder) : undefined);
  }

  /** Gives each piece's rides a glance, a dismissal or both. A dismissal stands even where there is a glance. */
  async read(pieces: readonly Ride[][], keepStates: boolean): Promise<void> {
    const runs = pieces.flatMap((rides) => this.#openingRunsOf(rides));
    await this.#run(runs, keepStates);
    const rides = pieces.flat();
    await this.#run(
      runsOf(rides.filter(({ glance, dismissal }) => !glance && dismissal === undefined)),
      false,
    );
    for (const { glance, dismissal, screen } of rides) {
      if (!glance) continue;
      glance.mention = dismissal ?? glance.mention;
      glance.logits.screen = screen;
    }
  }

  /** Those that ride whatever the screen says, or else the text alone. The screen reads the first run's states. */
  #openingRunsOf(rides: Ride[]): Array<Run & { screened?: Ride[] }> {
    // An aspect that is written in the piece is never dismissed.
    const isScreened = ({ span }: Ride): boolean => this.screen !== undefined && span.length === 0;
    const areFew = sum(rides.map(({ ids }) => ids.length)) <= FEW_TOKENS;
    const { piece } = rides[0];
    const [first = { piece, text: piece.ids, aspects: [] }, ...rest] = runsOf(
      rides.filter((ride) => areFew || ride.needsGlance || !isScreened(ride)),
    );
    return [{ ...first, screened: rides.filter(isScreened) }, ...rest];
  }

  async #run(runs: ReadonlyArray<Run & { screened?: Ride[] }>, keepStates: boolean): Promise<void> {
    const withStates = keepStates || runs.some(({ screened }) => screened?.length);
    for await (const [{ piece, aspects, screened }, encoding] of this.encoder.run(runs, withStates)) {
      if (keepStates && piece.isWholeText) piece.states = encoding.states;
      if (screened?.length) await this.screen?.sift(screened, encoding.states);
      for (const [index, ride] of aspects.entries()) {
        const [features, attention] = [encoding.features[index], encoding.attention[index]];
        const first = readHeads(this.#heads, features);
        const scores = scoresOf(first, this.calibration.languages, ride.occasion);
        ride.glance = { ...scores, piece, attention, logits: { first } };
        if (piece.isWholeText || ride.isAdapted) ride.glance.features = features;
      }
    }
  }
}
