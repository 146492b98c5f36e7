import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, resolve, sep } from 'node:path';
import { HustingsError } from '../errors.ts';
import { manifestPathOf } from '../results/manifest.ts';
import type { InputFile } from './document.ts';
import { reasonOf, STANDARD_INPUT } from './text.ts';

/** Absolute paths of files or folders, each with the reason to leave it out. */
type Ignore = ReadonlyMap<string, string>;

const CLUTTER: Array<[RegExp, string]> = [
  [/^\./, 'hidden'],
  [/^(?:thumbs\.db|desktop\.ini|__macosx)$/i, "the operating system's own"],
  [/^~\$/, "an office program's lock file"],
  [/\.manifest\.json$/, 'the manifest of a Hustings run'],
  [/\.partial$/, 'unfinished output'],
];

/** The files that `paths` name, hold or match: each once, in an order that is the same on any machine. */
export async function listFiles(
  paths: readonly string[],
  { ignore = new Map() }: { ignore?: Ignore } = {},
): Promise<InputFile[]> {
  const reasons = new Map<string, string>();
  for (const [path, reason] of ignore) reasons.set(await identityOf(path), reason);
  const byPath = new Map<string, InputFile>();
  for (const path of paths) {
    for (const file of await filesOf(path, paths.length === 1, reasons)) {
      const key = resolve(file.path);
      const known = byPath.get(key);
      if (!known || (known.found && !file.found)) byPath.set(key, file);
    }
  }
  const names = new Map<string, string>();
  for (const file of byPath.values()) {
    if (file.ignored) continue;
    const identity = await identityOf(file.path);
    if (names.has(identity)) file.ignored = `the same file as ${names.get(identity)}`;
    else names.set(identity, file.name);
  }
  return [...byPath.values()];
}

async function filesOf(path: string, isAlone: boolean, ignore: Ignore): Promise<InputFile[]> {
  if (path === STANDARD_INPUT) return [{ path, name: '', bytes: 0 }];
  const stats = await stat(path).catch(() => undefined);
  const isGlob = !stats && /[*?[{]/.test(path);
  if (!isGlob && !stats?.isDirectory())
    return [{ path, name: path, bytes: stats?.isFile() ? stats.size : 0 }];

  const walk = new Walk(ignore);
  if (isGlob) await walk.glob(path);
  else await walk.folder(path, isAlone ? '' : path.replaceAll(sep, '/').replace(/\/*$/, '/'));
  if (walk.files.some(({ ignored }) => !ignored)) return walk.files;
  throw new HustingsError('invalid_file', `${path} ${isGlob ? 'matches' : 'holds'} no files to read.`);
}

class Walk {
  readonly files: InputFile[] = [];
  readonly #entered = new Set<string>();

  constructor(readonly ignore: Ignore) {}

  async glob(pattern: string): Promise<void> {
    const { glob } = await import('tinyglobby');
    const options = { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(pattern) };
    for (const match of sorted(await glob(pattern.replaceAll(sep, '/'), options), (name) => name)) {
      const path = match.replace(/\/$/, '');
      await this.#entry(path, path, this.#reasonAbove(await identityOf(path)));
    }
  }

  async folder(path: string, prefix: string): Promise<void> {
    const identity = await identityOf(path);
    if (this.#entered.has(identity)) return;
    this.#entered.add(identity);
    const entries = await readdir(path, 'buffer').catch((error) => {
      this.files.push({ path, name: prefix || path, bytes: 0, fault: reasonOf(error) });
      return [];
    });
    for (const entry of sorted(entries, writtenName)) {
      const [child, name] = [`${path.replace(/\/$/, '')}/`, prefix].map(
        (start) => start + writtenName(entry),
      );
      if (isUtf8(entry)) await this.#entry(child, name);
      else this.files.push({ path: child, name, bytes: 0, fault: 'its name is not in UTF-8; rename it' });
    }
  }

  async #entry(path: string, name: string, inherited?: string): Promise<void> {
    const stats = await stat(path).catch(() => undefined);
    let ignored = inherited ?? this.ignore.get(await identityOf(path)) ?? clutterOf(path);
    if (stats?.isDirectory() && !ignored) return this.folder(path, `${name}/`);
    // Opening a pipe that nobody writes to would wait for ever.
    if (stats && !stats.isFile()) ignored ??= 'not a regular file';
    const bytes = stats?.isFile() ? stats.size : 0;
    this.files.push({ path, name, bytes, found: true, ...(ignored && { ignored }) });
  }

  /** A glob reaches into folders that a walk would not have entered. */
  #reasonAbove(path: string): string | undefined {
    const folder = dirname(path);
    if (folder === path) return undefined;
    if (folder.endsWith('.partial')) return clutterOf(folder);
    return this.ignore.get(folder) ?? this.#reasonAbove(folder);
  }
}

function clutterOf(path: string): string | undefined {
  const reason = CLUTTER.find(([pattern]) => pattern.test(basename(path)))?.[1];
  return reason ?? (existsSync(manifestPathOf(path)) ? 'the results of a Hustings run' : undefined);
}

/** An archive from Windows may unpack into names that are not UTF-8. Escaped, they stay distinct. */
function writtenName(name: Buffer): string {
  if (isUtf8(name)) return name.toString();
  return name.toString('latin1').replace(/[^ -~]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}

/** By code units of the composed form, as macOS stores names decomposed. */
function sorted<Item>(items: Item[], nameOf: (item: Item) => string): Item[] {
  const keyed = items.map((item) => ({ item, key: `${nameOf(item).normalize()}\0${nameOf(item)}` }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

function identityOf(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}
