import { HustingsError } from './errors.ts';

export const LIMITS = {
  textCharacters: 100_000,
  aspectCharacters: 200,
  aspects: 1_000,
  actors: 10_000,
  /** Each row's features are held in memory several times over. */
  adaptedRows: 50_000,
  requestBytes: 10 * 1024 * 1024,
  uploadBytes: 200 * 1024 * 1024,
  wholeFileBytes: 200 * 1024 * 1024,
  requestPairs: 10_000,
  requestTokens: 2_000_000,
  queueTokens: 3_000_000,
} as const;

/** Refuses at once, naming the limit: "The text has 100,001 characters; the limit is 100,000." */
export function enforceLimit(holder: string, count: number, unit: string, limit: number): void {
  if (count <= limit) return;
  const [has, most] = [count, limit].map((value) => Math.ceil(value).toLocaleString('en'));
  throw new HustingsError('limit_exceeded', `${holder} has ${has} ${unit}; the limit is ${most}.`);
}
