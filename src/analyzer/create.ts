import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { HustingsError } from '../errors.ts';
import { Pool } from '../pool/pool.ts';
import { shippedPath } from '../shipped.ts';
import { VERSION } from '../version.ts';
import type { Analyzer } from './analyzer.ts';
import type { AnalyzerOptions } from './types.ts';

/** Loads the model, the rules and the codebook, and rejects with the cause if any is at fault. */
export async function createAnalyzer(options: AnalyzerOptions = {}): Promise<Analyzer> {
  const { model = shippedPath('models/default'), rules, threads = availableParallelism() } = options;
  if (!Number.isInteger(threads) || threads < 1) {
    throw new HustingsError('invalid_option', `threads must be a whole number from 1 up, not ${threads}.`);
  }
  // The first inference process starts at once, and the rest of this one's code loads meanwhile.
  const reading = import('../codebook/load.ts').then(({ loadCodebook }) => loadCodebook(options.codebook));
  const setup = reading.then((codebook) => ({
    model: resolve(model),
    rules: rules && resolve(rules),
    lexicon: options.lexicon && resolve(options.lexicon),
    codebook,
  }));
  const pool = new Pool(setup, threads);
  try {
    const [loaded, codebook, { Analyzer }] = await Promise.all([
      pool.loaded,
      reading,
      import('./analyzer.ts'),
    ]);
    const hash = createHash('sha256').update(JSON.stringify(codebook)).digest('hex');
    const sizes = { aspects: codebook.aspects.length, actors: codebook.actors.length };
    const info = { version: VERSION, ...loaded, codebook: { hash, ...sizes } };
    return new Analyzer(pool, info, codebook, options);
  } catch (error) {
    await pool.close();
    throw error;
  }
}
