import { memoize } from '../memoize.ts';
import { readShippedYaml } from '../shipped.ts';
import { scriptOf } from './script.ts';
import { fold, type Span } from './words.ts';

/** A place where a sentence may end. */
interface Boundary {
  /** The run of stops, such as "." or "?!". */
  stop: string;
  /** The folded word that the stop follows, as written, and what comes before it. */
  word: string;
  written: string;
  before: string;
  /** What follows the space, less opening quotes, dashes and emoji. */
  after: string;
  /** No space follows the stop. */
  isGlued: boolean;
}

/** What a language knows of its full stops. */
interface Usage {
  leading: ReadonlySet<string>;
  trailing: ReadonlySet<string>;
  openers: ReadonlySet<string>;
  /** A library's opinion on whether a text is a whole sentence. */
  isWhole?: (text: string) => boolean;
}

/** Says whether the sentence ends here, or has no opinion. */
type BoundaryRule = (boundary: Boundary, usage: Usage) => boolean | undefined;

/** The first rule with an opinion decides. */
const RULES: Record<string, BoundaryRule> = {
  lowerCaseFollows: ({ after }) => (/^[\p{Ll},;:]/u.test(after) ? false : undefined),
  // "Яндекс.Такси" and "publika.Md" are one word, and "поправку.Законопроект" is two sentences.
  dottedName: ({ isGlued, written, after }, { openers }) =>
    isGlued &&
    !openers.has(firstWordOf(after)) &&
    (/^\p{Lu}/u.test(written) || /^[A-Z][a-z]{1,2}\b/.test(after))
      ? false
      : undefined,
  notAFullStop: ({ stop }) => (stop === '.' ? undefined : true),
  listNumber: ({ word, before }) =>
    /^\d{1,2}$/.test(word) && !/[\p{L}\d]/u.test(before) ? false : undefined,
  openerFollows: ({ after }, { openers }) => (openers.has(firstWordOf(after)) ? true : undefined),
  // "в 2020 г. Новый", "и т. д. Затем", but "г. Тверь", "д. 5".
  closesDateOrList: ({ word, before, after }) =>
    /^\p{Lu}/u.test(after) &&
    ((word === 'г' && /\d\s*$/.test(before)) || (/^[дп]$/.test(word) && /[тТ]\.\s*$/.test(before)))
      ? true
      : undefined,
  initial: ({ written, before }) => (/^\p{Lu}$/u.test(written) && !/\d\s?$/.test(before) ? false : undefined),
  // "т. е. Иванов", "и. о. Петрова".
  dottedLetters: ({ word, before }) =>
    /^\p{L}$/u.test(word) && /(?:^|\P{L})\p{L}\.\s?$/u.test(before) ? false : undefined,
  leadingAbbreviation: ({ word }, { leading }) => (leading.has(word) ? false : undefined),
  trailingAbbreviation: ({ word, after }, { trailing }) =>
    trailing.has(word) ? /^\p{Lu}/u.test(after) && !trailing.has(firstWordOf(after)) : undefined,
  library: ({ before, word }, { isWhole }) =>
    /^\p{L}+$/u.test(word) ? isWhole?.(`${before}${word}.`) : undefined,
};

const SPACED = /(?<![.!?…])([.!?…]+)["'»”’)\]]*(?:\p{Extended_Pictographic}\uFE0F?)*\s+/u;
/** Texts that were joined or scraped often lack the space. */
const GLUED = /(?<=\p{Ll}{2}[»”)]?)([.!?…]+)(?=\p{Lu}[\p{Ll} ])/u;
const CANDIDATE = new RegExp(`${SPACED.source}|${GLUED.source}`, 'gu');
const CONTEXT = 40;
const BULLET = /^\s*(?:[-–—*•·▪►✓✔]|\p{Extended_Pictographic}|\d{1,2}[.)]\s|\p{L}\)\s)/u;

