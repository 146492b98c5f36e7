import { commonWords } from '../../../shipped.ts';
import { isRussian, loadMorphology, readingsOf } from '../../../text/morphology.ts';
import { fold } from '../../../text/words.ts';

const WORD = /\p{L}+(?:-\p{L}+)*/gu;
const HEAD = /(?<!\p{L})(\p{L}+)-$/u;
const TAIL = /^\p{L}+/u;
/** Forms that take a hyphen before any word. */
const PREFIX = /^(?:self|non|anti|all|low|вице|экс|.{3,}(?:но|ко))$/;
/** A dash or a slash that touches its word had no space on its other side either. */
const CLOSED_END = /[^\s-](?:-{1,2}|[–—])$|\w\/$/;
const CLOSED_START = /^—\p{L}/u;

let englishWords: Set<string> | undefined;

/**
 * Gives what a line becomes when the next is joined to it. A hyphen at its end is dropped if it only broke a
 * word: by the document's own spelling where it has the word again, and else by a dictionary.
 */
export async function unwrapperOf(lines: readonly string[]): Promise<(line: string, next: string) => string> {
  const counts = new Map<string, number>();
  const breaks: string[][] = [];
  for (const [at, line] of lines.entries()) {
    const halves = halvesOf(line, lines[at + 1] ?? '');
    if (halves) breaks.push(halves);
    const words = line.match(WORD) ?? [];
    for (const word of words.slice(lines[at - 1]?.endsWith('-') ? 1 : 0, halves ? -1 : undefined)) {
      const parts = word.split('-').map(fold);
      const pairs = parts.slice(1).map((part, before) => `${parts[before]}-${part}`);
      for (const key of [...parts, ...pairs]) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  if (breaks.some(([head]) => isRussian(head))) await loadMorphology();

  const countOf = (word: string): number => counts.get(word) ?? 0;
  const isWord = (word: string): boolean => countOf(word) > 0 || isListed(word);
  const areWords = (head: string, tail: string): boolean => head.length > 2 && isWord(head) && isWord(tail);
  const broken = breaks.filter(([head, tail]) => isWord(head + tail) && !areWords(head, tail));
  const breaksWords = broken.length > breaks.length / 5;

  function isReal(head: string, tail: string): boolean {
    const [whole, hyphened] = [countOf(head + tail), countOf(`${head}-${tail}`)];
    if (whole !== hyphened) return hyphened > whole;
    if (isListed(`${head}-${tail}`)) return true;
    if (isListed(head + tail)) return !breaksWords && breaks.length > 2 && areWords(head, tail);
    if (!breaksWords && breaks.length > 2) return true;
    // A short half is in a dictionary by chance, and the first half of «научно-технический» need not be there.
    const standsAlone = (half: string): boolean =>
      half.length > 3 ? isWord(half) : half.length > 2 && countOf(half) > 0;
    return (standsAlone(head) || PREFIX.test(head)) && standsAlone(tail);
  }

  return (line, next) => {
    if (line.endsWith('\u00AD')) return line.slice(0, -1);
    const halves = halvesOf(line, next);
    if (!halves) return CLOSED_END.test(line) || CLOSED_START.test(next) ? line : `${line} `;
    // "pre- and post-war", «теле- и радиовещание».
    if (/^(?:and|or|и|или)$/.test(halves[1]) && !isWord(halves.join(''))) return `${line} `;
    const isName = /\p{Ll}-$/u.test(line) && /^\p{Lu}/u.test(next);
    return isName || isReal(halves[0], halves[1]) ? line : line.slice(0, -1);
  };
}

function halvesOf(line: string, next: string): string[] | undefined {
  const [head, tail] = [HEAD.exec(line)?.[1], TAIL.exec(next)?.[0]];
  return head && tail ? [fold(head), fold(tail)] : undefined;
}

function isListed(word: string): boolean {
  if (isRussian(word)) return readingsOf(word).length > 0;
  englishWords ??= new Set(commonWords().filter((common) => /^[a-z]+$/.test(common)));
  return englishWords.has(word);
}
