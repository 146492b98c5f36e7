import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Logger, pino } from 'pino';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { type AppOptions, createApp } from './app.ts';

/** A client that neither sends nor reads for this long loses its connection, and the room that it held. */
const SILENCE_MS = 10 * 60_000;

export interface RunningServer {
  url: string;
  /** Takes no new request, and resolves when those in flight are answered. */
  stop(): Promise<void>;
}

export async function startServer(
  analyzer: Analyzer,
  options: AppOptions & { port: number },
  log: Logger = pino({ base: undefined }, pino.destination({ dest: 2, sync: false })),
): Promise<RunningServer> {
  const server = createServer(createApp(analyzer, options, log)).setTimeout(SILENCE_MS);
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

  const { address, family, port } = server.address() as AddressInfo;
  const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
  log.info(`Listening on ${url}`);
  return {
    url,
    async stop() {
      log.info('Stopping');
      const closed = once(server.close(), 'close');
      closeIfDrained();
      await closed;
    },
  };
}
