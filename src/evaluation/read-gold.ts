import { failure } from '../analyzer/failure.ts';
import type { Failure } from '../analyzer/types.ts';
import { openTable } from '../documents/open-table.ts';
import { type ColumnOptions, cellOf, pairColumns } from '../documents/pairs.ts';
import type { Row } from '../documents/table.ts';
import { HustingsError } from '../errors.ts';
import type { Label } from '../labels.ts';
import { isGap, LABEL_COLUMNS, labelOf } from '../validation/labels.ts';

export type GoldOptions = ColumnOptions & { labelColumn?: string };

/** A row whose label is a gap has neither a label nor an error. */
export type Gold = Row & { label?: Label };

/** Reads a table of pairs with their true labels. */
export async function readGold(path: string, options: GoldOptions): Promise<Gold[]> {
  const names = options.labelColumn ? [options.labelColumn] : LABEL_COLUMNS;
  const gold: Gold[] = [];
  for await (const row of (await openTable(path, { ...pairColumns(options), label: names })).rows) {
    const cell = cellOf(row, names) ?? '';
    if (/^\s*[-+]?[1-9]\d*(?:[.,]0+)?\s*$/.test(String(cell))) {
      throw new HustingsError(
        'invalid_file',
        `Row ${gold.length + 1} has the label ${cell}. Scales differ, so write labels as words, or as +, 0 and -.`,
      );
    }
    const label = labelOf(cell);
    gold.push({ ...(label || isGap(cell) ? {} : notALabel(cell)), ...row, label });
  }
  return gold;
}

export function notALabel(cell: unknown): Failure {
  return failure(
    'invalid_input',
    `The label ${JSON.stringify(cell)} is not positive, neutral, negative or absent.`,
  );
}
