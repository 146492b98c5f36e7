import { createHash } from 'node:crypto';
import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HustingsError, messageOf } from '../errors.ts';

export const PACK_FORMAT = 1;

export const PACK_FILES = [
  'encoder.onnx',
  'tokenizer.json',
  'common-words.txt',
  'heads.json',
  'calibration.json',
  'parser.onnx',
  'parser.json',
  'gate.json',
] as const;

export type PackFile = (typeof PACK_FILES)[number];

export interface Manifest {
  format: number;
  name: string;
  /** SHA-256 of each file. */
  files: Record<PackFile, string>;
}

export async function checksumOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 18 })) hash.update(chunk);
  return hash.digest('hex');
}

/** A model folder whose files are whole, and belong together. */
export class Pack {
  readonly name: string;
  /** Changes when any file does. */
  readonly hash: string;

  private constructor(
    readonly directory: string,
    { name, files }: Manifest,
  ) {
    this.name = name;
    this.hash = createHash('sha256')
      .update(PACK_FILES.map((file) => files[file]).join())
      .digest('hex');
  }

  static async open(directory: string): Promise<Pack> {
    try {
      const manifest: Manifest = JSON.parse(readFileSync(join(directory, 'manifest.json'), 'utf8'));
      if (manifest.format !== PACK_FORMAT) {
        throw new Error(
          `its format is ${manifest.format}, and this version of Hustings reads ${PACK_FORMAT}`,
        );
      }
      for (const file of PACK_FILES) {
        if ((await checksumOf(join(directory, file))) === manifest.files?.[file]) continue;
        throw new Error(`${file} does not match its checksum, so it is cut short or from another pack`);
      }
      return new Pack(directory, manifest);
    } catch (cause) {
      const reason = cause instanceof SyntaxError ? 'manifest.json is not valid JSON' : messageOf(cause);
      throw new HustingsError('invalid_model', `Cannot use the model pack in ${directory}: ${reason}.`, {
        cause,
      });
    }
  }

  path(file: PackFile): string {
    return join(this.directory, file);
  }

  text(file: PackFile): string {
    return readFileSync(this.path(file), 'utf8');
  }

  json<T>(file: PackFile): T {
    return JSON.parse(this.text(file));
  }
}
