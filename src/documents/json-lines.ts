import { failure } from '../analyzer/failure.ts';
import type { Row } from './table.ts';
import { linesOf } from './text.ts';

/** Lazy, as a group repeated for each escape overflows the stack on a long text. */
const STRING_OR_NUMBER = /".*?(?<!\\)(?:\\\\)*"|NaN|-?\d[\d.eE+-]*/gs;

export async function* readJsonLines(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Row> {
  let number = 0;
  for await (const line of linesOf(chunks)) {
    number++;
    if (line.trim() === '') continue;
    const values = parseObject(line);
    yield values
      ? { values }
      : { values: { line }, ...failure('invalid_input', `Line ${number} is not a JSON object.`) };
  }
}

function parseObject(line: string): Record<string, unknown> | undefined {
  try {
    const value = parseJson(line);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function parseJson(text: string): unknown {
  return JSON.parse(/\d{16}|NaN/.test(text) ? text.replace(STRING_OR_NUMBER, withoutLoss) : text);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A post's id is often too long for a double, and becomes a string. Python writes a missing value as NaN. */
function withoutLoss(token: string): string {
  if (token === 'NaN') return 'null';
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}
