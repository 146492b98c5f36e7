import { z } from 'zod';
import { writeWhole } from '../documents/write-whole.ts';
import { LINEAR_MODEL, loadModel, toModelJson, VECTOR } from '../learn/stored.ts';
import { columnsOf } from '../learn/terms.ts';
import type { Classifier } from './classifier.ts';
import { OPERATOR_KINDS, PART_RULES, WEIGHTS } from './options.ts';
import { GRADES } from './scale.ts';

/** It needs none of the corpora or lists that it was trained with. */
export interface ReviewModel extends Classifier {
  language?: string;
  /** The SHA-256 of the table of lemmas that it was trained with, if any. */
  lemmas?: string;
}

const HEADER = { kind: 'hustings-reviews', format: 1 };

const READING = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ngrams') }),
  z.object({
    kind: z.literal('lemmas'),
    operators: z.array(z.tuple([z.string(), z.enum(OPERATOR_KINDS)])).transform((pairs) => new Map(pairs)),
    meanLength: z.number().positive(),
    weight: z.enum(WEIGHTS),
    marks: z.boolean().optional(),
    parts: z.enum(PART_RULES).optional(),
  }),
]);

const MODEL = z.object({
  language: z.string().optional(),
  lemmas: z.string().optional(),
  reading: READING,
  terms: z.array(z.string()).transform(columnsOf),
  views: z.array(z.object({ scales: VECTOR, idfs: VECTOR.optional(), model: LINEAR_MODEL })).min(1),
  blend: LINEAR_MODEL.optional(),
});

export async function saveReviewModel(model: ReviewModel, path: string): Promise<void> {
  const { reading, terms } = model;
  const listed = reading.kind === 'lemmas' ? { ...reading, operators: [...reading.operators] } : reading;
  await writeWhole(path, [toModelJson({ ...HEADER, ...model, reading: listed, terms: [...terms.keys()] })]);
}

export function loadReviewModel(path: string): Promise<ReviewModel> {
  return loadModel(path, HEADER, MODEL, isWhole);
}

function isWhole({ terms, views, blend }: Classifier): boolean {
  const has = (size: number, vectors: ReadonlyArray<{ length: number } | undefined>): boolean =>
    vectors.every((vector) => !vector || vector.length === size);
  return (
    has(
      terms.size,
      views.flatMap(({ scales, idfs, model }) => [scales, idfs, ...model.weights]),
    ) &&
    has(GRADES.length, [blend?.weights, ...views.map(({ model }) => model.weights)]) &&
    (blend ? has(views.length * GRADES.length, blend.weights) : views.length === 1)
  );
}
