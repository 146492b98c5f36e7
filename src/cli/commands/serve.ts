import { type Command, Option } from 'commander';
import type { AnalyzerOptions } from '../../analyzer/types.ts';
import { LIMITS } from '../../limits.ts';
import { addScoringOptions, wholeNumber, withAnalyzer } from '../options.ts';
import { firstSignal } from '../signals.ts';

type Options = AnalyzerOptions & { host: string; port: number; apiKey?: string; queueTokens: number };

const EXAMPLES = `
Examples:
  hustings serve --port 8080
  curl localhost:8080/v1/classify -H 'content-type: application/json' \\
    -d '{"text": "The buses never come.", "aspect": "transport"}'
  HUSTINGS_API_KEY=secret hustings serve --host 0.0.0.0`;

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve')
    .description('answer over HTTP')
    .option('--port <n>', '0 takes any free one', wholeNumber(0, 65_535), 8080)
    .option('--host <address>', 'any but loopback needs an API key', '127.0.0.1')
    .addOption(new Option('--api-key <key>', 'that requests must carry').env('HUSTINGS_API_KEY'))
    .option(
      '--queue-tokens <n>',
      'the work that may wait, past which requests get 429',
      wholeNumber(1, 2 ** 31),
      LIMITS.queueTokens,
    )
    .addHelpText('after', EXAMPLES)
    .action(serve);
  addScoringOptions(command);
}

async function serve(options: Options): Promise<void> {
  const [{ startServer }, { checkExposure }] = await Promise.all([
    import('../../server/server.ts'),
    import('../../server/access.ts'),
  ]);
  checkExposure(options);
  await withAnalyzer(options, async (analyzer) => {
    await analyzer.warm();
    const server = await startServer(analyzer, options);
    const fault = await Promise.race([firstSignal(), analyzer.ended]);
    await server.stop();
    if (fault) throw fault;
  });
}
