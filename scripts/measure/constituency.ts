import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { buildTree } from '../../src/syntax/constituency.ts';
import type { Token } from '../../src/syntax/token.ts';
import { bottomUp } from '../../src/syntax/tree.ts';
import { foldPhrase } from '../../src/text/words.ts';

/** A leaf has `text`; a group has its children under their roles. */
interface GoldNode {
  [role: string]: GoldNode | string;
}

export interface PhraseScores {
  sentences: number;
  ours: number;
  gold: number;
  shared: number;
  precision: number;
  recall: number;
}

/**
 * Scores our phrases against a gzipped file of gold trees. Those have no offsets and may be
 * discontinuous, so a phrase is its bag of words, marks aside. Single words and the whole sentence
 * would match for free, and are left out.
 */
export async function measureConstituency(
  goldFile: string,
  parse: (text: string) => Promise<Token[]>,
): Promise<PhraseScores> {
  const rows: { text: string; tree: GoldNode }[] = JSON.parse(gunzipSync(readFileSync(goldFile)).toString());
  let [ours, gold, shared] = [0, 0, 0];
  for (const { text, tree } of rows) {
    const tokens = await parse(text);
    const forms = tokens.map((token) => token.form);
    const found = phrasesOf(
      bottomUp(buildTree(tokens)).map((node) => forms.slice(node.first, node.last + 1).join(' ')),
    );
    const wanted = phrasesOf(goldTexts(tree));
    ours += found.size;
    gold += wanted.size;
    shared += [...found].filter((phrase) => wanted.has(phrase)).length;
  }
  return { sentences: rows.length, ours, gold, shared, precision: shared / ours, recall: shared / gold };
}

/** The words under each node, the root's last. */
function goldTexts(node: GoldNode): string[] {
  if (typeof node.text === 'string') return [node.text];
  const below = Object.values(node).flatMap((child) => (typeof child === 'object' ? [goldTexts(child)] : []));
  return [...below.flat(), below.map((texts) => texts.at(-1)).join(' ')];
}

function phrasesOf(textsWithRootLast: string[]): Set<string> {
  const bags = textsWithRootLast.map((text) => foldPhrase(text).split(' ').sort().join(' '));
  return new Set(bags.filter((bag) => bag.includes(' ') && bag !== bags.at(-1)));
}
