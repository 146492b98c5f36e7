import { failure } from '../analyzer/failure.ts';
import type { Failure } from '../analyzer/types.ts';
import { cellOf, pairColumns, pairOf } from '../documents/pairs.ts';
import { readFrame } from '../evaluation/gold.ts';
import { type Gold, type GoldOptions, readGold } from '../evaluation/read-gold.ts';
import { isGap } from '../validation/labels.ts';
import type { LabelledPair, ReadLabelledOptions } from './types.ts';

/** A pair or an error for each row of some tables, in order. */
export async function readTables(
  paths: readonly string[],
  options: ReadLabelledOptions,
): Promise<Array<LabelledPair | Failure>> {
  const tables: Gold[][] = [];
  for (const path of paths) tables.push(await readGold(path, options));
  if (tables.some(([first]) => first && cellOf(first, ['sample']) && cellOf(first, ['allowed'])))
    options.onNote?.(
      'This is a stratified sample. With --results, its rows get their true weights, and "others" is read.',
    );
  return tables.flatMap((rows, table) =>
    rows.map((row, at) => {
      const pair = labelledPairOf(row, options);
      if (!('error' in pair) || paths.length === 1) return pair;
      return failure(pair.error.code, `${pair.error.message} (${paths[table]}, row ${at + 1})`);
    }),
  );
}

function labelledPairOf(row: Gold, options: GoldOptions): LabelledPair | Failure {
  const pair = pairOf(row, pairColumns(options), options);
  if ('error' in pair) return pair;
  const [frame, document, weight, chance] = [
    ['frame'],
    ['document', 'doc', 'документ'],
    ['weight'],
    ['chance'],
  ].map((names) => {
    const cell = cellOf(row, names);
    return isGap(cell) ? undefined : String(cell).trim();
  });
  if (frame && !readFrame(frame))
    return failure(
      'invalid_input',
      `The frame ${JSON.stringify(frame)} is not assessment, pledge or demand.`,
    );
  const stated = weight ?? chance;
  const number = Number(stated?.replace(',', '.'));
  return {
    ...pair,
    label: row.label,
    frame: readFrame(frame),
    document,
    ...(stated && { weight: weight ? number : 1 / number }),
  };
}
