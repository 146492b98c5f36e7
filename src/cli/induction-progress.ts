import progress from 'cli-progress';
import type { Document } from '../documents/document.ts';
import type { Induction } from '../lexicon/induce.ts';
import type { Unread } from '../lexicon/survey.ts';
import { groupBy } from '../stats/group.ts';
import { printable } from './table.ts';

/** A stage shorter than this shows no progress. */
const QUIET_MS = 1000;
/** Off a terminal, progress is a line in a log now and then. */
const LOG_MS = 10_000;
/** LSA and PMI were measured on about a million words and more, and were weak even there. */
const AMPLE_WORDS = 500_000;

/** Tells standard error how an induction goes and what it left out, and sets the exit status. */
export class InductionProgress {
  #bar?: progress.SingleBar;
  #began = performance.now();
  #documents = 0;
  #words = 0;
  #unread: Unread[] = [];

  readonly onReading = (share: number): void => this.#show('Reading', share);
  readonly onScoring = (share: number): void => this.#show('Scoring', share);

  readonly onDocument = ({ name, error }: Document): void => {
    this.#documents++;
    if (error) this.#unread.push({ document: name, ...error });
  };

  readonly onRead = ({
    words,
    documents,
    method,
    minCount,
    missingSeeds,
    unread,
  }: Omit<Induction, 'rows'>): void => {
    this.#stop();
    [this.#unread, this.#words] = [unread, words];
    const read = `${words.toLocaleString('en')} words in ${documents.toLocaleString('en')} document${documents === 1 ? '' : 's'}`;
    console.error(`Read ${read}. Scoring by ${method} the words seen ${minCount} times or more.`);
    if (missingSeeds.length > 0)
      console.error(`Seeds that are missing or rarer, and not used: ${printable(missingSeeds.join(', '))}.`);
    if (method !== 'network' && words < AMPLE_WORDS)
      console.error(`That is little text for ${method}: check the labels before you use them.`);
  };

  readonly finish = (): void => {
    this.#stop();
    // A lone document's fault is the run's own error.
    if (this.#unread.length === 0 || (this.#documents === 1 && this.#words === 0)) return;
    console.error(`Documents that could not be read, and are left out: ${this.#unread.length}`);
    for (const [code, [first, ...rest]] of groupBy(this.#unread, ({ code }) => code)) {
      const place = first.message.includes(first.document) ? '' : `${first.document}: `;
      console.error(`  ${1 + rest.length} ${code}, first: ${printable(place + first.message)}`);
    }
    process.exitCode = 2;
  };

  #show(stage: string, share: number): void {
    if (performance.now() - this.#began < QUIET_MS) return;
    if (!this.#bar) {
      const format = `${stage} {bar} {percentage}%`;
      const options = {
        format,
        clearOnComplete: true,
        noTTYOutput: true,
        notTTYSchedule: LOG_MS,
        linewrap: true,
      };
      this.#bar = new progress.SingleBar({ ...options, barsize: 30 }, progress.Presets.legacy);
      this.#bar.start(1, share);
    }
    this.#bar.update(share);
  }

  #stop(): void {
    this.#bar?.stop();
    [this.#bar, this.#began] = [undefined, performance.now()];
  }
}
