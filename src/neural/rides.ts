import { groupBy } from '../stats/group.ts';
import { countLeading } from '../stats/search.ts';
import { type EncodedAspect, encodeAspect } from './encode.ts';
import type { Occasion } from './heads.ts';
import type { Sequence } from './layout.ts';
import { cutIntoRanges, Piece } from './pieces.ts';
import type { Glance, Question } from './question.ts';
import type { Tokenizer } from './tokenizer.ts';

/** Attention costs the square of a sequence's length, so a large codebook rides in several. */
const ASPECT_TOKENS_PER_SEQUENCE = 160;

/** A question, with what holds of it in every piece. */
export interface Ticket {
  question: Question;
  occasion: Occasion;
  /** The pack has corrections for it, which read the first reader's features. */
  isAdapted: boolean;
  /** The first reader reads it even where the screen dismisses it. */
  needsGlance: boolean;
}

/** An aspect that may ride behind one piece of a text, and what has been found of it there so far. */
export interface Ride extends Ticket, EncodedAspect {
  piece: Piece;
  /** The screen's logit, if it was asked. */
  screen?: number;
  /** The screen's probability of a mention, if it dismissed the aspect. */
  dismissal?: number;
  glance?: Glance;
}

export interface Run extends Sequence {
  piece: Piece;
  aspects: Ride[];
}

/** The rides of some questions that share a view, for each piece of it that has any. */
export async function ridesOf(tickets: readonly Ticket[], tokenizer: Tokenizer): Promise<Ride[][]> {
  const { passage, hidden } = tickets[0].question.view;
  const encoded = tokenizer.encode(passage.words, hidden);
  const aspects = tickets.map(({ question: { phrase, target } }) =>
    encodeAspect(tokenizer, phrase, target, encoded),
  );
  const pieces = (await cutIntoRanges(passage, encoded)).map((range) => {
    const piece = new Piece(passage, hidden, encoded, range);
    return tickets
      .map(({ question, occasion, isAdapted, needsGlance }, at): Ride => {
        const { ids, span } = aspects[at];
        return { question, occasion, isAdapted, needsGlance, piece, ids, span: within(span, piece) };
      })
      .filter(({ question, span }) => !question.isPinned || span.length > 0);
  });
  return pieces.filter((rides) => rides.length > 0);
}

/** The sequences that carry some rides. */
export function runsOf(rides: readonly Ride[]): Run[] {
  return [...groupBy(rides, ({ piece }) => piece)].flatMap(([piece, own]) => {
    const runs: Run[] = [];
    let room = 0;
    for (const ride of own) {
      if (ride.ids.length > room) {
        runs.push({ piece, text: piece.ids, aspects: [] });
        room = ASPECT_TOKENS_PER_SEQUENCE;
      }
      runs[runs.length - 1].aspects.push(ride);
      room -= ride.ids.length;
    }
    return runs;
  });
}

/** The part of a sorted span that lies in a piece, counted from the piece's first token. */
function within(span: number[], { firstToken, length }: Piece): number[] {
  if (span.length === 0) return span;
  const [from, to] = [0, length].map((bound) => countLeading(span, (token) => token < firstToken + bound));
  return span.slice(from, to).map((token) => token - firstToken);
}
