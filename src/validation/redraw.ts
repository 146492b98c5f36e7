import { HustingsError } from '../errors.ts';
import { Grouping } from '../results/counted.ts';
import { type RunManifest, readManifest } from '../results/manifest.ts';
import { Design } from './design.ts';
import { decodeStamp } from './plan.ts';
import { type CountedSentence, readSentences, trainingTest } from './population.ts';
import { refuseSheet, type Sheet, someOf } from './sheets.ts';

/** A result file that sheets are checked against. Each grouping of it is read once, and each sample drawn once. */
export class SampledResults {
  readonly manifest?: RunManifest;
  readonly #isTrainedOn: (text: string) => boolean;
  readonly #sentences = new Map<string, Promise<CountedSentence[]>>();
  readonly #designs = new Map<string, Design>();

  constructor(readonly path: string) {
    this.manifest = readManifest(path);
    this.#isTrainedOn = trainingTest(this.manifest);
  }

  sentencesBy(by: readonly string[]): Promise<CountedSentence[]> {
    const name = new Grouping(by).names.join().toLowerCase();
    if (!this.#sentences.has(name)) this.#sentences.set(name, readSentences(this.path, by));
    return this.#sentences.get(name) as Promise<CountedSentence[]>;
  }

  refuseTrainingRows({ path, rows }: Sheet): void {
    const used = rows.filter(({ text }) => text && this.#isTrainedOn(text)).map(({ id }) => id);
    if (used.length > 0)
      refuseSheet(
        path,
        `${used.length} of its rows (${someOf(used, 3)}) were used to adapt the model that made ${this.path}, so they cannot validate it. Draw a new sample from these results.`,
      );
  }

  /** Draws a sheet's sample again. Refuses a sheet that came from other results. */
  async designOf(sheet: Sheet): Promise<Design> {
    this.refuseTrainingRows(sheet);
    const cells = [...new Set(sheet.rows.flatMap((row) => row.stamp ?? []))];
    const [stamp] = cells.map((cell) => decodeStamp(cell, sheet.path));
    if (!stamp)
      refuseSheet(
        sheet.path,
        `it has no "sample" column, so the chances of its rows are unknown. Draw a sheet with "hustings sample", and keep its columns.`,
      );
    if (cells.length > 1)
      refuseSheet(sheet.path, 'it holds rows of several samples. Give each its own file.');
    const name = JSON.stringify(stamp.plan);
    const sentences = await this.sentencesBy(stamp.plan.by).catch((error: unknown) => {
      if (error instanceof HustingsError && error.code === 'invalid_option')
        this.#refuse(sheet, error.message);
      throw error;
    });
    const design = this.#designs.get(name) ?? new Design(sentences, stamp.plan, this.#isTrainedOn);
    if (design.fingerprint !== stamp.fingerprint)
      this.#refuse(
        sheet,
        'Their sentences, verdicts or groups differ. Give the results that it was drawn from, with their manifest beside them.',
      );
    this.#designs.set(name, design);
    return design;
  }

  #refuse(sheet: Sheet, cause: string): never {
    throw new HustingsError(
      'mismatch',
      `${sheet.path} was drawn from other results than ${this.path}. ${cause}`,
    );
  }
}
