import type { Analyzer } from '../analyzer/analyzer.ts';
import type { Pair } from '../analyzer/types.ts';
import { HustingsError } from '../errors.ts';
import type { Language } from '../labels.ts';
import { commonWords } from '../shipped.ts';
import { readingsOfToken } from '../syntax/features.ts';
import type { Context, Contexts, Stretch } from './contexts.ts';
import type { Lemma } from './word-index.ts';

/** Sentences that say nothing but the word, of a person and of a policy. The network sees a name as a mask. */
const FRAMES: Record<Language, (word: string) => Pair[]> = {
  ru: (word) => [
    { text: `Иванов — это ${word}.`, aspect: 'Иванов' },
    { text: `Работа правительства — это ${word}.`, aspect: 'работа правительства' },
  ],
  en: (word) => [
    { text: `Smith is known for ${word}.`, aspect: 'Smith' },
    { text: `The policy is ${word}.`, aspect: 'policy' },
  ],
};
const NARROW_CONTEXTS = 4;
/** Probabilities are rounded, and may be zero. */
const LEAST_PROBABILITY = 1e-3;
/** The log-odds of positive against negative from which a word is not neutral. */
const THRESHOLD = 2;

/**
 * The network's log-odds that each lemma is positive, in units of the threshold. A word's neighbours drown it: whole
 * sentences were ten points less accurate than frames. But of a coined word, its sentences are all there is to know.
 */
export async function orientByNetwork(
  analyzer: Analyzer,
  language: Language,
  vocabulary: readonly Lemma[],
  contexts: Contexts,
  onProgress?: (share: number) => void,
): Promise<number[]> {
  const common = new Set(commonWords());
  const asked: Array<{ row: number; weight: number }> = [];
  function* pairs(): Generator<Pair> {
    for (const [row, { word }] of vocabulary.entries()) {
      const isKnown = common.has(word) || readingsOfToken(word).length > 0;
      const own = contexts
        .of(word)
        .map((context) => pairOf(context, isKnown ? context.narrow : context.wide));
      const framed = isKnown ? FRAMES[language](word) : [];
      // The word's own contexts together weigh as much as one frame.
      const placed = isKnown ? own.slice(0, NARROW_CONTEXTS) : own;
      asked.push(
        ...framed.map(() => ({ row, weight: 1 })),
        ...placed.map(() => ({ row, weight: 1 / placed.length })),
      );
      yield* [...framed, ...placed];
    }
  }

  const means = vocabulary.map(() => ({ total: 0, weight: 0 }));
  const firstReader = analyzer.through(
    (submit) => (task, cost, caller) => submit({ ...task, firstReaderOnly: true }, cost, caller),
  );
  let answered = 0;
  for await (const result of firstReader.classifyStream(pairs(), {
    language,
    method: 'neural',
    assumeMentioned: true,
  })) {
    const { row, weight } = asked[answered++];
    onProgress?.(row / vocabulary.length);
    if (result.error?.code === 'inference_failed')
      throw new HustingsError(result.error.code, result.error.message);
    // A context may be a quotation in another language.
    if (result.error || !result.probabilities) continue;
    const { positive, negative } = result.probabilities;
    means[row].total += weight * Math.log((positive + LEAST_PROBABILITY) / (negative + LEAST_PROBABILITY));
    means[row].weight += weight;
  }
  return means.map(({ total, weight }) => (weight > 0 ? total / weight / THRESHOLD : 0));
}

/** In lower case, or a word that opens a sentence might be taken for a name and hidden. */
function pairOf({ text, word }: Context, [from, to]: Stretch): Pair {
  const [before, aspect, after] = [
    text.slice(from, word[0]),
    text.slice(...word),
    text.slice(word[1], to),
  ].map((part) => part.toLowerCase());
  return { text: before + aspect + after, aspect, start: before.length, end: before.length + aspect.length };
}
