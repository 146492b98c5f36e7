import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksumOf, PACK_FILES, PACK_FORMAT } from '../../src/neural/pack.ts';

/** Writes some of a pack's JSON files, and then the manifest that vouches for all of them. */
export async function updatePack(directory: string, changes: Record<string, object> = {}): Promise<void> {
  for (const [file, content] of Object.entries(changes)) {
    writeFileSync(join(directory, file), `${JSON.stringify(content, null, 1)}\n`);
  }
  const checksums = await Promise.all(
    PACK_FILES.map(async (file) => [file, await checksumOf(join(directory, file))]),
  );
  const manifest = { format: PACK_FORMAT, name: 'hustings-minilm', files: Object.fromEntries(checksums) };
  writeFileSync(join(directory, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
