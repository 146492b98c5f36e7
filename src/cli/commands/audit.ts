import type { Command } from 'commander';
import type { AnalyzerOptions } from '../../analyzer/types.ts';
import { HustingsError } from '../../errors.ts';
import { Destination, type OutputOptions, ROW_FORMATS } from '../destination.ts';
import { addOutputOptions, addScoringOptions, withAnalyzer } from '../options.ts';

const COLUMNS = ['language', 'actor', 'name', 'role', 'sentences', 'flips', 'flipShare', 'shift', 'example'];

const EXAMPLES = `
Examples:
  hustings audit
  hustings audit --codebook actors.yaml --out audit.csv
  hustings audit --model my-pack --language ru

Exit status: 0 if the audit passes, 1 if it fails.`;

export function addAuditCommand(program: Command): void {
  const command = program
    .command('audit')
    .description('test whether verdicts depend on who is named')
    .addHelpText('after', EXAMPLES)
    .action(audit);
  addOutputOptions(addScoringOptions(command), ROW_FORMATS);
}

async function audit(options: AnalyzerOptions & OutputOptions): Promise<void> {
  const destination = new Destination(options, ROW_FORMATS);
  const { ALLOWED_FLIPS, auditNames } = await import('../../audit/audit.ts');
  const { rows, totals, passed } = await withAnalyzer(options, (analyzer) => {
    if (options.codebook !== undefined && analyzer.codebook.actors.length === 0)
      throw new HustingsError('invalid_codebook', `${options.codebook} lists no actors to audit.`);
    return auditNames(analyzer);
  });
  await destination.writeRows(
    rows.map((row) => ({ ...row })),
    { columns: COLUMNS },
  );
  for (const total of totals) {
    const { language, role, names, flips, sentences, flipShare } = total;
    const counts = `${flips} of ${sentences} labels flip (${(100 * flipShare).toFixed(1)}%) over ${names} names`;
    console.error(
      `${language}, as ${role}: ${counts}; ${100 * ALLOWED_FLIPS[role]}% may. ${total.passed ? 'Passed' : 'FAILED'}.`,
    );
  }
  if (!passed) process.exitCode = 1;
}
