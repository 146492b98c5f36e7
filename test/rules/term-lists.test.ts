import { expect, it } from 'vitest';
import { loadCodebook } from '../../src/codebook/load.ts';
import { CodebookIndex } from '../../src/codebook/lookup.ts';
import { TermLists } from '../../src/scorer/term-lists.ts';
import { loadMorphology } from '../../src/text/morphology.ts';
import { splitWords } from '../../src/text/words.ts';

await loadMorphology();
const lists = new TermLists(new CodebookIndex(await loadCodebook()));

it.each([
  ['Ям на дорогах нет, а врачей мало', { roads: [[2], [0]], health: [[6]] }],
  ['О сельском хозяйстве', { agri: [[1, 2], [2]], econ: [[2]] }],
  ['Factories and buses', { ind: [[0]], transport: [[2], [2]] }],
  ['Nothing here', {}],
])('finds the terms of every list, in its order: %s', (text, expected) => {
  const words = splitWords(text);
  const tokens = words.map(({ start, end, folded }) => ({
    start,
    end,
    form: folded,
    lemma: folded,
    pos: 'X',
    feats: {},
    head: -1,
    relation: 'dep',
  }));
  const found = [...lists.findIn(words, tokens)].map(([{ id }, terms]) => [id, terms]);
  expect(Object.fromEntries(found)).toEqual(expected);
});
