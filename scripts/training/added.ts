/** Our own model-labelled additions to the public corpora, which `data/README.md` describes. */
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { Frame, Language, Polarity } from '../../src/labels.ts';
import { memoize } from '../../src/memoize.ts';
import { shippedPath } from '../../src/shipped.ts';
import { type PoliticalRow, readCorpus, shortHash, type TargetRow } from '../corpora.ts';

const POLARITY: Record<string, Polarity> = { '+': 'positive', '0': 'neutral', '-': 'negative' };
const FRAME: Record<string, Frame> = { a: 'assessment', p: 'pledge', d: 'demand' };

interface Labelled {
  text: string;
  doc?: string;
  labels: string;
  targets?: string;
}

const documentsOf = memoize(
  (corpus) =>
    new Map(readCorpus<{ id: string; text: string }>(`raw/${corpus}`).map(({ id, text }) => [id, text])),
);

function readTable<Row>(name: string): Row[] {
  const options = { columns: true, delimiter: '\t', quote: false, relax_column_count_less: true };
  return parse(readFileSync(shippedPath(`data/${name}.tsv`)), options) as Row[];
}

/** Only the labels of real sentences are kept here. The text is looked up in `raw/`. */
function readReal(name: string): Labelled[] {
  type Reference = Record<'corpus' | 'document' | 'start' | 'end' | 'hash' | 'labels', string> &
    Pick<Labelled, 'targets'>;
  return readTable<Reference>(`added/${name}`).map(({ corpus, document, start, end, hash, ...labelled }) => {
    const text = documentsOf(corpus).get(document)?.slice(Number(start), Number(end)) ?? '';
    if (shortHash(text) !== hash)
      throw new Error(`raw/${corpus} does not hold sentence ${hash} of ${document}`);
    return { text, doc: document, ...labelled };
  });
}

function withAspects({ labels = '', ...row }: Labelled): PoliticalRow {
  const found = [...labels.matchAll(/([a-z]+)([-+0])([apd])/g)];
  return {
    ...row,
    aspects: Object.fromEntries(found.map(([, code, polarity]) => [code, POLARITY[polarity]])),
    frames: Object.fromEntries(found.map(([, code, , frame]) => [code, FRAME[frame]])),
  };
}

function topicsOf({ targets }: Labelled): NonNullable<PoliticalRow['topics']> {
  return (targets?.match(/[^|]+/g) ?? []).map((target) => ({
    aspect: target.slice(1),
    label: target[0] === '!' ? 'absent' : POLARITY[target[0]],
  }));
}

export function readAddedAspects(language: Language): PoliticalRow[] {
  return readReal(`${language}.aspects`).map((row) => ({ ...withAspects(row), topics: topicsOf(row) }));
}

export function readAddedLeaflets(language: Language): PoliticalRow[] {
  return readTable<Labelled>(`leaflets/${language}`).map(withAspects);
}

/** Short sentences in groups that differ in a word or two, and in their labels. */
export function readContrasts(language: Language): PoliticalRow[] {
  return readTable<Labelled>(`contrasts/${language}`).map((row) => {
    const topics = topicsOf(row).map((topic) => {
      const start = row.text.indexOf(topic.aspect);
      return start < 0 ? topic : { ...topic, start, end: start + topic.aspect.length };
    });
    return { ...withAspects(row), topics };
  });
}

export function readAddedActors(language: Language): Array<TargetRow & { doc?: string }> {
  return readReal(`${language}.actors`).flatMap(({ text, doc, labels }) =>
    labels.split(' ').map((actor) => {
      const [from, to, polarity] = actor.split(':');
      const [start, end] = [Number(from), Number(to)];
      return { text, doc, aspect: text.slice(start, end), start, end, label: POLARITY[polarity] };
    }),
  );
}
