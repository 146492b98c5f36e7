import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { HustingsError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type Exposure, refuseForeign, requireKey } from './access.ts';
import { Admission } from './admission.ts';
import { answerErrors, tooLarge } from './errors.ts';
import { Metrics } from './metrics.ts';
import { openApiDocument } from './openapi.ts';
import { ScoringRoutes } from './scoring.ts';

export interface AppOptions extends Exposure {
  queueTokens: number;
}

/** What a body is reckoned to hold until it has been read. */
const BYTES_PER_TOKEN = 8;

export function createApp(analyzer: Analyzer, options: AppOptions, log: Logger): Express {
  const admission = new Admission(options.queueTokens, () => analyzer.status.processes);
  const metrics = new Metrics(analyzer, admission);
  const scoring = new ScoringRoutes(analyzer, admission, metrics);
  const app = express().disable('x-powered-by').disable('etag');
  const route = (method: 'get' | 'post', path: string, ...handlers: RequestHandler[]): void => {
    app[method](path, ...handlers);
    app.all(path, (_, response) => {
      response.set('Allow', method.toUpperCase());
      throw new HustingsError('method_not_allowed', `Use ${method.toUpperCase()}.`);
    });
  };

  /** An overloaded server refuses a body before it reads it. */
  const admitBody: RequestHandler = (request, response, next) => {
    const bytes = Number(request.get('content-length') ?? 0);
    if (bytes > LIMITS.requestBytes) throw tooLarge();
    admission.claim(response, Math.ceil(bytes / BYTES_PER_TOKEN));
    next();
  };
  // Any content type will do: pages on other sites are kept out by their Origin.
  const body = [admitBody, express.json({ limit: LIMITS.requestBytes, type: () => true })];

  app.use(observe(metrics, log), refuseForeign(options));
  route('get', '/health', (_, response) => {
    const { processes } = analyzer.status;
    const status = processes > 0 ? 'ok' : 'unavailable';
    const model = { ...analyzer.info.model, trainedOn: undefined };
    response.status(processes > 0 ? 200 : 503).json({ status, processes, ...analyzer.info, model });
  });
  app.use(requireKey(options));
  route('post', '/v1/classify', ...body, scoring.classify);
  route('post', '/v1/analyze', ...body, scoring.analyze);
  route('get', '/openapi.json', (_, response) => response.json(openApiDocument()));
  route('get', '/metrics', async (_, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
  app.use(() => {
    throw new HustingsError('not_found', 'There is no such path; /openapi.json lists them.');
  });
  return app.use(answerErrors(log));
}

/** Records the route's pattern and never the URL, which may hold text. */
function observe(metrics: Metrics, log: Logger): RequestHandler {
  return (request, response, next) => {
    const began = performance.now();
    response.once('close', () => {
      const [route, ms] = [request.route?.path ?? 'other', performance.now() - began];
      const status = response.writableFinished ? response.statusCode : 499;
      metrics.countRequest(route, status, ms / 1000);
      log.info({ method: request.method, route, status, ms: Math.round(ms) }, 'request');
    });
    next();
  };
}
