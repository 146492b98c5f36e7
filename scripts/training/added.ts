import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { Frame, Language, Polarity } from '../../src/labels.ts';
import { shippedPath } from '../../src/shipped.ts';
import { type PoliticalRow, readCorpus, shortHash } from '../corpora.ts';

const POLARITY: Record<string, Polarity> = { '+': 'positive', '0': 'neutral', '-': 'negative' };
const FRAME: Record<string, Frame> = { a: 'assessment', p: 'pledge', d: 'demand' };

type Added = Record<'corpus' | 'document' | 'start' | 'end' | 'hash' | 'labels', string>;

/** Our own model-labelled sentences of `raw/`. The labels are kept here, and the text is looked up. */
export function readAddedRows(language: Language): PoliticalRow[] {
  const file = readFileSync(shippedPath(`data/added/${language}.tsv`));
  const added: Added[] = parse(file, { columns: true, delimiter: '\t', quote: false });
  const documents = new Map(
    [...new Set(added.map((row) => row.corpus))].flatMap((corpus) =>
      readCorpus<{ id: string; text: string }>(`raw/${corpus}`).map(({ id, text }) => [
        `${corpus} ${id}`,
        text,
      ]),
    ),
  );
  return added.map(({ corpus, document, start, end, hash, labels }) => {
    const text = documents.get(`${corpus} ${document}`)?.slice(Number(start), Number(end)) ?? '';
    if (shortHash(text) !== hash)
      throw new Error(`raw/${corpus} does not hold sentence ${hash} of ${document}`);
    const found = [...labels.matchAll(/([a-z]+)([-+0])([apd])/g)];
    return {
      text,
      doc: document,
      aspects: Object.fromEntries(found.map(([, code, polarity]) => [code, POLARITY[polarity]])),
      frames: Object.fromEntries(found.map(([, code, , frame]) => [code, FRAME[frame]])),
    };
  });
}
