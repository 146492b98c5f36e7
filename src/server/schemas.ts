import { z } from 'zod';
import { pairSchema, scoringSchema } from '../analyzer/input.ts';
import type { AnalyzerInfo, Failure, Verdict } from '../analyzer/types.ts';
import { ERROR_CODES } from '../errors.ts';
import { FRAMES, LABELS, LANGUAGES } from '../labels.ts';
import { LIMITS } from '../limits.ts';

// Limits are only described here. The analyzer enforces them, with a status and a message of their own.
const ASPECT_LIMITS = { minLength: 1, maxLength: LIMITS.aspectCharacters };

export const aspectList = z
  .array(z.string().meta(ASPECT_LIMITS))
  .min(1)
  .meta({ maxItems: LIMITS.aspects })
  .optional();

export const pairRequest = pairSchema.extend({
  text: pairSchema.shape.text.meta({ minLength: 1, maxLength: LIMITS.textCharacters }),
  aspect: pairSchema.shape.aspect.meta(ASPECT_LIMITS),
});

export const batchRequest = z.strictObject({
  pairs: z.array(pairRequest.loose()).meta({
    description: 'A bad one gets an error in its place. Its unknown keys are ignored.',
    maxItems: LIMITS.requestPairs,
  }),
  ...scoringSchema.shape,
});

/** Each pair is checked by the analyzer, against the same schema, so that it fails alone. */
export const batchEnvelope = batchRequest.extend({ pairs: z.array(z.unknown()) });

export const analyzeRequest = z.strictObject({
  text: z.string().meta({ example: 'Rents have doubled. We will mend every road.' }),
  aspects: aspectList.meta({ description: 'Ids, names or phrases; by default the codebook.' }),
  document: z.string().max(1000).optional().meta({ description: 'The name that the rows carry.' }),
  ...scoringSchema.shape,
});

const probability = z.number().min(0).max(1);

const verdict = z.object({
  label: z.enum(LABELS),
  probabilities: z.object({ positive: probability, neutral: probability, negative: probability }).nullable(),
  mention: probability,
  frame: z.enum(FRAMES).nullable(),
  decidedBy: z.enum(['neural', 'rules']),
  language: z.enum(LANGUAGES),
  ambiguous: z.literal(true).optional(),
  quoted: z.literal(true).optional(),
}) satisfies z.ZodType<Verdict>;

const explained = verdict.extend({
  explanation: z.looseObject({ reason: z.string() }).optional().meta({ description: 'With `explain`.' }),
});

export const failureResponse = z.object({
  error: z.object({ code: z.enum(ERROR_CODES), message: z.string() }),
}) satisfies z.ZodType<Failure>;

const id = { id: z.unknown().optional() };
const place = {
  rowId: z.string(),
  document: z.string(),
  text: z.string(),
  start: z.int(),
  end: z.int(),
  aspect: z.string().nullable(),
};

export const pairFailureResponse = failureResponse.extend(id);
export const verdictResponse = explained.extend(id);
export const batchResponse = z.object({ results: z.array(z.union([verdictResponse, pairFailureResponse])) });
export const analyzeResponse = z.object({
  results: z.array(z.union([explained.extend(place), failureResponse.extend(place)])),
});

export const healthResponse = z.object({
  status: z.enum(['ok', 'unavailable']),
  processes: z.int(),
  version: z.string(),
  model: z.object({ name: z.string(), hash: z.string() }),
  rules: z.object({ hash: z.string() }),
  codebook: z.object({ hash: z.string(), aspects: z.int(), actors: z.int() }),
}) satisfies z.ZodType<AnalyzerInfo>;

export const codebookResponse = z.object({
  aspects: z.array(z.looseObject({ id: z.string(), name: z.record(z.enum(LANGUAGES), z.string()) })),
  actors: z.array(z.looseObject({ id: z.string(), aliases: z.array(z.string()) })),
});
