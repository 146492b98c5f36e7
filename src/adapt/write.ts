import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFlushed } from '../documents/write-whole.ts';
import { refuseOption } from '../errors.ts';
import { filesOf, PACK_FILES, type Pack, sealPack } from '../neural/pack.ts';
import type { AdaptationFile } from './adaptation.ts';
import { cardOf } from './card.ts';
import type { PartReport } from './types.ts';

const CARD = 'README.md';
const OWN_FILES: readonly string[] = [...PACK_FILES, 'manifest.json', CARD, '.DS_Store'];

/** Even `force` replaces only an adapted pack, so that a slip cannot delete a folder of other things. */
export function checkFolder(out: string, force?: boolean): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) refuseOption(`Cannot write the pack to ${out}: it is not a folder.`);
  const files = readdirSync(out);
  if (files.length === 0) return;
  if (!files.includes('adaptation.json') || files.some((file) => !OWN_FILES.includes(file)))
    refuseOption(
      `${out} already exists, and holds something other than an adapted pack. Choose another folder.`,
    );
  if (!force) refuseOption(`${out} already exists. Choose another name, or replace it with --force.`);
}

export interface Learned {
  adaptation: AdaptationFile;
  trainedOn: string[];
  parts: PartReport[];
}

/** Writes a copy of `base` with what was learned. The folder appears only when it is whole. */
export async function writePack(base: Pack, learned: Learned, out: string, force?: boolean): Promise<void> {
  const folder = existsSync(out) ? realpathSync(out) : resolve(out);
  const [partial, replaced] = ['new', 'old'].map((age) => `${folder}.${process.pid}.${age}.partial`);
  const discard = (): void => rmSync(partial, { recursive: true, force: true });
  process.once('exit', discard);
  try {
    mkdirSync(partial, { recursive: true });
    const { isCascade } = base;
    const kept = filesOf({ isCascade, isAdapted: false });
    const baseCard = join(base.directory, CARD);
    const files = {
      ...Object.fromEntries(kept.map((file) => [file, [readFileSync(base.path(file))]])),
      'adaptation.json': [JSON.stringify(learned.adaptation)],
      'trained-on.json': [JSON.stringify(learned.trainedOn)],
      [CARD]: [cardOf(base, learned, existsSync(baseCard) ? readFileSync(baseCard, 'utf8') : '')],
    };
    for (const [file, chunks] of Object.entries(files)) await writeFlushed(join(partial, file), chunks);
    await sealPack(partial, base.isAdapted ? base.name : `${base.name}-adapted`, {
      isCascade,
      isAdapted: true,
    });
    checkFolder(out, force);
    if (existsSync(folder)) renameSync(folder, replaced);
    renameSync(partial, folder);
    rmSync(replaced, { recursive: true, force: true });
  } finally {
    process.off('exit', discard);
    discard();
  }
}
