import { listOf } from '../names/lists.ts';
import { paragraphsOf } from './paragraphs.ts';
import { fold, type Span } from './words.ts';

/** Words between quote marks, with the marks. A title, as in «закон "О связи"», is no quotation. */
export interface Quotation extends Span {
  /** Whether it reads as somebody's speech, and not as a name or a word or two in scare quotes. */
  isSpeech: boolean;
}

interface Opening {
  start: number;
  mark: string;
  /** The end of a quotation inside it, whose closing mark may serve both: «фракция «Родина». */
  sharedEnd?: number;
}

const MARK = /[«»“”„‟"‘’'‹›]/g;
const SINGLE = /[‘’']/;
/** A quotation of this many words is speech. */
const SPEECH_WORDS = 4;
const CONTEXT = 30;

/** A text's quotations, by their starts. None outlasts its paragraph. `isOpen` says that it begins inside one. */
export function quotationsIn(text: string, isOpen = false): Quotation[] {
  if (!isOpen && text.search(MARK) < 0) return [];
  return paragraphsOf(text).flatMap(({ start, end }, index) =>
    inParagraph(text.slice(start, end), isOpen && index === 0).map((one) => ({
      ...one,
      start: start + one.start,
      end: start + one.end,
    })),
  );
}

function inParagraph(text: string, isOpen: boolean): Quotation[] {
  const open: Opening[] = isOpen ? [{ start: 0, mark: '«' }] : [];
  const spans: Span[] = [];
  for (const { 0: mark, index } of text.matchAll(MARK)) {
    const top = open.at(-1);
    const role = roleOf(mark, text[index - 1] ?? ' ', text.slice(index + 1, index + 4), top?.mark);
    if (role === 'opens') open.push({ start: index, mark });
    if (role !== 'closes') continue;
    // A stray apostrophe is passed over by the double mark that closes around it.
    while (!SINGLE.test(mark) && SINGLE.test(open.at(-1)?.mark ?? '')) open.pop();
    const opening = open.pop();
    if (!opening) continue;
    spans.push({ start: opening.start, end: index + 1 });
    const outer = open.at(-1);
    if (outer?.mark === opening.mark) outer.sharedEnd = index + 1;
  }
  // Speech that runs on into the next paragraph is left open in this one.
  for (const { start, mark, sharedEnd } of open) {
    const end = sharedEnd ?? (!SINGLE.test(mark) && opensSpeech(text, start) ? text.length : undefined);
    if (end !== undefined) spans.push({ start, end });
  }
  return spans
    .filter((span) => !isTitle(text, span))
    .map((span) => ({ ...span, isSpeech: isSpeech(text, span) }))
    .sort((a, b) => a.start - b.start);
}

/** Whether a mark that is never closed begins speech, and not a name whose closing mark is lost. */
function opensSpeech(text: string, start: number): boolean {
  if (text.startsWith('" ', start)) return false;
  const isIntroduced = /(?:^|[:,.!?—–]|\s(?:что|that|said|says|wrote))\s*$/i.test(before(text, start));
  return isIntroduced || /\p{Ll}/u.test(text.charAt(start + 1));
}

function roleOf(mark: string, left: string, right: string, inside = ''): 'opens' | 'closes' | undefined {
  const mayOpen = /[\s([«„“"‘—–:-]/.test(left) && /^[^\s,;:!?)]/.test(right) && !/^\.(?!\.)/.test(right);
  if (SINGLE.test(mark)) {
    if (mayOpen && mark !== '’' && !/^(?:\d|em\b|til)/.test(right)) return 'opens';
    return SINGLE.test(inside) && /\S/.test(left) && !/^[\p{L}\d]/u.test(right) ? 'closes' : undefined;
  }
  if (/[«„‟‹]/.test(mark)) return 'opens';
  if (/[»›”]/.test(mark) || (mark === '“' && inside === '„')) return 'closes';
  // Some texts set a space on both sides of a straight mark.
  return mayOpen || (mark === '"' && !inside && /^\s\s/.test(left + right)) ? 'opens' : 'closes';
}

function before(text: string, index: number): string {
  return text.slice(Math.max(0, index - CONTEXT), index);
}

/** It goes by stems, so that splitting a text needs no dictionary. */
function isTitle(text: string, { start }: Span): boolean {
  const [, word] = /(\p{sc=Cyrillic}+)\s*$/u.exec(before(text, start)) ?? [];
  // «Назвал партию „сборищем воров“» names no party.
  if (word === undefined || /^.(?!об? )\p{Ll}/u.test(text.slice(start, start + 4))) return false;
  const folded = fold(word);
  const stems = [folded, folded.replace(/(?:[аяуюеыи]|[оеи][ймв]|[ая](?:м|ми|х))$/, '')];
  const isKind = (noun: string): boolean => listOf('bodies').has(noun) || listOf('partyKinds').has(noun);
  return (
    /^.Об? /.test(text.slice(start, start + 4)) ||
    stems.some((stem) => ['', 'а', 'я', 'е', 'о'].some((ending) => isKind(stem + ending)))
  );
}

function isSpeech(text: string, { start, end }: Span): boolean {
  const words = text.slice(start, Math.min(end, start + 10 * CONTEXT)).match(/[\p{L}\d]+/gu) ?? [];
  if (words.length >= SPEECH_WORDS) return true;
  const isAlone = /(?:^|[:.!?])\s*$/.test(before(text, start));
  const isPunctuated = /[,.!?…].$/.test(text.slice(end - 2, end));
  return (
    words.length > 1 &&
    (/[!?…].$/.test(text.slice(end - 2, end)) ||
      (isAlone && (isPunctuated || /^\s*(?:$|[.!?]|,\s*[—–-])/.test(text.slice(end, end + CONTEXT)))))
  );
}

/** The parts of `quotations` that lie in a span, counted from its start. */
export function quotationsWithin(quotations: readonly Quotation[], { start, end }: Span): Quotation[] {
  return quotations
    .filter((one) => one.start < end && one.end > start)
    .map((one) => ({
      ...one,
      start: Math.max(one.start, start) - start,
      end: Math.min(one.end, end) - start,
    }));
}
