import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sealPack } from '../../src/neural/pack.ts';

/** Writes some of a pack's JSON files, and then the manifest that vouches for all of them. */
export async function updatePack(directory: string, changes: Record<string, object> = {}): Promise<void> {
  for (const [file, content] of Object.entries(changes)) {
    writeFileSync(join(directory, file), `${JSON.stringify(content, null, 1)}\n`);
  }
  await sealPack(directory, 'hustings-cascade', { isCascade: true, isAdapted: false });
}
