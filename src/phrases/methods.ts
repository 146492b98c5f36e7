import { HustingsError } from '../errors.ts';
import { composerOf } from './compose.ts';
import { bagOf } from './features.ts';
import type { PhraseModel } from './model.ts';
import {
  type FeatureGroup,
  PHRASE_METHODS,
  type PhraseMethod,
  type PhraseVerdict,
  type Side,
  type WordOptions,
} from './options.ts';
import type { Needs, Phrase } from './read.ts';
import type { OpenSource } from './source.ts';
import { marginOf, type PhraseSvm } from './svm.ts';
import { type Balance, balanceOf } from './votes.ts';
import { loadWords, type Words } from './words.ts';

export function judgeOf(model: PhraseModel): (phrase: Phrase) => PhraseVerdict {
  const weigh = scalesOf(model);
  return (phrase) => {
    const { score, grounds } = weigh(phrase);
    const found = grounds.join(', ');
    if (score !== 0) return { label: score > 0 ? 'positive' : 'negative', score, reason: found };
    const reason = `${found || 'no word counts'}: a tie, so the majority class`;
    return { label: model.majority, score: 0, reason };
  };
}

function scalesOf(model: PhraseModel): (phrase: Phrase) => Balance {
  const { method, majority, words, svm } = model as PhraseModel & { words: Words; svm: PhraseSvm };
  if (method === 'svm') return (phrase) => marginOf(svm, bagOf(phrase, svm.features));
  if (method === 'compo-pr' || method === 'compo-mc') return composerOf(method, words, majority);
  return ({ marks }) => balanceOf(method, marks);
}

/** Negative, if neither is commoner. */
export function majorityOf(labels: readonly Side[]): Side {
  return 2 * labels.filter((label) => label === 'positive').length > labels.length ? 'positive' : 'negative';
}

export function needsOf(
  methods: readonly PhraseMethod[],
  words: Words | undefined,
  groups: readonly FeatureGroup[] = [],
): Needs {
  return {
    words,
    trees: methods.some((method) => method.startsWith('compo')),
    states: methods.includes('svm') && groups.includes('network'),
  };
}

/** The words that these methods need for this source: none for an SVMlight file, which only the SVM can read. */
export async function wordsFor(
  { isSvmlight }: OpenSource,
  methods: readonly PhraseMethod[],
  options: WordOptions,
): Promise<Words | undefined> {
  const unknown = methods.find((method) => !PHRASE_METHODS.includes(method));
  if (unknown !== undefined) {
    throw new HustingsError(
      'invalid_option',
      `There is no method "${unknown}"; they are ${PHRASE_METHODS.join(', ')}.`,
    );
  }
  if (!isSvmlight) return loadWords(options);
  if (methods.every((method) => method === 'svm')) return undefined;
  throw new HustingsError(
    'invalid_option',
    'An SVMlight file holds features and no words, so only svm can read it.',
  );
}
