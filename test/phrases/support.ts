import { classifyPhrases } from '../../src/index.ts';
import { collect } from '../support/index.ts';

export const LEXICON =
  'word,label\ngood,positive\nhope,positive\nbad,negative\nproblem,negative\nlack,negative\n';

export const CROATIAN = {
  lexicon: 'word,label\ndobar,positive\nloš,negative\nlos,positive\nproblem,negative\n',
  lemmas: 'dobra\tdobar\tADJ\nloša\tloš\tADJ\nproblema\tproblem\tNOUN\ncesta\tcesta\tNOUN\n',
};

const THINGS = ['road', 'school', 'plan', 'law', 'park', 'bus'];

/** Twelve positive phrases and six negative ones. */
export const LABELLED = THINGS.flatMap((thing) => [
  { text: `a good ${thing}`, label: 'positive' },
  { text: `not a bad ${thing}`, label: 'positive' },
  { text: `a bad ${thing}`, label: 'negative' },
]);

export const classify = (source, options = {}) =>
  collect(classifyPhrases(source, { threads: 1, ...options }));
export const scoresOf = async (source, options) =>
  (await classify(source, options)).map(({ score }) => score);
export const labelsOf = async (source, options) =>
  (await classify(source, options)).map(({ label }) => label);
