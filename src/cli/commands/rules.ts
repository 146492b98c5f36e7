import type { Command } from 'commander';
import { LANGUAGES } from '../../labels.ts';
import type { ExampleResult } from '../../rules/examples.ts';
import type { Rulebook } from '../../rules/index.ts';
import { outline } from '../explanation-text.ts';
import { withAnalyzer } from '../options.ts';

const DIRECTORY = 'a folder of your own rules, laid over the shipped ones';

const EXAMPLES = `
Examples:
  hustings rules check my-rules    find mistakes, with file and line
  hustings rules test my-rules     run every rule's examples
  hustings rules list my-rules     see the order in which rules are tried

The rule language is described in docs/rules.md.`;

export function addRulesCommand(program: Command): void {
  const rules = program
    .command('rules')
    .description('check, test and list the rules')
    .addHelpText('afterAll', EXAMPLES);
  const add = (
    name: string,
    description: string,
    action: (rulebook: Rulebook) => void | Promise<void>,
  ): void => {
    rules
      .command(name)
      .description(description)
      .argument('[dir]', DIRECTORY)
      .action(async (directory?: string) => {
        const { loadRules } = await import('../../rules/index.ts');
        await action(loadRules(directory));
      });
  };
  add('test', "run every rule's examples through the parser", test);
  add('check', 'load the rules, and name the first mistake', check);
  add('list', 'list the rules of each language in the order of trial', list);
}

function check(rulebook: Rulebook): void {
  rulebook.check();
  for (const language of LANGUAGES) {
    const { rules, lexicon } = rulebook.grammar(language);
    const own = rules.filter((rule) => !rule.source.shipped).length;
    console.log(`${language}: ${rules.length} rules (${own} yours), ${lexicon.size} words and phrases`);
  }
  console.log(`No mistakes found. Hash: ${rulebook.hash}`);
}

function list(rulebook: Rulebook): void {
  for (const language of LANGUAGES) {
    const { rules } = rulebook.grammar(language);
    const width = Math.max(...rules.map((rule) => rule.id.length));
    for (const step of ['compose', 'adjust', 'term']) {
      for (const { id, says, source, binding, aspects } of rules.filter((rule) => rule.step === step)) {
        const notes = [
          !source.shipped && 'yours',
          binding && 'binding',
          aspects && `only ${aspects.join(', ')}`,
        ];
        const marks = notes.flatMap((note) => (note ? `[${note}] ` : [])).join('');
        console.log(`${language}  ${step.padEnd(7)}  ${id.padEnd(width)}  ${marks}${says}`);
      }
    }
  }
}

async function test(rulebook: Rulebook): Promise<void> {
  const { runExamples } = await import('../../rules/examples.ts');
  const results = await withAnalyzer({}, (analyzer) =>
    runExamples(rulebook, async (text, language) => {
      const [sentence] = await analyzer.parse(text, { language, whole: true });
      return sentence.tokens;
    }),
  );
  const failures = results.filter((result) => !result.passed);
  for (const failure of failures) console.log(`${describeFailure(failure)}\n`);
  console.log(`${results.length - failures.length} of ${results.length} examples passed.`);
  if (failures.length > 0) process.exitCode = 1;
}

function describeFailure({ rule, example, place, got, reading }: ExampleResult): string {
  return [
    `${place}: ${rule.id}: expected ${example.expect}, got ${got.join(', ') || 'no-match'}`,
    `  ${example.text}`,
    ...outline(reading.describe(rule.aspects?.[0]), '  '),
  ].join('\n');
}
