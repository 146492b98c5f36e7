import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toBrackets } from '../../src/syntax/brackets.ts';
import { buildTree } from '../../src/syntax/constituency.ts';
import type { Token } from '../../src/syntax/token.ts';
import { bottomUp } from '../../src/syntax/tree.ts';
import { anySentence, generated, handParse } from './hand-parse.ts';

function leavesOf(tokens: Token[]): number[] {
  return bottomUp(buildTree(tokens)).flatMap((node) => (node.kind === 'word' ? [node.head] : []));
}

describe('buildTree', () => {
  it.each([
    [
      'the members of a clause',
      'Мэр/NOUN/nsubj>дал дал/VERB/root нам/PRON/iobj>дал новую/ADJ/amod>школу школу/NOUN/obj>дал ./PUNCT/punct>дал',
      '(sentence:clause (subject Мэр) (predicate дал) (indirect-object нам) (object:phrase (attribute новую) (head школу)) (punctuation .))',
    ],
    [
      'a nominal predicate',
      'It/PRON/nsubj>mess is/AUX/cop>mess a/DET/det>mess mess/NOUN/root',
      '(sentence:clause (subject It) (auxiliary is) (predicate:phrase (attribute a) (head mess)))',
    ],
    [
      'nouns that share a preposition',
      'Live/VERB/root in/ADP/case>towns towns/NOUN/obl>Live and/CCONJ/cc>farms farms/NOUN/conj>towns',
      '(sentence:clause (predicate Live) (adverbial:phrase (preposition in) (head:coordination (part towns) (conjunction and) (part farms))))',
    ],
    [
      'predicates that share a subject',
      'We/PRON/nsubj>build build/VERB/root and/CCONJ/cc>mend mend/VERB/conj>build',
      '(sentence:clause (subject We) (predicate:coordination (part:clause (predicate build)) (conjunction and) (part:clause (predicate mend))))',
    ],
    [
      'a compound sentence',
      'We/PRON/nsubj>pay pay/VERB/root ,/PUNCT/punct>sit but/CCONJ/cc>sit they/PRON/nsubj>sit sit/VERB/conj>pay',
      '(sentence:compound (part:clause (subject We) (predicate pay)) (punctuation ,) (conjunction but) (part:clause (subject they) (predicate sit)))',
    ],
    [
      'a subordinate clause',
      'If/SCONJ/mark>win we/PRON/nsubj>win win/VERB/advcl>fall taxes/NOUN/nsubj>fall fall/VERB/root',
      '(sentence:complex (subordinate:clause (conjunction If) (subject we) (predicate win)) (main:clause (subject taxes) (predicate fall)))',
    ],
    [
      'a slogan',
      'Достойные/ADJ/amod>пенсии пенсии/NOUN/root !/PUNCT/punct>пенсии',
      '(sentence:clause (subject:phrase (attribute Достойные) (head пенсии)) (punctuation !))',
    ],
    [
      'crossing arcs',
      'Плохие/ADJ/amod>дороги строят/VERB/root дороги/NOUN/obj>строят сейчас/ADV/advmod>строят',
      '(sentence:clause (attribute Плохие) (predicate строят) (object дороги) (adverbial сейчас))',
    ],
    [
      'brackets alone',
      '(/PUNCT/root )/PUNCT/punct>(',
      '(sentence:compound (punctuation -LRB-) (punctuation -RRB-))',
    ],
  ])('shows %s', (_name, notation, brackets) => {
    expect(toBrackets(buildTree(handParse(notation)))).toBe(brackets);
  });

  it('has the words as its leaves, each once and in order, whatever the heads', () => {
    fc.assert(
      fc.property(anySentence, (tokens) => {
        expect(leavesOf(tokens)).toEqual([...tokens.keys()]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each(['nmod', 'conj', 'advcl'])('builds a chain of 5,000 words joined by %s', (relation) => {
    const tokens = generated(5000, (index) => ({ head: index - 1, relation, pos: 'VERB' }));
    expect(leavesOf(tokens)).toEqual([...tokens.keys()]);
  });
});
