import { failure } from '../../analyzer/failure.ts';
import { HustingsError, messageOf } from '../../errors.ts';
import { isHeader } from '../header.ts';
import { isObject, parseJson, readJsonLines } from '../json-lines.ts';
import type { Row } from '../table.ts';
import { textOf } from './bytes.ts';
import type { Content, Request } from './extract.ts';
import { chatsIn, postsOf } from './telegram.ts';

/** A Telegram export, or rows: a list of objects, bare or under one key, or one object, or JSON Lines. */
export async function readJson(bytes: Buffer, { name, wanted }: Request): Promise<Content> {
  const text = await textOf(bytes);
  let value: unknown;
  try {
    value = parseJson(text);
  } catch (error) {
    const rows: Row[] = [];
    for await (const row of readJsonLines([text])) {
      if (rows.push(row) === 1 && row.error)
        throw new Error(`it is not valid JSON (${messageOf(error).replace(/\s+/g, ' ')})`);
    }
    return { table: { rows } };
  }
  const chats = chatsIn(value);
  if (chats) return { parts: postsOf(chats) };
  const isRow = (item: unknown): boolean => isObject(item) && isHeader(Object.keys(item), wanted);
  const lists = (isObject(value) && !isRow(value) ? Object.values(value) : []).filter(
    (list): list is unknown[] => Array.isArray(list) && list.some(isRow),
  );
  const items = Array.isArray(value) ? value : lists.length > 0 ? lists.flat() : [value];
  if (items.length > 0 && !items.some(isObject)) {
    const message = `Cannot read ${name}: it is neither a Telegram export nor a list of objects.`;
    throw new HustingsError('unknown_format', message);
  }
  const rows = items.map((values) =>
    isObject(values)
      ? { values }
      : { values: {}, ...failure('invalid_input', 'The row is not a JSON object.') },
  );
  return { table: { rows } };
}
