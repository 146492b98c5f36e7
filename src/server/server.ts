import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Logger, pino } from 'pino';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { type JobSettings, Jobs } from '../jobs/jobs.ts';
import type { Means } from '../jobs/score.ts';
import { type AppOptions, createApp } from './app.ts';
import { logFault } from './errors.ts';

/** A client that neither sends nor reads for this long loses its connection, and the room that it held. */
const SILENCE_MS = 10 * 60_000;
/** The time for a whole request to arrive: enough for the largest upload on a slow line. */
const UPLOAD_MS = 60 * 60_000;

export type ServerOptions = AppOptions & JobSettings & Means['options'] & { port: number };

export interface RunningServer {
  url: string;
  /** Takes no new request, and resolves when those in flight are answered. Unfinished jobs stay on disk. */
  stop(): Promise<void>;
}

export async function startServer(
  analyzer: Analyzer,
  options: ServerOptions,
  log: Logger = pino({ base: undefined }, pino.destination({ dest: 2, sync: false })),
): Promise<RunningServer> {
  const jobs = new Jobs({ analyzer, options }, options, (fault) => logFault(log, fault));
  const app = createApp(analyzer, jobs, options, log);
  const server = createServer({ requestTimeout: UPLOAD_MS }, app).setTimeout(SILENCE_MS);
  let inFlight = 0;
  const closeIfDrained = (): void => {
    if (!server.listening && inFlight === 0) server.closeAllConnections();
  };
  server.prependListener('request', (_, response) => {
    inFlight++;
    if (!server.listening) response.setHeader('Connection', 'close');
    response.once('close', () => {
      inFlight--;
      closeIfDrained();
    });
  });
  await once(server.listen(options.port, options.host), 'listening');
  jobs.start();

  const { address, family, port } = server.address() as AddressInfo;
  const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
  log.info(`Listening on ${url}`);
  return {
    url,
    async stop() {
      log.info('Stopping');
      const closed = once(server.close(), 'close');
      closeIfDrained();
      await Promise.all([closed, jobs.stop()]);
    },
  };
}
