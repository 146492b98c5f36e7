import { isDeepStrictEqual } from 'node:util';
import type { Failure } from '../analyzer/types.ts';
import { HustingsError } from '../errors.ts';
import { readLemmaTable } from '../lexicon/lemma-table.ts';
import { judgeOf, needsOf, wordsFor } from './methods.ts';
import type { PhraseModel } from './model.ts';
import { encoderOf } from './network.ts';
import {
  type InputOptions,
  type PhraseMethod,
  type PhraseSource,
  type PhraseVerdict,
  SIDES,
  type Side,
  type WordOptions,
} from './options.ts';
import { readPhrases } from './read.ts';
import { type OpenSource, openSource } from './source.ts';
import { loadWords, type Words } from './words.ts';

export interface PhraseClassifyingOptions extends WordOptions, InputOptions {
  /** From `trainPhrases`. It brings its own method, words and majority class. */
  model?: PhraseModel;
  /** `automaton` by default. */
  method?: PhraseMethod;
  /** What a tie gets: `negative` by default. */
  majority?: Side;
}

/** `values` is the row as it was read. */
export type PhraseResult = (PhraseVerdict | Failure) & { values: Record<string, unknown>; text?: string };

export async function* classifyPhrases(
  source: PhraseSource,
  options: PhraseClassifyingOptions = {},
): AsyncGenerator<PhraseResult> {
  const opened = await openSource(source, options);
  const model = options.model
    ? await checked(options.model, opened, options)
    : await untrained(opened, options);
  const [judge, needs] = [judgeOf(model), needsOf([model.method], model.words, model.svm?.features)];
  for await (const { row, phrase } of readPhrases(opened.rows, needs, options)) {
    options.onRow?.('error' in phrase ? phrase : {});
    yield { values: row.values, ...('error' in phrase ? phrase : { text: phrase.text, ...judge(phrase) }) };
  }
}

async function untrained(opened: OpenSource, options: PhraseClassifyingOptions): Promise<PhraseModel> {
  const { method = opened.isSvmlight ? 'svm' : 'automaton', majority = 'negative' } = options;
  if (method === 'svm')
    throw new HustingsError('invalid_option', 'svm needs a --model from "phrases train".');
  if (!SIDES.includes(majority))
    throw new HustingsError('invalid_option', `The majority class is ${SIDES.join(' or ')}.`);
  return { method, majority, words: await wordsFor(opened, [method], options) };
}

/** Refuses whatever would make a model's weights mean something else than in training. */
export async function checked(
  model: PhraseModel,
  { isSvmlight = false }: OpenSource,
  options: PhraseClassifyingOptions,
): Promise<PhraseModel> {
  const refuse = (message: string): never => {
    throw new HustingsError('mismatch', message);
  };
  const { method, majority, words, encoder } = model;
  if (isSvmlight !== (words === undefined)) {
    refuse(`The model was trained on ${words ? 'phrases' : 'an SVMlight file'}, and can read only the same.`);
  }
  if ((options.method ?? method) !== method)
    refuse(`The model's method is ${method}, not ${options.method}.`);
  if ((options.majority ?? majority) !== majority) refuse(`The model's majority class is ${majority}.`);
  if (words && !(await hasSameWords(words, options))) {
    refuse(
      'The model holds its own language, lexicon, negators and lemmas, and those given differ. Leave them out, or train again.',
    );
  }
  if (encoder !== undefined && encoder !== (await encoderOf(options.pack))) {
    refuse('The model was trained with another network. Name that pack with --pack, or train again.');
  }
  return model;
}

/** The options of training may be repeated. */
async function hasSameWords(
  words: Words,
  { lexicon, lemmas, negators, language }: WordOptions,
): Promise<boolean> {
  if (language !== undefined && (words.language ?? language) !== language) return false;
  if (lemmas !== undefined && !isDeepStrictEqual(await readLemmaTable(lemmas), words.lemmas)) return false;
  if (lexicon === undefined && negators === undefined) return true;
  const { signs, shifts } = await loadWords({ lexicon, negators, language: words.language }, words.lemmas);
  return isDeepStrictEqual([signs, shifts], [words.signs, words.shifts]);
}
