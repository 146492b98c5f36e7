import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { failure } from '../analyzer/failure.ts';
import { type ErrorCode, HustingsError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

const STATUSES: Partial<Record<ErrorCode, number>> = {
  invalid_input: 400,
  invalid_span: 400,
  invalid_option: 400,
  invalid_file: 400,
  unknown_format: 400,
  no_text: 400,
  invalid_codebook: 400,
  too_little_data: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  limit_exceeded: 413,
  unsupported_language: 422,
  overloaded: 429,
  closed: 503,
};

export function statusOf(code: ErrorCode): number {
  return STATUSES[code] ?? 500;
}

export function tooLarge(limit: number = LIMITS.requestBytes): HustingsError {
  return new HustingsError('limit_exceeded', `The request is over the limit of ${limit >> 20} MB.`);
}

/** The body parser's own messages quote the body, so they are not passed on. */
function knownError(error: { status?: number }): HustingsError | undefined {
  if (error instanceof HustingsError) return error;
  if (error instanceof URIError) return new HustingsError('not_found', 'The path is not well encoded.');
  if (error.status === 413) return tooLarge();
  return error.status && error.status < 500
    ? new HustingsError('invalid_input', 'The body is not JSON in UTF-8.')
    : undefined;
}

/** A message may quote a user's text, so only the stack's frames are logged. */
export function logFault(log: Logger, error: unknown): void {
  const { name, code, stack } = error as NodeJS.ErrnoException;
  log.error({ name, code, at: String(stack).match(/(?<=^ {4}at ).*/gm) }, 'failed');
}

export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    if (response.closed) return;
    const known = knownError(error);
    if (!known) logFault(log, error);
    if (response.headersSent) return void response.destroy();
    const { code, message } = known ?? new HustingsError('internal', 'The server failed to answer.');
    response.status(statusOf(code)).json(failure(code, message));
  };
}
