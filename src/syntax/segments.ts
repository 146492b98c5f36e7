import type { Language } from '../labels.ts';
import { memoize } from '../memoize.ts';
import { readShippedYaml } from '../shipped.ts';
import type { WordRange } from '../text/phrase.ts';
import { fold, type Span, type Word } from '../text/words.ts';

/** A token before it is parsed. It has some words or a part of one: "don't" is "do" and "n't". */
export interface Segment extends Span, WordRange, Pick<Word, 'spaced'> {
  /** Its folded spelling, or `HIDDEN`. */
  key: string;
}

/** The key of a hidden name. Private use: no word is spelled so, and no pattern takes it in. */
export const HIDDEN = '\uE000';

const PATTERNS_OF_ANY_LANGUAGE = [
  // Links, addresses, file names, handles and hashtags.
  String.raw`(?:https?://|www\.|mailto:)[^\s"<>${HIDDEN}]*[\p{L}\d/]`,
  String.raw`\w[\w.+-]*@\w+(?:[.-]\w+)*`,
  String.raw`\w[\w.-]*\.(?:com|org|net|gov|edu|ru|docx?|xlsx?|pdf|html?|jpg)`,
  String.raw`(?<![\p{L}\d])(?:@[a-z_]\w*(?:-\w+)*|#\p{L}[\p{L}\d_]*)`,
  // The character references that scraping leaves behind.
  String.raw`(?:&(?:#\d+|quot|amp|lt|gt);)+`,
  // Smileys, and runs of marks. The brackets of "(a (b))" are not a run.
  String.raw`[:;=]-?(?:\)+|\(+(?= |$)|[dp](?= |$))`,
  String.raw`\)(?<!\(.*)\)+|\({2,}(?!.*\))`,
  String.raw`[!?][!?.]+|\.[!?]+|''|[-=+*_~]{2,}|<{2,}|>{2,}`,
];
const NUMBER = String.raw`\d+(?:[.,:]\d+)+|\d+/\d+/\d+`;
const END_OF_WORD = String.raw`(?!(?<=[\p{L}\p{N}])[\p{L}\p{N}]|(?<=\.)\.)`;

const patternOf = memoize((language) => {
  const own = readShippedYaml<{ tokens: string[]; abbreviations: string }>(`rules/${language}/syntax.yaml`);
  const { leading, trailing } = readShippedYaml<Record<string, string>>(
    `rules/${language}/abbreviations.yaml`,
  );
  const abbreviation = `(?:${[own.abbreviations, leading, trailing].join(' ').split(/\s+/).join('|')})`;
  const tokens = own.tokens.map((pattern) => pattern.replace('{abbreviation}', abbreviation));
  return new RegExp(`(?:${[...PATTERNS_OF_ANY_LANGUAGE, ...tokens, NUMBER].join('|')})${END_OF_WORD}`, 'uy');
});

/** Cuts a sentence into tokens. Each `hidden` run is one token, and the others do not depend on its words. */
export function segment(
  text: string,
  language: Language,
  words: readonly Word[],
  hidden: readonly WordRange[] = [],
): Segment[] {
  const units = unitsOf(words, hidden);
  let line = '';
  const offsets = units.map((unit, index) => {
    if (index > 0 && unit.start > units[index - 1].end) line += ' ';
    line += unit.key;
    return line.length - unit.key.length;
  });

  const pattern = patternOf(language);
  const segments: Segment[] = [];
  for (let index = 0; index < units.length; ) {
    pattern.lastIndex = offsets[index];
    const match = pattern.exec(line);
    const covered = [units[index++]];
    while (match && offsets[index] < pattern.lastIndex) covered.push(units[index++]);
    const [stem, tail] = match?.slice(1).filter(Boolean) ?? [];
    segments.push(...(tail ? cut(text, covered, stem.length) : [joined(covered)]));
  }
  return segments;
}

function joined(units: readonly Segment[]): Segment {
  const { end, to } = units[units.length - 1];
  return { ...units[0], end, to, key: units.map(({ key }) => key).join('') };
}

/** Two tokens, of which the first has `length` folded letters. */
function cut(text: string, units: readonly Segment[], length: number): Segment[] {
  let [index, inside] = [0, length];
  while (inside >= units[index].key.length) inside -= units[index++].key.length;
  if (inside === 0) return [joined(units.slice(0, index)), joined(units.slice(index))];

  const word = units[index];
  // The text may have accents and soft hyphens that the folded word has not.
  let at = word.end - 1;
  while (at > word.start && fold(text.slice(word.start, at)).length > inside) at--;
  if (at === word.start) return [joined(units)];
  const stem = { ...word, end: at, key: word.key.slice(0, inside) };
  const tail = { ...word, start: at, key: word.key.slice(inside), spaced: false };
  return [joined([...units.slice(0, index), stem]), joined([tail, ...units.slice(index + 1)])];
}

/** The words one by one, but hidden runs whole. Runs that overlap are one run. */
function unitsOf(words: readonly Word[], hidden: readonly WordRange[]): Segment[] {
  const units: Segment[] = [];
  let hiddenUntil = 0;
  words.forEach(({ start, end, folded, spaced }, index) => {
    const continues = index < hiddenUntil;
    for (const { from, to } of hidden) if (from === index) hiddenUntil = Math.max(hiddenUntil, to);
    const key = index < hiddenUntil ? HIDDEN : folded;
    if (continues) Object.assign(units[units.length - 1], { end, to: index + 1 });
    else units.push({ start, end, from: index, to: index + 1, key, spaced });
  });
  return units;
}
