import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { LIMITS } from '../../limits.ts';
import type { ServerOptions } from '../../server/server.ts';
import { addScoringOptions, wholeNumber, withAnalyzer } from '../options.ts';
import { firstSignal } from '../signals.ts';

const EXAMPLES = `
Examples:
  hustings serve --port 8080
  curl localhost:8080/v1/classify -H 'content-type: application/json' \\
    -d '{"text": "The buses never come.", "aspect": "transport"}'
  curl localhost:8080/v1/jobs -F file=@leaflet.pdf -F file=@posts.json
  HUSTINGS_API_KEY=secret hustings serve --host 0.0.0.0`;

export function addServeCommand(program: Command): void {
  const dataDir = join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'hustings');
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
    .optionsGroup('Jobs:')
    .addOption(
      new Option('--data-dir <dir>', 'where jobs are kept').env('HUSTINGS_DATA_DIR').default(dataDir),
    )
    .option('--jobs-disk <MB>', 'the most that they may take there', wholeNumber(1, 2 ** 31), 10_240)
    .option('--redis <url>', 'have them scored by "hustings worker"')
    .addHelpText('after', EXAMPLES)
    .action(serve);
  addScoringOptions(command);
}

async function serve(options: ServerOptions): Promise<void> {
  const [{ startServer }, { checkExposure }] = await Promise.all([
    import('../../server/server.ts'),
    import('../../server/access.ts'),
  ]);
  checkExposure(options);
  if (options.redis !== undefined) {
    const { connect } = await import('../../queue/connect.ts');
    (await connect(options.redis, () => {})).disconnect();
  }
  await withAnalyzer(options, async (analyzer) => {
    await analyzer.warm();
    const server = await startServer(analyzer, options);
    const fault = await Promise.race([firstSignal(), analyzer.ended]);
    await server.stop();
    if (fault) throw fault;
  });
}