/** The sentences of a text as a reader would split it, trimmed. A stretch with no letter is not a sentence. */
export async function splitSentences(text: string): Promise<Span[]> {
  const sentences: Span[] = [];
  for (const block of blocksOf(text)) {
    const written = text.slice(block.start, block.end);
    let start = 0;
    for (const end of [...(await endsIn(written)), written.length]) {
      const sentence = written.slice(start, end);
      const offset = block.start + start;
      if (/\p{L}/u.test(sentence)) {
        sentences.push({ start: offset + sentence.search(/\S/), end: offset + sentence.trimEnd().length });
      }
      start = end;
    }
  }
  return sentences;
}

/** A quick bound on how many sentences a text has. */
export function mostSentencesIn(text: string): number {
  let count = 1;
  for (const _ of text.matchAll(/[.!?…](?:(?=\p{Lu})|\S{0,8}\s+)|[\r\n\u2028\u2029]\s*/gu)) count++;
  return count;
}

async function endsIn(block: string): Promise<number[]> {
  const candidates = [...block.trimEnd().matchAll(CANDIDATE)];
  if (candidates.length === 0) return [];
  const usage = await usageOf(scriptOf(block.slice(0, 400)) ?? 'en');
  return candidates.flatMap(({ 0: whole, 1: spaced, 2: glued, index }) => {
    const end = index + whole.length;
    const left = block.slice(Math.max(0, index - CONTEXT), index);
    const written = /[\p{L}\p{M}\d'’]*$/u.exec(left)?.[0] ?? '';
    const before = left.slice(0, left.length - written.length);
    const after = block.slice(end, end + CONTEXT).replace(/^[^\p{L}\d,;:]+/u, '');
    const boundary = { stop: spaced ?? glued, word: fold(written), written, before, after, isGlued: !spaced };
    return endsSentence(boundary, usage) ? [end] : [];
  });
}

function endsSentence(boundary: Boundary, usage: Usage): boolean {
  for (const rule of Object.values(RULES)) {
    const opinion = rule(boundary, usage);
    if (opinion !== undefined) return opinion;
  }
  return true;
}

function firstWordOf(text: string): string {
  return fold(/^\p{L}*/u.exec(text)?.[0] ?? '');
}

const usageOf = memoize(async (language): Promise<Usage> => {
  const lists = readShippedYaml<Record<string, string>>(`rules/${language}/abbreviations.yaml`);
  const [leading, trailing, openers] = [lists.leading, lists.trailing, lists.openers].map(
    (list) => new Set(list.split(' ')),
  );
  if (language !== 'en') return { leading, trailing, openers };
  const { default: nlp } = await import('compromise/one');
  const { methods, model } = nlp.world() as CompromiseWorld;
  const isWhole = (text: string): boolean => methods.one.tokenize.isSentence(text, model.one.abbreviations);
  return { leading, trailing, openers, isWhole };
});

interface CompromiseWorld {
  methods: { one: { tokenize: { isSentence(text: string, abbreviations: object): boolean } } };
  model: { one: { abbreviations: object } };
}

/** Lines, with those that were only wrapped to a width joined again. Headlines and bullets stay apart. */
function blocksOf(text: string): Span[] {
  const blocks: Span[] = [];
  let previous = '';
  let wrapped = false;
  for (const { 1: line, index } of text.matchAll(/([^\r\n\u2028\u2029]*)(?:\r\n|.|$)/gs)) {
    wrapped = continues(previous, line, wrapped);
    // A stop at a line's end is judged like any other, and does not show that the text is wrapped.
    if (wrapped || (isOpenTo(previous, line) && previous.endsWith('.')))
      blocks[blocks.length - 1].end = index + line.length;
    else blocks.push({ start: index, end: index + line.length });
    previous = line.trim();
  }
  return blocks;
}

function isOpenTo(previous: string, line: string): boolean {
  return previous !== '' && line.trim() !== '' && !BULLET.test(line);
}

function continues(previous: string, line: string, alreadyWrapped: boolean): boolean {
  if (!isOpenTo(previous, line)) return false;
  const tail = previous.slice(-CONTEXT);
  if (/^\s*\p{Ll}/u.test(line) || /(?:,|\s(?:\p{Ll}{1,2}|the|and|for|для|при))$/u.test(tail)) return true;
  // A full line of a wrapped paragraph runs on into a name.
  return alreadyWrapped && previous.length >= 50;
}
