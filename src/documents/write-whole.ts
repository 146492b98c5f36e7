import { createHash } from 'node:crypto';
import { createWriteStream, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { refuseOption } from '../errors.ts';

export type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

/** Writes a file through to the disk, and gives its SHA-256. */
export async function writeFlushed(path: string, chunks: Chunks): Promise<string> {
  const hash = createHash('sha256');
  async function* hashed(): AsyncGenerator<string | Uint8Array> {
    for await (const chunk of chunks) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(hashed(), createWriteStream(path, { flush: true }));
  return hash.digest('hex');
}

/** The file appears only when it is whole. */
export async function writeWhole(path: string, chunks: Chunks): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  const discard = (): void => rmSync(partial, { force: true });
  process.once('exit', discard);
  try {
    await writeFlushed(partial, chunks);
    renameSync(partial, path);
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/** Refuses a path that cannot be written, and unless `mayReplace`, one that is taken. */
export function checkWritable(path: string, mayReplace?: boolean): void {
  if (!existsSync(dirname(path))) refuseOption(`Cannot write ${path}: there is no folder ${dirname(path)}.`);
  if (!existsSync(path)) return;
  if (!statSync(path).isFile()) refuseOption(`Cannot write ${path}: it is not a plain file.`);
  if (!mayReplace) refuseOption(`${path} already exists. Choose another name, or replace it with --force.`);
}
