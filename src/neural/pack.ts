import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AnalyzerInfo } from '../analyzer/types.ts';
import { checksumOf } from '../checksum.ts';
import { HustingsError, messageOf } from '../errors.ts';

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

export const ADAPTED_FILES = [...PACK_FILES, 'adaptation.json', 'trained-on.json'] as const;

export type PackFile = (typeof ADAPTED_FILES)[number];

/** An adapted pack has a format of its own, so that a release that would ignore its additions refuses it. */
export const PACK_FORMATS = { trained: 1, adapted: 2 } as const;

const FILES_BY_FORMAT = new Map<number, readonly PackFile[]>([
  [PACK_FORMATS.trained, PACK_FILES],
  [PACK_FORMATS.adapted, ADAPTED_FILES],
]);

interface Manifest {
  format: number;
  name: string;
  /** SHA-256 of each file. */
  files: Partial<Record<PackFile, string>>;
}

function filesOf(format: number): readonly PackFile[] {
  const files = FILES_BY_FORMAT.get(format);
  if (files) return files;
  const known = [...FILES_BY_FORMAT.keys()].join(' and ');
  throw new Error(`its format is ${format}, and this version of Hustings reads ${known}`);
}

/** Writes the manifest that vouches for a folder's files. */
export async function sealPack(directory: string, { format, name }: Omit<Manifest, 'files'>): Promise<void> {
  const checksums = await Promise.all(
    filesOf(format).map(async (file) => [file, await checksumOf(join(directory, file))]),
  );
  const manifest: Manifest = { format, name, files: Object.fromEntries(checksums) };
  writeFileSync(join(directory, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** A model folder whose files are whole, and belong together. */
export class Pack {
  readonly name: string;
  /** Changes when any file does. */
  readonly hash: string;
  readonly isAdapted: boolean;

  private constructor(
    readonly directory: string,
    { format, name, files }: Manifest,
  ) {
    const checksums = filesOf(format).map((file) => files[file]);
    this.name = name;
    this.hash = createHash('sha256').update(checksums.join()).digest('hex');
    this.isAdapted = format === PACK_FORMATS.adapted;
  }

  static async open(directory: string): Promise<Pack> {
    try {
      const manifest: Manifest = JSON.parse(readFileSync(join(directory, 'manifest.json'), 'utf8'));
      for (const file of filesOf(manifest.format)) {
        const listed = manifest.files?.[file];
        if (!listed) throw new Error(`its format is ${manifest.format}, but its manifest lists no ${file}`);
        if ((await checksumOf(join(directory, file))) === listed) continue;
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

  get identity(): AnalyzerInfo['model'] {
    const { name, hash } = this;
    return { name, hash, ...(this.isAdapted && { trainedOn: this.json<string[]>('trained-on.json') }) };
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
