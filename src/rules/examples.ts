import { LANGUAGES, type Language } from '../labels.ts';
import type { Token } from '../syntax/token.ts';
import type { Reading, Term } from './reading.ts';
import type { Rule } from './rule.ts';
import type { Rulebook } from './rulebook.ts';
import type { Example } from './schema.ts';

const MARKS = /[[\]{}]/g;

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
        const tokens = await parse(example.text.replace(MARKS, ''), language);
        const [[term], others] = [/\[.+?\]/g, /\{.+?\}/g].map((marked) =>
          termsIn(example.text, marked, tokens),
        );
        const reading = rulebook.read(tokens, language);
        const got = reading.resultsOf(rule.id, term, rule.aspects?.[0], others);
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

/** The tokens under each marked stretch of a text, which was parsed without its marks. */
function termsIn(text: string, marked: RegExp, tokens: readonly Token[]): Term[] {
  const offsetOf = (index: number): number => text.slice(0, index).replace(MARKS, '').length;
  return [...text.matchAll(marked)]
    .map(({ index, 0: { length } }) => [offsetOf(index), offsetOf(index + length)])
    .map(([start, end]) =>
      [...tokens.keys()].filter((at) => tokens[at].end > start && tokens[at].start < end),
    )
    .filter((term) => term.length > 0);
}

function languageOf({ language, text }: Example): Language {
  return language ?? (/\p{Script=Cyrillic}/u.test(text) ? 'ru' : 'en');
}
