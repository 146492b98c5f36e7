import { z } from 'zod';
import { type ErrorCode, HustingsError } from '../errors.ts';
import { LANGUAGES } from '../labels.ts';
import { enforceLimit, LIMITS } from '../limits.ts';
import { OFFSET_UNITS, Offsets, quoteSpan } from '../text/offsets.ts';
import { foldPhrase, type Span } from '../text/words.ts';
import { METHODS, type Pair, type ScoringOptions, TERM_SEARCHES } from './types.ts';

/** Null counts as not given, as pandas and R write it. */
function optional<T>(schema: z.ZodType<T>, description: string): z.ZodOptional<z.ZodType<T | undefined>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional()
    .meta({ description });
}

export const scoringSchema = z.strictObject({
  language: optional(z.enum(LANGUAGES), 'Detected if not given.'),
  method: optional(z.enum(METHODS), 'The ensemble by default.'),
  terms: optional(z.enum(TERM_SEARCHES), "How the rules find an aspect's words."),
  assumeMentioned: optional(z.boolean(), 'Rules out `absent`.'),
  explain: optional(z.boolean(), 'Adds an `explanation`.'),
  offsets: optional(z.enum(OFFSET_UNITS), 'What `start` and `end` count: UTF-16 units by default.'),
}) satisfies z.ZodType<ScoringOptions>;

export const pairSchema = z.strictObject({
  text: z
    .string()
    .meta({ description: 'At most 100,000 characters.', example: 'The clinic has no doctors left.' }),
  aspect: z.string().meta({ description: 'A codebook id or name, or any phrase.', example: 'health' }),
  id: optional(z.union([z.string(), z.number()]), 'Returned with the verdict.'),
  start: optional(z.int(), 'With `end`, picks one occurrence of the aspect.'),
  end: optional(z.int(), 'Exclusive.'),
  ...scoringSchema.shape,
}) satisfies z.ZodType<Pair>;

/** Parses a value, or throws an error that names the first field at fault and quotes none of its values. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, code: ErrorCode = 'invalid_input'): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const cause = message.replace(/^Invalid input: /, '').replace('received undefined', 'but it is missing');
  throw new HustingsError(code, `${path.length > 0 ? `${path.join('.')}: ` : ''}${cause}.`);
}

/** The scoring options among `layers`, later ones winning. */
export function mergeOptions(...layers: ScoringOptions[]): ScoringOptions {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  return Object.fromEntries(
    entries.filter(([key, value]) => value !== undefined && Object.hasOwn(scoringSchema.shape, key)),
  );
}

export function checkAspect(aspect: string): void {
  enforceLimit('The aspect', aspect.length, 'characters', LIMITS.aspectCharacters);
  if (foldPhrase(aspect) === '') throw new HustingsError('invalid_input', 'The aspect has no words.');
}

export function checkLength(text: string): undefined {
  enforceLimit('The text', text.length, 'characters', LIMITS.textCharacters);
}

export interface CheckedPair extends Pick<Pair, 'text' | 'aspect'> {
  span?: Span;
  scoring: ScoringOptions;
  offsets: Offsets;
}

/** A row may come with fields of its own, which are not ours to refuse. */
const rowSchema = pairSchema.strip();

export function checkPair(given: unknown, defaults: ScoringOptions): CheckedPair {
  const pair = validate(rowSchema, given);
  checkLength(pair.text);
  if (!/\p{L}/u.test(pair.text)) throw new HustingsError('invalid_input', 'The text has no words.');
  checkAspect(pair.aspect);
  const scoring = mergeOptions(defaults, pair);
  const offsets = new Offsets(scoring.offsets, pair.text);
  return { text: pair.text, aspect: pair.aspect, span: spanOf(pair, offsets), scoring, offsets };
}

/** The occurrence that a pair picks, in UTF-16 units. */
function spanOf({ text, start, end }: Pair, offsets: Offsets): Span | undefined {
  if (start === undefined && end === undefined) return undefined;
  if (start === undefined || end === undefined) {
    throw new HustingsError('invalid_span', 'Give both start and end, or neither.');
  }
  const span = { start: offsets.toUtf16(start), end: offsets.toUtf16(end) };
  if (start >= 0 && start < end && span.end <= text.length) return span;
  const cause =
    start < end
      ? `reach outside the text, whose length is ${offsets.fromUtf16(text.length)}`
      : 'are not in order';
  const covered = quoteSpan(text, {
    start: Math.min(span.start, span.end),
    end: Math.max(span.start, span.end),
  });
  throw new HustingsError(
    'invalid_span',
    `start ${start} and end ${end} ${cause}; between them is ${covered}.`,
  );
}
