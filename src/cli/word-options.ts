import { Option } from 'commander';
import { wholeNumber } from './options.ts';

export const threadsOption = (): Option =>
  new Option('--threads <n>', 'the most inference processes to run (default: one a core)').argParser(
    wholeNumber(1, 1024),
  );

export const lemmasOption = (): Option =>
  new Option('--lemmas <table>', 'lines of form, lemma and optionally part of speech, for another language');
