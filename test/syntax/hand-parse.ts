import fc from 'fast-check';
import type { Token } from '../../src/syntax/token.ts';
import { fold } from '../../src/text/words.ts';

const TOKEN = /^(.+?)(?:=(.+?))?\/([A-Z]+)\/([a-z:]+)(?:>(.+?))?(?:\/(.+))?$/;

/**
 * Tokens from `form=lemma/POS/relation>head/Feat=Value,Feat=Value`, separated by spaces. The head is
 * the nearest word of that form. The lemma, the features and the root's head may be left out.
 */
export function handParse(notation: string): Token[] {
  const rows = notation
    .trim()
    .split(/\s+/)
    .map((item) => TOKEN.exec(item) ?? fail(item));
  let start = 0;
  return rows.map(([, form, lemma = form, pos, relation, headForm, feats], index) => {
    const heads = [...rows.keys()].filter((at) => at !== index && rows[at][1] === headForm);
    const [head = headForm ? fail(headForm) : -1] = heads.sort(
      (a, b) => Math.abs(a - index) - Math.abs(b - index),
    );
    const span = { start, end: start + form.length };
    start = span.end + 1;
    const features = Object.fromEntries(feats?.split(',').map((pair) => pair.split('=')) ?? []);
    return { ...span, form, lemma: fold(lemma), pos, relation, head, feats: features };
  });
}

function fail(item: string): never {
  throw new Error(`Cannot read "${item}" in a hand-built parse.`);
}

/** A sentence of `length` tokens, each filled in by its index. */
export function generated(length: number, token: (index: number) => Partial<Token>): Token[] {
  return Array.from({ length }, (_, index) => {
    const { form = 'thing', ...rest } = token(index);
    const span = { start: index * 12, end: index * 12 + form.length };
    return { ...span, form, lemma: form, pos: 'NOUN', feats: {}, head: -1, relation: 'root', ...rest };
  });
}

const RELATIONS =
  'root nsubj obj obl amod nmod case cc conj mark advcl ccomp xcomp aux cop advmod parataxis dep';

/** Any heads at all: crossing arcs, cycles, several roots or none. */
export const anySentence: fc.Arbitrary<Token[]> = fc
  .array(
    fc.record({
      form: fc.constantFrom(...'not no but we will must good bad tax rise cut than road ? -'.split(' ')),
      pos: fc.constantFrom('NOUN', 'VERB', 'ADJ', 'PUNCT', 'PROPN'),
      relation: fc.constantFrom(...RELATIONS.split(' ')),
      head: fc.nat(99),
    }),
    { maxLength: 30, size: 'max' },
  )
  .map((rows) =>
    generated(rows.length, (at) => ({ ...rows[at], head: (rows[at].head % (rows.length + 1)) - 1 })),
  );
