import type { Document } from '../documents/document.ts';
import type { Induction } from '../lexicon/induce.ts';
import type { Unread } from '../lexicon/survey.ts';
import { groupBy } from '../stats/group.ts';
import { Bar } from './progress.ts';
import { printable } from './table.ts';

/** LSA and PMI were measured on about a million words and more, and were weak even there. */
const AMPLE_WORDS = 500_000;

/** Tells standard error how an induction goes and what it left out, and sets the exit status. */
export class InductionProgress {
  #bar = new Bar(false, 'Reading');
  #documents = 0;
  #words = 0;
  #unread: Unread[] = [];

  readonly onReading = (fraction: number): void => this.#bar.update({ fraction });
  readonly onScoring = this.onReading;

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
    this.#bar.stop();
    this.#bar = new Bar(false, 'Scoring');
    [this.#unread, this.#words] = [unread, words];
    const read = `${words.toLocaleString('en')} words in ${documents.toLocaleString('en')} document${documents === 1 ? '' : 's'}`;
    console.error(`Read ${read}. Scoring by ${method} the words seen ${minCount} times or more.`);
    if (missingSeeds.length > 0)
      console.error(`Seeds that are missing or rarer, and not used: ${printable(missingSeeds.join(', '))}.`);
    if (method !== 'network' && words < AMPLE_WORDS)
      console.error(`That is little text for ${method}: check the labels before you use them.`);
  };

  readonly finish = (): void => {
    this.#bar.stop();
    // A lone document's fault is the run's own error.
    if (this.#unread.length === 0 || (this.#documents === 1 && this.#words === 0)) return;
    console.error(`Documents that could not be read, and are left out: ${this.#unread.length}`);
    for (const [code, [first, ...rest]] of groupBy(this.#unread, ({ code }) => code)) {
      const place = first.message.includes(first.document) ? '' : `${first.document}: `;
      console.error(`  ${1 + rest.length} ${code}, first: ${printable(place + first.message)}`);
    }
    process.exitCode = 2;
  };
}
