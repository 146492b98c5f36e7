import { type ErrorCode, HustingsError } from '../errors.ts';
import type { Failure } from './types.ts';

export function failure(code: ErrorCode, message: string): Failure {
  return { error: { code, message } };
}

/** A fault of the input as a row's result. Any other error is a fault of ours, and is thrown on. */
export function failureOf(error: unknown): Failure {
  if (error instanceof HustingsError) return failure(error.code, error.message);
  throw error;
}

export function attempt<T>(action: () => T): T | Failure {
  try {
    return action();
  } catch (error) {
    return failureOf(error);
  }
}
