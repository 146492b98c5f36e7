import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../documents/write-whole.ts';
import { HustingsError } from '../errors.ts';
import { Journal } from './journal.ts';
import { differenceBetween, type Plan } from './plan.ts';

const PLAN = 'plan.json';
const OURS = /^(?:plan\.json|scores\.|rows\.)/;

export function checkpointPathOf(out: string): string {
  return `${out}.partial`;
}

/**
 * The folder in which a run keeps its plan, its journal and its unfinished rows. Each attempt writes files of its
 * own, so it needs no lock: of two at once, the later one finishes, and the other fails.
 */
export class Checkpoint {
  /** Outcomes that earlier attempts left. */
  recalled = 0;
  readonly journal: Journal;
  readonly #files: FileHandle[];

  private constructor(
    /** Where this attempt writes the result file. */
    readonly rowsPath: string,
    scores: FileHandle,
  ) {
    this.#files = [scores];
    this.journal = new Journal(scores);
  }

  /** Goes on from an earlier attempt at the same plan. One at another plan is refused, unless `force` drops it. */
  static async open(out: string, plan: Plan, force?: boolean): Promise<Checkpoint> {
    const folder = checkpointPathOf(out);
    mkdirSync(folder, { recursive: true });
    const names = readdirSync(folder);
    const before = readPlan(folder);
    // Another release's scores are of no use, and the model, rules and codebook that it shipped may be gone.
    const isUpgraded = before?.versions && before.versions.hustings !== plan.versions.hustings;
    const { model, rules, codebook } = plan;
    const change =
      names.includes(PLAN) &&
      differenceBetween(isUpgraded ? { ...before, model, rules, codebook } : before, plan);
    if (change && !force) {
      const advice = 'Put that back to go on, or start again with --force.';
      throw new HustingsError(
        'mismatch',
        `Cannot resume the unfinished run in ${folder}: ${change}. ${advice}`,
      );
    }
    const earlier = names.filter((name) => name.startsWith('scores.') && before && !isUpgraded && !change);
    for (const name of names)
      if (OURS.test(name) && !earlier.includes(name) && name !== PLAN) rmSync(join(folder, name));
    await writeWhole(join(folder, PLAN), [JSON.stringify(plan)]);

    const attempt = randomUUID();
    const scores = await open(join(folder, `scores.${attempt}.jsonl`), 'ax+');
    const checkpoint = new Checkpoint(join(folder, `rows.${attempt}`), scores);
    for (const name of earlier) {
      const file = await open(join(folder, name));
      checkpoint.#files.push(file);
      checkpoint.recalled += await checkpoint.journal.recall(file);
    }
    return checkpoint;
  }

  /** Keeps what a later attempt needs, and frees the rest of the space. */
  async close(): Promise<void> {
    this.journal.stop();
    await Promise.all(this.#files.map((file) => file.close()));
    rmSync(this.rowsPath, { force: true });
  }
}

function readPlan(folder: string): Plan | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, PLAN), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Removes nothing that a run did not make. */
export function removeCheckpoint(out: string): void {
  const folder = checkpointPathOf(out);
  try {
    for (const name of readdirSync(folder)) if (OURS.test(name)) rmSync(join(folder, name));
    rmdirSync(folder);
  } catch (error) {
    if (!['ENOENT', 'ENOTEMPTY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}
