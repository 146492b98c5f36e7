import { createHash, timingSafeEqual } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import { HustingsError } from '../errors.ts';

export interface Exposure {
  host: string;
  apiKey?: string;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i;

export function checkExposure({ host, apiKey }: Exposure): void {
  if (LOOPBACK.test(host) || apiKey) return;
  throw new HustingsError('invalid_option', `Listening on "${host}" needs an API key: set HUSTINGS_API_KEY.`);
}

/** Keeps out pages in the user's browser, which can reach loopback under a name of their own or from their own site. */
export function refuseForeign({ host: address }: Exposure): RequestHandler {
  return ({ headers: { host = '', origin } }, _, next) => {
    if (LOOPBACK.test(address) && !LOOPBACK.test(host.replace(/:\d+$/, ''))) {
      throw new HustingsError(
        'forbidden',
        'The Host header must name this machine, as localhost or 127.0.0.1.',
      );
    }
    if (origin !== undefined && origin.replace(/^https?:\/\//, '').toLowerCase() !== host.toLowerCase()) {
      throw new HustingsError('forbidden', 'Requests from other sites are not answered.');
    }
    next();
  };
}

export function requireKey({ apiKey }: Exposure): RequestHandler {
  const wanted = apiKey ? digestOf(apiKey) : undefined;
  return (request, response, next) => {
    if (!wanted || timingSafeEqual(digestOf(keyOf(request)), wanted)) return next();
    response.set('WWW-Authenticate', 'Bearer');
    throw new HustingsError('unauthorized', 'Send the API key as "Authorization: Bearer KEY".');
  };
}

function keyOf(request: Request): string {
  return /^Bearer (.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? request.get('x-api-key') ?? '';
}

function digestOf(key: string): Buffer {
  return createHash('sha256').update(key).digest();
}
