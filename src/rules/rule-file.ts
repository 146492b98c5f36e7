import { basename } from 'node:path';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { messageOf } from '../errors.ts';
import { type Leaning, parseCues } from './cues.ts';
import { parseLexicon } from './lexicon.ts';
import { phraseKey } from './phrases.ts';
import { lineIn, type Path, Place, type Placed } from './place.ts';
import { preparsed } from './preparsed.ts';
import type { DefinedRule } from './rule.ts';
import {
  type Pattern,
  type RuleDefinition,
  ruleListSchema,
  ruleSchema,
  type Sections,
  sectionsSchema,
  setsSchema,
} from './schema.ts';
import type { Source } from './sources.ts';
import type { Tone } from './tone.ts';

/** What one file defines, whichever of the accepted shapes it has. */
export interface RuleFile {
  rules: DefinedRule[];
  patterns: [string, Placed<Pattern>][];
  sets: [string, NonNullable<Sections['sets']>[string]][];
  words: [string, Tone][];
  cues: [string, Leaning][];
  disable: Placed<string>[];
}

const EMPTY: RuleFile = { rules: [], patterns: [], sets: [], words: [], cues: [], disable: [] };

export function parseRuleFile(source: Source): RuleFile {
  const { file, text } = source;
  const defined = (rules: Placed<RuleDefinition>[]): DefinedRule[] =>
    rules.map((rule) => ({ ...rule, source }));
  if (/^cues\b.*\.tsv$/i.test(basename(file))) return { ...EMPTY, cues: parseCues(file, text) };
  if (/\.tsv$/i.test(file)) return { ...EMPTY, words: parseLexicon(file, text) };
  const known = source.shipped ? preparsed(text) : undefined;
  const { value, place } = known ? { value: known, place: lazyPlace(file, text) } : parseYaml(file, text);
  const checked = <T>(schema: z.ZodType<T>): T => (known ? (value as T) : validated(schema, value, place));
  if (value === null) return EMPTY;
  if (Array.isArray(value)) return { ...EMPTY, rules: defined(placed(checked(ruleListSchema), place)) };
  if (typeof value !== 'object') return place.refuse('expected a list of rules');
  if ('id' in value) return { ...EMPTY, rules: [{ value: checked(ruleSchema), place, source }] };
  if (/^sets\./.test(basename(file)) && !('sets' in value)) {
    return { ...EMPTY, sets: Object.entries(checked(setsSchema)) };
  }
  const { rules = [], patterns = {}, sets = {}, words = {}, disable = [] } = checked(sectionsSchema);
  return {
    rules: defined(placed(rules, place.at('rules'))),
    patterns: Object.entries(patterns).map(([name, value]) => [
      name,
      { value, place: place.at('patterns', name) },
    ]),
    sets: Object.entries(sets),
    words: Object.entries(words).map(([word, tone]) => [phraseKey(word), tone]),
    cues: [],
    disable: placed(disable, place.at('disable')),
  };
}

function placed<T>(values: T[], list: Place): Placed<T>[] {
  return values.map((value, index) => ({ value, place: list.at(index) }));
}

function parseYaml(file: string, text: string): Placed<unknown> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) lineIn(file, lineCounter.linePos(error.pos[0]).line).refuse(error.message);
  const place = new Place(file, (path) => lineCounter.linePos(offsetOf(document, path)).line);
  try {
    // The trip through JSON refuses an alias that refers to itself.
    return { value: JSON.parse(JSON.stringify(document.toJS())), place };
  } catch (error) {
    return place.refuse(messageOf(error).split('\n')[0]);
  }
}

/** Reads the YAML only when a line is asked for. */
function lazyPlace(file: string, text: string): Place {
  let parsed: Place | undefined;
  return new Place(file, (path) => {
    parsed ??= parseYaml(file, text).place;
    return parsed.at(...path).line;
  });
}

/** Where a path leads in the text, or as much of the path as the document has. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && item.key.value === key)
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start) && start.range) offset = start.range[0];
  }
  return offset;
}

function validated<T>(schema: z.ZodType<T>, value: unknown, place: Place): T {
  const result = schema.safeParse(value, { jitless: true, reportInput: true });
  if (result.success) return result.data;
  // A misspelt key also leaves a required one missing, and the misspelling is the cause.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const spot = place.at(...issue.path);
  if (issue.code === 'unrecognized_keys')
    return spot.at(issue.keys[0]).refuse(`unknown key "${issue.keys[0]}"`);
  const key = issue.path.findLast((step) => typeof step === 'string') ?? 'rule';
  if (issue.input === undefined) return spot.refuse(`"${key}" is missing`);
  const found = typeof issue.input === 'object' ? '' : ` (found ${JSON.stringify(issue.input)})`;
  return spot.refuse(`${key}: ${issue.message}${found}`);
}
