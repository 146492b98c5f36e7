import type { Analyzer } from '../analyzer/analyzer.ts';
import { analyzerOver, setupOf } from '../analyzer/create.ts';
import type { AnalyzerOptions } from '../analyzer/types.ts';

export interface QueueOptions extends AnalyzerOptions {
  /** `redis://[:PASSWORD@]HOST[:PORT][/DATABASE]`, or `rediss://` for TLS. */
  redis: string;
  /** Hears of waits for Redis or for a worker. By default they go to standard error. */
  onNotice?(notice: string): void;
}

/** An analyzer whose texts are scored by each `hustings worker` that has the same model and rules. */
export async function createQueuedAnalyzer(options: QueueOptions): Promise<Analyzer> {
  const { onNotice = console.error } = options;
  const setup = await setupOf(options);
  const [{ hashesOf }, { connect }, { QueuedWorkforce }] = await Promise.all([
    import('./hashes.ts'),
    import('./connect.ts'),
    import('./workforce.ts'),
  ]);
  const loaded = await hashesOf(setup);
  const redis = await connect(options.redis, onNotice);
  return analyzerOver(await QueuedWorkforce.open(redis, loaded, setup.codebook, onNotice), setup, options);
}
