import { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Language } from '../labels.ts';
import { memoize } from '../memoize.ts';
import { sigmoid } from '../stats/vectors.ts';
import { type Encoder, SESSION_OPTIONS } from './encoder.ts';
import { type MentionKind, type Occasion, type Rescaling, rescale } from './heads.ts';
import type { Pack } from './pack.ts';
import type { Ride } from './rides.ts';

/** `screen.json`. */
export interface ScreenFile {
  /** An aspect is dismissed below this probability of a mention. */
  floors: Record<MentionKind, number>;
  languages: Record<Language, Record<MentionKind, Rescaling>>;
}

/** Room for the largest codebook, in both languages. */
const KEPT_QUERIES = 2_000;

/** The screen's probability of a mention. */
export function mentionOf(
  languages: ScreenFile['languages'],
  logit: number,
  { language, mentionKind }: Occasion,
): number {
  return sigmoid(rescale([logit], languages[language][mentionKind])[0]);
}

/** Tells from a text's states alone which aspects it cannot be speaking of, so that they need not ride behind it. */
export class Screen {
  readonly #queryOf = memoize(async (ids: string): Promise<Float32Array> => {
    const text = ids.split(',').map(Number);
    return this.#project('query', await this.encoder.statesOf(text), text.length);
  }, KEPT_QUERIES);

  private constructor(
    private readonly session: InferenceSession,
    private readonly file: ScreenFile,
    private readonly encoder: Encoder,
  ) {}

  static async open(pack: Pack, encoder: Encoder): Promise<Screen> {
    const session = await InferenceSession.create(pack.path('screen.onnx'), SESSION_OPTIONS);
    return new Screen(session, pack.json('screen.json'), encoder);
  }

  /** Marks the rides of the piece that has these states. */
  async sift(rides: readonly Ride[], states: Float32Array): Promise<void> {
    const keys = await this.#project('keys', states, rides[0].piece.length);
    for (const ride of rides) {
      ride.screen = match(await this.#queryOf(ride.ids.join()), keys);
      const mention = mentionOf(this.file.languages, ride.screen, ride.occasion);
      if (mention < this.file.floors[ride.occasion.mentionKind]) ride.dismissal = mention;
    }
  }

  async #project(output: 'keys' | 'query', states: Float32Array, tokens: number): Promise<Float32Array> {
    const feeds = { states: new Tensor(states, [tokens, states.length / tokens]) };
    return (await this.session.run(feeds, [output]))[output].data as Float32Array;
  }
}

/** The log-sum-exp of a query's product with each token's key. The query ends in its bias. */
function match(query: Float32Array, keys: Float32Array): number {
  const width = query.length - 1;
  let total = 0;
  for (let start = 0; start < keys.length; start += width) {
    let product = 0;
    for (let at = 0; at < width; at++) product += query[at] * keys[start + at];
    total += Math.exp(product);
  }
  return Math.log(total) + query[width];
}
