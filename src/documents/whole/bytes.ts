import { unzipSync } from 'fflate';
import { enforceLimit, LIMITS } from '../../limits.ts';
import { decode } from '../text.ts';

const OLD_OFFICE = 0xd0cf11e0;

/** `declared` is the encoding that the file names, which counts unless the file is valid UTF-8. */
export async function textOf(bytes: Buffer, declared?: string): Promise<string> {
  let text = '';
  for await (const chunk of decode([bytes], declared)) text += chunk;
  return text;
}

/** Checks a DOCX or XLSX by its table of contents, without unpacking it. */
export function checkOfficeFile(bytes: Buffer, name: string, kind: string): void {
  if (bytes.length >= 4 && bytes.readUInt32BE() === OLD_OFFICE)
    throw new Error(`it has a password, or is in the format of Office 97; save it as plain ${kind}`);
  let unpacked = 0;
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        return false;
      },
    });
  } catch {
    throw new Error(`it is not ${kind}, or is cut short`);
  }
  enforceLimit(name, unpacked, 'bytes unpacked', LIMITS.wholeFileBytes);
}
