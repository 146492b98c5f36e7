import { byId } from './dom.ts';
import { words } from './words.ts';

/** The API key, which stays in its field and is stored nowhere. */
export function apiKey(): string {
  return byId<HTMLInputElement>('key').value;
}

/** Throws the server's own message if it refuses. */
export async function call(path: string, init: RequestInit = {}): Promise<Response> {
  const headers: Record<string, string> = apiKey() ? { 'X-API-Key': apiKey() } : {};
  const response = await fetch(path, { ...init, headers }).catch(() => {
    throw new Error(words().unreachable);
  });
  if (response.ok) return response;
  if (response.status === 401) {
    byId('unlock').hidden = false;
    throw new Error(words().needsKey);
  }
  const body = await response.json().catch(() => undefined);
  throw new Error(body?.error?.message ?? response.statusText);
}

export async function ask<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  return (await call(path, init)).json();
}
