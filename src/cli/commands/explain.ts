import type { Command } from 'commander';
import type { AnalyzerOptions, Pair } from '../../analyzer/types.ts';
import { toJsonLines } from '../../documents/write.ts';
import { Destination, type OutputOptions } from '../destination.ts';
import { renderExplanation } from '../explanation-text.ts';
import { addOutputOptions, addPairOptions, addScoringOptions, withAnalyzer } from '../options.ts';
import { Progress } from '../progress.ts';

const FORMATS = ['table', 'jsonl'] as const;

const EXAMPLES = `
Examples:
  hustings explain --text "Тарифы опять выросли." --aspect util
  hustings explain --text "Fares are frozen." --aspect transport --rules my-rules --format jsonl`;

export function addExplainCommand(program: Command): void {
  const command = program
    .command('explain')
    .description("show the tree, the terms, the rules that fired and the gate's reasoning")
    .requiredOption('--text <text>', 'the text')
    .requiredOption('--aspect <aspect>', 'a codebook id or name, or any phrase')
    .addHelpText('after', EXAMPLES)
    .action(explain);
  addOutputOptions(addScoringOptions(addPairOptions(command)), FORMATS);
}

async function explain(options: AnalyzerOptions & OutputOptions & Pair): Promise<void> {
  const { text, aspect, start, end } = options;
  const destination = new Destination(options, FORMATS);
  const result = await withAnalyzer(options, (analyzer) =>
    analyzer.classify({ text, aspect, start, end, explain: true }),
  );
  if (destination.format === 'jsonl') await destination.write(toJsonLines([{ text, aspect, ...result }]));
  else if (!result.error && result.explanation)
    await destination.write([renderExplanation(result, result.explanation)]);
  const progress = new Progress([], true);
  progress.count(result);
  progress.finish();
}
