import type { Passage } from '../text/passage.ts';
import type { WordRange } from '../text/phrase.ts';
import { splitSentences } from '../text/sentences.ts';
import type { Encoded } from './tokenizer.ts';

/** A text up to this long is read at once, as in training. A longer one is read sentence by sentence. */
const WHOLE_TEXT_TOKENS = 80;
/** The network has seen no longer sentence. */
export const SENTENCE_TOKENS = 160;
/** Text that runs on past that is read in overlapping windows, short enough for one mention to stand out. */
const [WINDOW_TOKENS, OVERLAP_TOKENS] = [64, 24];

/** Some words of a text that the network reads at once. */
export class Piece {
  /** Kept from the network's run, if they were asked for. */
  states?: Float32Array;

  constructor(
    readonly passage: Passage,
    readonly hidden: readonly WordRange[],
    readonly encoded: Encoded,
    readonly range: WordRange,
  ) {}

  get firstToken(): number {
    return this.encoded.bounds[this.range.from];
  }

  /** In tokens. */
  get length(): number {
    return this.boundOf(this.range.to);
  }

  get isWholeText(): boolean {
    return this.range.to - this.range.from === this.passage.words.length;
  }

  get ids(): number[] {
    return this.encoded.ids.slice(this.firstToken, this.encoded.bounds[this.range.to]);
  }

  /** Where a word's tokens begin, counted from the piece's first. */
  boundOf(word: number): number {
    return this.encoded.bounds[word] - this.firstToken;
  }

  /** The rows of `states` for some of the piece's words. */
  statesOf({ from, to }: WordRange): Float32Array {
    if (!this.states) throw new Error('The states of this piece were not computed.');
    const width = this.states.length / this.length;
    return this.states.subarray(this.boundOf(from) * width, this.boundOf(to) * width);
  }
}

/** Runs of words that cover the text, each short enough for the network. */
export async function cutIntoRanges(passage: Passage, encoded: Encoded): Promise<WordRange[]> {
  const whole = { from: 0, to: passage.words.length };
  if (encoded.ids.length <= WHOLE_TEXT_TOKENS) return [whole];
  const sentences = await sentencesOf(passage, encoded, whole);
  return sentences.flatMap((sentence) =>
    encoded.bounds[sentence.to] - encoded.bounds[sentence.from] <= SENTENCE_TOKENS
      ? sentence
      : windowsOf(sentence, encoded, WINDOW_TOKENS, OVERLAP_TOKENS),
  );
}

/** The sentences of a run of words, which leave none of them out, and split no hidden name. */
export async function sentencesOf(
  { text, words }: Passage,
  { bounds }: Encoded,
  range: WordRange,
): Promise<WordRange[]> {
  const offset = words[range.from].start;
  const spans = await splitSentences(text.slice(offset, words[range.to - 1].end));
  const sentences = [{ ...range }];
  let at = range.from;
  for (const { start } of spans.slice(1)) {
    while (at < range.to && words[at].start < offset + start) at++;
    const last = sentences[sentences.length - 1];
    if (at === last.from || at === range.to || bounds[at] === bounds[at + 1]) continue;
    last.to = at;
    sentences.push({ from: at, to: range.to });
  }
  return sentences;
}

export function windowsOf(
  { from, to }: WordRange,
  { bounds }: Encoded,
  size: number,
  overlap = 0,
): WordRange[] {
  const windows: WordRange[] = [];
  for (let start = from; ; ) {
    let end = start + 1;
    while (end < to && bounds[end + 1] - bounds[start] <= size) end++;
    windows.push({ from: start, to: end });
    if (end === to) return windows;
    start++;
    while (start < end && (bounds[end] - bounds[start] > overlap || bounds[start] === bounds[start + 1]))
      start++;
  }
}
