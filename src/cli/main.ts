#!/usr/bin/env node
import { constants } from 'node:os';
import { Command } from 'commander';
import { HustingsError } from '../errors.ts';
import { VERSION } from '../version.ts';
import { addAdaptCommand } from './commands/adapt.ts';
import { addAgreementCommand } from './commands/agreement.ts';
import { addAnalyzeCommand } from './commands/analyze.ts';
import { addAuditCommand } from './commands/audit.ts';
import { addClassifyCommand } from './commands/classify.ts';
import { addEvaluateCommand } from './commands/evaluate.ts';
import { addExplainCommand } from './commands/explain.ts';
import { addLexiconCommand } from './commands/lexicon.ts';
import { addParseCommand } from './commands/parse.ts';
import { addPhrasesCommand } from './commands/phrases.ts';
import { addReportCommand } from './commands/report.ts';
import { addReviewsCommand } from './commands/reviews.ts';
import { addRulesCommand } from './commands/rules.ts';
import { addSampleCommand } from './commands/sample.ts';
import { addServeCommand } from './commands/serve.ts';
import { addTextCommand } from './commands/text.ts';
import { addWorkerCommand } from './commands/worker.ts';

const EPILOGUE = `
Example:
  hustings classify --text "You wait a month to see a doctor." --aspect health

Exit status: 0 if every row was scored, 1 if the run failed, 2 if some rows could not be scored.`;

const program = new Command('hustings')
  .description('Aspect sentiment for political text in Russian and English, offline.')
  .version(VERSION)
  .addHelpText('after', EPILOGUE);

const commands = [
  addAnalyzeCommand,
  addReportCommand,
  addClassifyCommand,
  addExplainCommand,
  addTextCommand,
  addSampleCommand,
  addAgreementCommand,
  addAuditCommand,
  addAdaptCommand,
  addEvaluateCommand,
  addLexiconCommand,
  addPhrasesCommand,
  addReviewsCommand,
  addParseCommand,
  addRulesCommand,
  addServeCommand,
  addWorkerCommand,
];
for (const add of commands) add(program);

// Leaving through `exit` lets a half-written file be removed.
for (const signal of ['SIGINT', 'SIGTERM'] as const)
  process.once(signal, () => process.exit(128 + constants.signals[signal]));

try {
  await program.parseAsync();
} catch (error) {
  const { code, syscall } = error as NodeJS.ErrnoException;
  // Whoever reads the output, such as `head`, has had enough.
  if (code === 'EPIPE') process.exit();
  console.error(error instanceof HustingsError || syscall ? `hustings: ${(error as Error).message}` : error);
  process.exit(1);
}
