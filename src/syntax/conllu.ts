import type { Token } from './token.ts';

export interface ParsedText {
  text: string;
  tokens: readonly Token[];
}

const BETWEEN_TOKENS = /[^\s\p{Cc}\u200B\uFEFF]+/gu;
const WHITESPACE = /[\s\p{Cc}]+/gu;

/**
 * The tokens and, hung on the root, the emoji and bullets that the parser never sees: CoNLL-U leaves out
 * nothing of a text. Offsets count from the start of the sentence.
 */
export function withDecorations({ text, tokens }: ParsedText): Token[] {
  if (tokens.length === 0) return [];
  const origin = tokens[0].start - text.indexOf(tokens[0].form);
  const root = tokens.findIndex(({ head }) => head < 0);
  const all: Token[] = [];
  const addDecorations = (until: number): void => {
    const from = all.at(-1)?.end ?? 0;
    for (const { 0: form, index } of text.slice(from, until).matchAll(BETWEEN_TOKENS)) {
      const [start, end] = [from + index, from + index + form.length];
      all.push({ start, end, form, lemma: form, pos: 'SYM', feats: {}, head: root, relation: 'discourse' });
    }
  };
  const places = tokens.map((token) => {
    addDecorations(token.start - origin);
    return all.push({ ...token, start: token.start - origin, end: token.end - origin }) - 1;
  });
  addDecorations(text.length);
  return all.map((token) => ({ ...token, head: places[token.head] ?? -1 }));
}

/** A sentence in CoNLL-U, with the empty line that ends it; nothing if it has no words. */
export function toConllu(sentence: ParsedText): string {
  const tokens = withDecorations(sentence);
  if (tokens.length === 0) return '';
  const lines = tokens.map(({ end, form, lemma, pos, feats, head, relation }, index) => {
    const misc = tokens[index + 1]?.start === end ? 'SpaceAfter=No' : '_';
    return [
      index + 1,
      oneLine(form),
      oneLine(lemma),
      pos,
      '_',
      featsOf(feats),
      head + 1,
      relation,
      '_',
      misc,
    ];
  });
  return `# text = ${oneLine(sentence.text)}\n${lines.map((line) => `${line.join('\t')}\n`).join('')}\n`;
}

function oneLine(text: string): string {
  return text.replace(WHITESPACE, ' ').trim();
}

function featsOf(feats: Token['feats']): string {
  const names = Object.keys(feats).sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return names.map((name) => `${name}=${feats[name]}`).join('|') || '_';
}
