import { LANGUAGES, type Language } from '../labels.ts';
import type { Token } from '../syntax/token.ts';
import type { Reading } from './reading.ts';
import { MARKED_TERM, type Rule } from './rule.ts';
import type { Rulebook } from './rulebook.ts';
import type { Example } from './schema.ts';

export type Parse = (text: string, language: Language) => Promise<Token[]>;

export interface ExampleResult {
  rule: Rule;
  example: Example;
  /** The example's file and line. */
  place: string;
  passed: boolean;
  /** What the rule gave each time it fired. */
  got: string[];
  reading: Reading;
}

/** Runs each example among all the rules of its language, so that one which shadows another shows up. */
export async function runExamples(rulebook: Rulebook, parse: Parse): Promise<ExampleResult[]> {
  const results: ExampleResult[] = [];
  for (const language of LANGUAGES) {
    for (const rule of rulebook.grammar(language).rules) {
      for (const [index, example] of rule.examples.entries()) {
        if ((rule.source.language ?? languageOf(example)) !== language) continue;
        const [, before = example.text, term = '', after = ''] = MARKED_TERM.exec(example.text) ?? [];
        const tokens = await parse(before + term + after, language);
        const marked = [...tokens.keys()].filter(
          (at) => tokens[at].end > before.length && tokens[at].start < before.length + term.length,
        );
        const reading = rulebook.read(tokens, language);
        const got = reading.resultsOf(rule.id, marked.length > 0 ? marked : undefined, rule.aspects?.[0]);
        const passed = example.expect === 'no-match' ? got.length === 0 : got.includes(example.expect);
        results.push({
          rule,
          example,
          place: String(rule.place.at('examples', index)),
          passed,
          got,
          reading,
        });
      }
    }
  }
  return results;
}

function languageOf({ language, text }: Example): Language {
  return language ?? (/\p{Script=Cyrillic}/u.test(text) ? 'ru' : 'en');
}
