import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import { HustingsError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** Sheets are read by drawing their sample again, so any change to the draw or the chances needs a new format. */
const FORMAT = 's1';

const planSchema = z.object({
  size: z.int().positive(),
  seed: z.int(),
  by: z.array(z.string()),
  aspects: z.array(z.string()).min(1),
});
const stampSchema = z.object({ plan: planSchema, fingerprint: z.string() });

/** With the results, all that settles a sample and each pair's chance. */
export type Plan = z.infer<typeof planSchema>;
/** What every row of a sheet carries. It is the same in all of them, so it tells a coder nothing. */
export type Stamp = z.infer<typeof stampSchema>;

/** Letters and digits that no spreadsheet will read as a number, a date or a formula. */
export function encodeStamp(stamp: Stamp): string {
  return `${FORMAT}_${deflateRawSync(JSON.stringify(stamp)).toString('base64url')}`;
}

export function decodeStamp(cell: string, sheet: string): Stamp {
  try {
    if (!cell.startsWith(`${FORMAT}_`)) throw new Error('another format');
    const packed = Buffer.from(cell.slice(FORMAT.length + 1), 'base64url');
    return stampSchema.parse(
      JSON.parse(String(inflateRawSync(packed, { maxOutputLength: LIMITS.requestBytes }))),
    );
  } catch (cause) {
    const message = `${sheet}: a cell of the "sample" column was changed, or a newer Hustings wrote it. Copy the column from the sheet as it was drawn.`;
    throw new HustingsError('invalid_sheet', message, { cause });
  }
}

/** A sheet row's id, from its sentence's copy key. It does not depend on the verdict, and is none of the results' ids. */
export function pairIdOf(key: string, aspect: string): string {
  return `p${createHash('sha256').update(`${key}${aspect}`).digest('hex').slice(0, 12)}`;
}
