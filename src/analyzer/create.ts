import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { digestOf } from '../checksum.ts';
import { HustingsError } from '../errors.ts';
import { Pool } from '../pool/pool.ts';
import type { Workforce } from '../pool/workforce.ts';
import type { Loaded, ScorerSetup } from '../scorer/task.ts';
import { DEFAULT_PACK } from '../shipped.ts';
import { VERSION } from '../version.ts';
import type { Analyzer } from './analyzer.ts';
import type { AnalyzerOptions } from './types.ts';

/** Loads the model, the rules and the codebook, and rejects with the cause if any is at fault. */
export async function createAnalyzer(options: AnalyzerOptions = {}): Promise<Analyzer> {
  const { threads = availableParallelism() } = options;
  if (!Number.isInteger(threads) || threads < 1) {
    throw new HustingsError('invalid_option', `threads must be a whole number from 1 up, not ${threads}.`);
  }
  // The first inference process starts at once, and the rest of this one's code loads meanwhile.
  const setup = setupOf(options);
  return analyzerOver(new Pool(setup, threads), setup, options);
}

export async function setupOf(options: AnalyzerOptions): Promise<ScorerSetup> {
  const { model = DEFAULT_PACK, rules, lexicon } = options;
  const { loadCodebook } = await import('../codebook/load.ts');
  return {
    model: resolve(model),
    rules: rules && resolve(rules),
    lexicon: lexicon && resolve(lexicon),
    codebook: await loadCodebook(options.codebook),
  };
}

/** The workforce is closed if no analyzer can be made of it. */
export async function analyzerOver(
  workforce: Workforce & { loaded: Loaded | Promise<Loaded> },
  setup: ScorerSetup | Promise<ScorerSetup>,
  options: AnalyzerOptions,
): Promise<Analyzer> {
  try {
    const [loaded, { codebook }, { Analyzer }] = await Promise.all([
      workforce.loaded,
      setup,
      import('./analyzer.ts'),
    ]);
    const hash = digestOf(codebook);
    const sizes = { aspects: codebook.aspects.length, actors: codebook.actors.length };
    const info = { version: VERSION, ...loaded, codebook: { hash, ...sizes } };
    return new Analyzer(workforce, info, codebook, options);
  } catch (error) {
    await workforce.close();
    throw error;
  }
}
