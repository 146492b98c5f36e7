import { expect, test } from 'vitest';
import { scoreParses } from '../../scripts/measure/attachment.ts';
import { readConllu } from '../../scripts/treebanks.ts';
import { toConllu } from '../../src/syntax/conllu.ts';

const WRITTEN = `# text = Roads won't last.
1	Roads	road	NOUN	_	Number=Plur	4	nsubj	_	_
2	wo	will	AUX	_	_	4	aux	_	SpaceAfter=No
3	n't	not	PART	_	Polarity=Neg	4	advmod	_	_
4	last	last	VERB	_	Mood=Ind|VerbForm=Inf	0	root	_	SpaceAfter=No
5	.	.	PUNCT	_	_	4	punct	_	_

`;
const [sentence] = readConllu(WRITTEN);
const shifted = (by: number) =>
  sentence.tokens.map((token) => ({ ...token, start: token.start + by, end: token.end + by }));

test('a sentence is written as it was read, wherever in a text it stands', () => {
  expect(toConllu(sentence)).toBe(WRITTEN);
  expect(toConllu({ ...sentence, tokens: shifted(100) })).toBe(WRITTEN);
});

test('line breaks and tabs in the text do not break the format', () => {
  expect(toConllu({ ...sentence, text: "Roads\nwon't\tlast." })).toBe(WRITTEN);
});

test('emoji and bullets hang on the root, and the heads are numbered around them', () => {
  const [{ tokens }] = readConllu(toConllu({ text: `• ${sentence.text}😡😡`, tokens: shifted(2) }));
  expect(tokens.map(({ form, head }) => `${form}>${tokens[head]?.form ?? ''}`).join(' ')).toBe(
    "•>last Roads>last wo>last n't>last last> .>last 😡😡>last",
  );
});

test('a sentence with no words is not written', () => {
  expect(toConllu({ text: ' ', tokens: [] })).toBe('');
});

test('scores count a wrongly cut word against both sides, and ignore subtypes', () => {
  const [roads, wo, not, last, stop] = sentence.tokens;
  const found = [
    { ...roads, head: 2, relation: 'nsubj:pass' },
    { ...wo, head: 2, end: not.end },
    last,
    { ...stop, head: 2, relation: 'dep' },
  ];
  const { words, UAS, LAS } = scoreParses([{ gold: sentence, found }]);
  expect([words, UAS, LAS]).toEqual([6 / 9, 6 / 9, 4 / 9].map((value) => expect.closeTo(value)));
});
