/** The files that the steps hand on, in the folder that each is given as its argument. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TermSearch } from '../../src/analyzer/types.ts';
import type { Dispute } from '../../src/gate/gate.ts';
import type { Polarity } from '../../src/labels.ts';
import type { Fold } from '../../src/learn/folds.ts';

export interface Example {
  text: string;
  /** As the networks read it. */
  name: string;
  label: Polarity;
}

export type NetworkName = 'explicit' | 'ian' | 'task' | 'two-stage';

interface Files {
  /** The pairs with their codebook ids, and the explicit targets of the first stage. */
  sample: { pairs: Array<Example & { aspect: string }>; folds: Fold[]; targets: Example[] };
  /** The rules' answer on each pair, with and without the seven added rules. */
  rules: Record<'all' | 'base', Record<TermSearch, Array<Dispute['judgement']>>>;
  /** A network's probabilities and last layer on each pair that a fold tests. */
  [fold: `${NetworkName}.${number}`]: Array<{ polarity: number[]; features: number[] }>;
}

const pathOf = (name: string): string => join(process.argv[2], `${name}.json`);

export function read<Name extends keyof Files>(name: Name): Files[Name] {
  return JSON.parse(readFileSync(pathOf(name), 'utf8'));
}

export function write<Name extends keyof Files>(name: Name, content: Files[Name]): void {
  writeFileSync(pathOf(name), JSON.stringify(content));
}
