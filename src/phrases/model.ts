import { z } from 'zod';
import { writeWhole } from '../documents/write-whole.ts';
import { loadModel } from '../learn/stored.ts';
import { FEATURE_GROUPS, PHRASE_METHODS, type PhraseMethod, SIDES, type Side } from './options.ts';
import type { PhraseSvm } from './svm.ts';
import { isOurs, SHIFTS, type Words } from './words.ts';

/** It holds its lexicon, negators and lemmas, and needs none of the files that it was trained with. */
export interface PhraseModel {
  method: PhraseMethod;
  /** The commoner label in training, which a tie gets. */
  majority: Side;
  /** None if it was trained on an SVMlight file. */
  words?: Words;
  svm?: PhraseSvm;
  /** The SHA-256 of the encoder whose states the SVM weighs, if it does. */
  encoder?: string;
}

const HEADER = { kind: 'hustings-phrases', format: 1 };

function mapOf<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  return z.array(z.tuple([z.string(), value])).transform((entries) => new Map(entries));
}

const PARTS = ['noun', 'adjective', 'verb', 'adverb', 'other', 'unknown'] as const;

const MODEL: z.ZodType<PhraseModel> = z
  .object({
    method: z.enum(PHRASE_METHODS),
    majority: z.enum(SIDES),
    words: z
      .object({
        language: z.string().optional(),
        signs: mapOf(z.number()),
        shifts: mapOf(z.enum(SHIFTS)),
        lemmas: mapOf(z.object({ lemma: z.string(), pos: z.enum(PARTS) })).optional(),
      })
      .refine((words) => isOurs(words) || words.lemmas)
      .optional(),
    svm: z
      .object({ features: z.array(z.enum(FEATURE_GROUPS)), weights: mapOf(z.number()), bias: z.number() })
      .optional(),
    encoder: z.string().optional(),
  })
  .refine(({ method, words, svm }) => (method === 'svm' ? svm : words && !svm))
  .refine(({ svm, encoder }) => encoder || !svm?.features.includes('network'));

export function savePhraseModel(model: PhraseModel, path: string): Promise<void> {
  const listed = (_: string, value: unknown): unknown => (value instanceof Map ? [...value] : value);
  return writeWhole(path, [`${JSON.stringify({ ...HEADER, ...model }, listed)}\n`]);
}

export function loadPhraseModel(path: string): Promise<PhraseModel> {
  return loadModel(path, HEADER, MODEL);
}
