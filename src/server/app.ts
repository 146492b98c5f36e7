import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { HustingsError } from '../errors.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { LIMITS } from '../limits.ts';
import { type Exposure, refuseForeign, requireKey } from './access.ts';
import { Admission } from './admission.ts';
import { answerErrors, tooLarge } from './errors.ts';
import { JobRoutes } from './job-routes.ts';
import { Metrics } from './metrics.ts';
import { openApiDocument } from './openapi.ts';
import { pageAssets, sendPage } from './page.ts';
import { ScoringRoutes } from './scoring.ts';

export interface AppOptions extends Exposure {
  queueTokens: number;
}

/** What a body is reckoned to hold until it has been read. */
const BYTES_PER_TOKEN = 8;

export function createApp(analyzer: Analyzer, jobs: Jobs, options: AppOptions, log: Logger): Express {
  const admission = new Admission(options.queueTokens, () => analyzer.status.processes);
  const metrics = new Metrics(analyzer, admission, jobs);
  const jobRoutes = new JobRoutes(jobs);
  const scoring = new ScoringRoutes(analyzer, admission, metrics);
  const app = express().disable('x-powered-by').disable('etag');
  const allowed = new Map<string, string[]>();
  const route = (method: 'get' | 'post' | 'delete', path: string, ...handlers: RequestHandler[]): void => {
    app[method](path, ...handlers);
    allowed.set(path, [...(allowed.get(path) ?? []), method.toUpperCase()]);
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

  app.use(observe(metrics, log), dropIfStalled, refuseForeign(options));
  route('get', '/health', (_, response) => {
    const { processes } = analyzer.status;
    const status = processes > 0 ? 'ok' : 'unavailable';
    const model = { ...analyzer.info.model, trainedOn: undefined };
    response.status(processes > 0 ? 200 : 503).json({ status, processes, ...analyzer.info, model });
  });
  route('get', '/', sendPage);
  app.use('/page', pageAssets());
  app.use(requireKey(options));
  route('get', '/v1/codebook', (_, response) => response.json(analyzer.codebook));
  route('post', '/v1/classify', ...body, scoring.classify);
  route('post', '/v1/analyze', ...body, scoring.analyze);
  app.use('/v1/jobs', keepPrivate);
  route('get', '/v1/jobs', jobRoutes.list);
  route('post', '/v1/jobs', jobRoutes.create);
  route('get', '/v1/jobs/:id', jobRoutes.status);
  route('delete', '/v1/jobs/:id', jobRoutes.remove);
  route('post', '/v1/jobs/:id/cancel', jobRoutes.cancel);
  route('get', '/v1/jobs/:id/results', jobRoutes.results);
  route('get', '/v1/jobs/:id/manifest', jobRoutes.manifest);
  route('get', '/v1/jobs/:id/report', jobRoutes.report);
  let described: object | undefined;
  route('get', '/openapi.json', (_, response) => {
    described ??= openApiDocument();
    response.json(described);
  });
  route('get', '/metrics', async (_, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
  for (const [path, methods] of allowed) {
    app.all(path, (_, response) => {
      response.set('Allow', methods.join(', '));
      throw new HustingsError('method_not_allowed', `Use ${methods.join(' or ')}.`);
    });
  }
  app.use(() => {
    throw new HustingsError('not_found', 'There is no such path; /openapi.json lists them.');
  });
  return app.use(answerErrors(log));
}

/** A silent connection is closed only if the client holds it up. Under load, a request may wait long for its turn. */
const dropIfStalled: RequestHandler = (request, response, next) => {
  response.on('timeout', () => {
    if (!request.complete || response.writableLength > 0) response.destroy();
  });
  next();
};

/** No cache keeps a job's texts, and no other site loads them as a script or a picture. */
const keepPrivate: RequestHandler = (_, response, next) => {
  response.set({
    'Cache-Control': 'no-store',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  });
  next();
};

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
