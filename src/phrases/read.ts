import type { Analyzer } from '../analyzer/analyzer.ts';
import { createAnalyzer } from '../analyzer/create.ts';
import { attempt, failureOf } from '../analyzer/failure.ts';
import { mapInOrder } from '../analyzer/in-order.ts';
import { checkLength } from '../analyzer/input.ts';
import type { Failure } from '../analyzer/types.ts';
import type { Row } from '../documents/table.ts';
import { hasLetters } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import type { Language } from '../labels.ts';
import type { Bag } from '../learn/terms.ts';
import { loadNames } from '../neural/load-names.ts';
import type { Token } from '../syntax/token.ts';
import { languageOf } from '../text/language.ts';
import type { Names } from '../text/names.ts';
import { passageOf } from '../text/passage.ts';
import { scriptOf } from '../text/script.ts';
import { createMarker, type Mark } from './marks.ts';
import { statesOf } from './network.ts';
import type { InputOptions, Side } from './options.ts';
import { simpleTree } from './simple-tree.ts';
import { type OpenSource, sideOf, textOf } from './source.ts';
import { isOurs, type Words } from './words.ts';

/** What the methods go by. Nothing in it is fitted, so it serves every fold. */
export interface Phrase {
  text: string;
  marks: Mark[];
  tree?: Token[];
  states?: Float32Array[];
  /** From an SVMlight file, in place of all the above. */
  bag?: Bag;
}

export type Example = Phrase & { label: Side };

export interface Needs {
  /** None for an SVMlight file. */
  words?: Words;
  trees?: boolean;
  states?: boolean;
}

const AHEAD = 400;
const FOREIGN_LETTER = /(?![a-zа-яё])\p{L}/iu;

/** Each row with its phrase, or with why it has none, in order. */
export async function* readPhrases(
  rows: OpenSource['rows'],
  needs: Needs,
  options: InputOptions,
): AsyncGenerator<{ row: Row; phrase: Phrase | Failure }> {
  const { words, trees, states } = needs;
  const mark = words && (await createMarker(words));
  const names = words && isOurs(words) ? await loadNames(options.pack) : undefined;
  const analyzer =
    names && (trees || states)
      ? await createAnalyzer({ model: options.pack, threads: options.threads })
      : undefined;

  async function phraseOf(row: Row & { bag?: Bag }): Promise<Phrase | Failure> {
    if (row.error) return { error: row.error };
    if (!mark) return { text: String(row.values.text), marks: [], bag: row.bag };
    const text = textOf(row, options);
    checkLength(text);
    if (!hasLetters(text)) throw new HustingsError('invalid_input', 'The text has no words.');
    const language = names && (await checkLanguage(text, names, words?.language as Language | undefined));
    const marks = mark(text);
    if (analyzer && language) return { text, marks, ...(await infer(analyzer, text, language, needs)) };
    return { text, marks, tree: trees ? simpleTree(marks) : undefined };
  }

  try {
    yield* mapInOrder(
      rows,
      () => AHEAD,
      async (row) => ({ row, phrase: await phraseOf(row).catch(failureOf) }),
    );
  } finally {
    await analyzer?.close();
  }
}

/** A few words cannot be told by their wording, so the alphabet is taken at its word unless a letter belies it. */
function checkLanguage(text: string, names: Names, stated?: Language): Promise<Language> {
  const assumed = stated ?? (FOREIGN_LETTER.test(text.normalize()) ? undefined : scriptOf(text));
  return languageOf(passageOf(text), names, assumed);
}

async function infer(
  analyzer: Analyzer,
  text: string,
  language: Language,
  needs: Needs,
): Promise<Partial<Phrase>> {
  const [parsed, states] = await Promise.all([
    needs.trees ? analyzer.parse(text, { language, whole: true }) : undefined,
    needs.states ? statesOf(analyzer, text, language) : undefined,
  ]);
  return { tree: parsed?.[0].tokens, states };
}

/** The labelled phrases, which must be of both classes. `onRow` hears of the rows that are left out. */
export async function readExamples(
  rows: OpenSource['rows'],
  needs: Needs,
  options: InputOptions,
): Promise<Example[]> {
  const examples: Example[] = [];
  let first: Failure | undefined;
  for await (const { row, phrase } of readPhrases(rows, needs, options)) {
    const example = 'error' in phrase ? phrase : attempt(() => ({ ...phrase, label: sideOf(row, options) }));
    if ('error' in example) first ??= example;
    else examples.push(example);
    options.onRow?.('error' in example ? example : {});
  }
  const found = new Set(examples.map(({ label }) => label));
  if (found.size === 2) return examples;
  const lack =
    found.size === 0 ? 'There are no labelled phrases' : `The phrases hold a single class, ${[...found]}`;
  const cause = first ? ` Rows were left out: ${first.error.message}` : '';
  throw new HustingsError('too_little_data', `${lack}; both positive and negative ones are needed.${cause}`);
}
