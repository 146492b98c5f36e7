import type { ParsedText } from '../src/syntax/conllu.ts';
import type { Token } from '../src/syntax/token.ts';
import { readCorpusFile } from './corpora.ts';

/** GSD comes with no train split, so its dev split is trained on, but for one sentence in this many. */
const GSD_DEV_EVERY = 5;

/** Reads CoNLL-U, and finds each word in its sentence's text. */
export function readConllu(content: string): ParsedText[] {
  return content.split('\n\n').flatMap((block) => {
    const lines = block.split('\n');
    const text = lines.find((line) => line.startsWith('# text = '))?.slice('# text = '.length);
    if (text === undefined) return [];
    const tokens: Token[] = [];
    for (const line of lines.filter((line) => /^\d+\t/.test(line))) {
      const [, form, lemma, pos, , pairs, head, relation] = line.split('\t');
      const start = text.indexOf(form, tokens.at(-1)?.end);
      if (start < 0) throw new Error(`"${form}" is not in its sentence: ${text}`);
      const feats = pairs === '_' ? {} : Object.fromEntries(pairs.split('|').map((pair) => pair.split('=')));
      tokens.push({
        start,
        end: start + form.length,
        form,
        lemma,
        pos,
        feats,
        head: Number(head) - 1,
        relation,
      });
    }
    return [{ text, tokens }];
  });
}

/** Reads a treebank by a name such as `en_ewt.train`. */
export function readTreebank(name: string): ParsedText[] {
  const isOfGsdDev = name === 'ru_gsd.train' || name === 'ru_gsd.dev';
  const sentences = readConllu(readCorpusFile(`treebanks/${isOfGsdDev ? 'ru_gsd.dev' : name}.conllu`));
  if (!isOfGsdDev) return sentences;
  return sentences.filter((_, index) => (index % GSD_DEV_EVERY === 0) === name.endsWith('dev'));
}
