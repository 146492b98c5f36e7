import { compareOccurrences } from '../results/counted.ts';
import type { Collected, Entry, Mark } from './collect.ts';
import type { Coverage } from './types.ts';

/** A sentence where it stands, with what all its rows say. */
export interface Sentence {
  document: string;
  key: string;
  marks: Mark[];
}

/** In the order of their documents and places, whatever the order of the rows was. */
export function sentencesOf(entries: Entry[]): Sentence[] {
  const compare = (a: Entry, b: Entry): number =>
    compareOccurrences(a, b) || +(a.key > b.key) - +(a.key < b.key);
  const sentences: Sentence[] = [];
  for (const [at, entry] of entries.sort(compare).entries()) {
    const { document, key, mark } = entry;
    const last = sentences[sentences.length - 1];
    if (at === 0 || compare(entries[at - 1], entry) !== 0) sentences.push({ document, key, marks: [mark] });
    else if (mark.standing !== 'mention' || !last.marks.includes(mark)) last.marks = last.marks.concat(mark);
  }
  return sentences;
}

export function isOwn({ marks }: Sentence): boolean {
  return marks.some(({ standing }) => standing !== 'forwarded' && standing !== 'failed');
}

/** The first of each sentence's copies, by its key. */
export function originalsOf(sentences: readonly Sentence[]): Map<string, Sentence> {
  const originals = new Map<string, Sentence>();
  for (const sentence of sentences) if (!originals.has(sentence.key)) originals.set(sentence.key, sentence);
  return originals;
}

export function coverageOf(
  group: Collected,
  all: Sentence[],
  own: Sentence[],
  counted: Sentence[],
): Omit<Coverage, 'undated'> {
  const documents = [...group.documents.values()];
  const marks = counted.flatMap((sentence) => sentence.marks);
  const failed = count(all, (sentence) => sentence.marks.every(is('failed')));
  return {
    documents: documents.length,
    unread: count(documents, ({ isScored }) => !isScored),
    partlyRead: count(documents, ({ isScored, faults }) => isScored && faults !== undefined),
    sentences: all.length,
    copies: own.length - counted.length,
    forwarded: all.length - own.length - failed,
    failed,
    absent: count(counted, (sentence) => sentence.marks.every(is('absent'))),
    quoted: count(marks, is('quoted')),
    ambiguous: count(marks, is('ambiguous')),
  };
}

function is(standing: Mark['standing']): (mark: Mark) => boolean {
  return (mark) => mark.standing === standing;
}

function count<T>(items: readonly T[], passes: (item: T) => boolean): number {
  return items.reduce((total, item) => total + Number(passes(item)), 0);
}
