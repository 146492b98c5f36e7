import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { AnalyzerInfo } from '../analyzer/types.ts';
import { checksumOf } from '../checksum.ts';
import { HustingsError, messageOf } from '../errors.ts';

const BASE_FILES = [
  'encoder.onnx',
  'tokenizer.json',
  'common-words.txt',
  'heads.json',
  'calibration.json',
  'parser.onnx',
  'parser.json',
  'gate.json',
] as const;

const CASCADE_FILES = [
  'screen.onnx',
  'screen.json',
  'second.onnx',
  'second-words.bin',
  'second-heads.json',
  'second.json',
] as const;

const ADAPTED_FILES = ['adaptation.json', 'trained-on.json'] as const;

export const PACK_FILES = [...BASE_FILES, ...CASCADE_FILES, ...ADAPTED_FILES] as const;

export type PackFile = (typeof PACK_FILES)[number];

export interface PackKind {
  /** It has a screen and a second reader. */
  isCascade: boolean;
  isAdapted: boolean;
}

/** Format 1 comes first. Each kind has a format of its own, so that a release that would ignore a part refuses it. */
const FORMATS: readonly PackKind[] = [
  { isCascade: false, isAdapted: false },
  { isCascade: false, isAdapted: true },
  { isCascade: true, isAdapted: false },
  { isCascade: true, isAdapted: true },
];

interface Manifest {
  format: number;
  name: string;
  /** SHA-256 of each file. */
  files: Partial<Record<PackFile, string>>;
}

function kindOf(format: number): PackKind {
  const kind = FORMATS[format - 1];
  if (kind) return kind;
  throw new Error(`its format is ${format}, and this version of Hustings reads 1 to ${FORMATS.length}`);
}

export function filesOf({ isCascade, isAdapted }: PackKind): PackFile[] {
  return [...BASE_FILES, ...(isCascade ? CASCADE_FILES : []), ...(isAdapted ? ADAPTED_FILES : [])];
}

/** Writes the manifest that vouches for a folder's files. */
export async function sealPack(directory: string, name: string, kind: PackKind): Promise<void> {
  const format = 1 + FORMATS.findIndex((each) => isDeepStrictEqual(each, kind));
  const checksums = await Promise.all(
    filesOf(kind).map(async (file) => [file, await checksumOf(join(directory, file))]),
  );
  const manifest: Manifest = { format, name, files: Object.fromEntries(checksums) };
  writeFileSync(join(directory, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** A model folder whose files are whole, and belong together. */
export class Pack implements PackKind {
  readonly name: string;
  /** Changes when any file does. */
  readonly hash: string;
  readonly isCascade: boolean;
  readonly isAdapted: boolean;

  private constructor(
    readonly directory: string,
    { format, name, files }: Manifest,
  ) {
    ({ isCascade: this.isCascade, isAdapted: this.isAdapted } = kindOf(format));
    const checksums = filesOf(this).map((file) => files[file]);
    this.name = name;
    this.hash = createHash('sha256').update(checksums.join()).digest('hex');
  }

  static async open(directory: string): Promise<Pack> {
    try {
      const manifest: Manifest = JSON.parse(readFileSync(join(directory, 'manifest.json'), 'utf8'));
      for (const file of filesOf(kindOf(manifest.format))) {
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
