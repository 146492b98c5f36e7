import { z } from 'zod';
import type { ZodOpenApiResponseObject } from 'zod-openapi';
import { failureResponse } from './schemas.ts';

export function json(description: string, schema: z.ZodType): ZodOpenApiResponseObject {
  return { description, content: { 'application/json': { schema } } };
}

export const refusals = {
  401: json('The API key is missing or wrong.', failureResponse),
  403: json('The Host or Origin header is foreign.', failureResponse),
};

export const overloaded = {
  429: {
    ...json('The server is overloaded.', failureResponse),
    headers: z.object({ 'Retry-After': z.int() }),
  },
};
