import { z } from 'zod';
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
