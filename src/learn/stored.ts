import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { unreadable } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import type { LinearModel } from './linear.ts';

/** An array of numbers in a JSON file. */
export const VECTOR = z.array(z.number()).transform((values) => Float64Array.from(values));

export const LINEAR_MODEL: z.ZodType<LinearModel> = z
  .object({ weights: z.array(VECTOR), biases: z.array(z.number()) })
  .refine(({ weights, biases }) => weights.length === biases.length);

/** JSON with typed arrays as plain ones, to five digits. */
export function toModelJson(model: object): string {
  const plain = (_: string, value: unknown): unknown =>
    value instanceof Float64Array ? Array.from(value, (weight) => Number(weight.toPrecision(5))) : value;
  return `${JSON.stringify(model, plain)}\n`;
}

/** Reads what the command `NAME train` saved under the kind `hustings-NAME`. */
export async function loadModel<Model>(
  path: string,
  { kind, format }: { kind: string; format: number },
  schema: z.ZodType<Model>,
  isWhole: (model: Model) => boolean = () => true,
): Promise<Model> {
  const refuse = (cause: string): never => {
    throw new HustingsError('invalid_model', `Cannot use the model in ${path}: ${cause}.`);
  };
  const stored = await readFile(path, 'utf8')
    .then(JSON.parse)
    .catch((error) => {
      if (error instanceof SyntaxError) refuse('it is not JSON, or it is cut short');
      throw unreadable(path, error);
    });
  if (stored?.kind !== kind) refuse(`it was not made by "${kind.replace('hustings-', '')} train"`);
  if (stored.format !== format)
    refuse(`its format is ${stored.format}, and this version of Hustings reads ${format}`);
  const { data } = schema.safeParse(stored);
  return data && isWhole(data) ? data : refuse('it is damaged');
}
