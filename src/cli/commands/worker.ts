import type { Command } from 'commander';
import type { QueueOptions } from '../../queue/analyzer.ts';
import { wholeNumber } from '../options.ts';
import { firstSignal } from '../signals.ts';

const EXAMPLES = `
Examples:
  hustings worker --redis redis://localhost:6379
  hustings analyze archive/ --out results.csv --redis redis://localhost:6379

A worker takes only the runs that have its model and rules. Each run brings its codebook and options.`;

export function addWorkerCommand(program: Command): void {
  program
    .command('worker')
    .description('score for "analyze --redis" and "serve --redis"')
    .requiredOption('--redis <url>', 'where the work waits')
    .option('--threads <n>', 'the inference processes to run (default: one a core)', wholeNumber(1, 1024))
    .option('--model <dir>', 'another model pack')
    .option('--rules <dir>', 'your own rules and words, laid over the shipped ones')
    .option('--lexicon <file>', 'words for the rules, such as those from "lexicon induce"')
    .addHelpText('after', EXAMPLES)
    .action(async (options: QueueOptions) => {
      const { runWorker } = await import('../../queue/worker.ts');
      await runWorker(options, firstSignal());
    });
}
