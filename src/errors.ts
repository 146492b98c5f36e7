/** Stable names for what can go wrong. Programs may match on them; messages may change. */
export const ERROR_CODES = [
  'invalid_input',
  'invalid_span',
  'limit_exceeded',
  'unsupported_language',
  'inference_failed',
  'invalid_file',
  'unknown_format',
  'no_text',
  'no_text_layer',
  'garbled_text',
  'invalid_sheet',
  'too_little_data',
  'invalid_codebook',
  'invalid_rules',
  'invalid_model',
  'invalid_option',
  'mismatch',
  'conflict',
  'overloaded',
  'unauthorized',
  'forbidden',
  'not_found',
  'method_not_allowed',
  'closed',
  'internal',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** A fault with a cause that the user can act on. */
export class HustingsError extends Error {
  override readonly name = 'HustingsError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function refuseOption(message: string): never {
  throw new HustingsError('invalid_option', message);
}
