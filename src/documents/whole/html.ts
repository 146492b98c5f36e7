import { HustingsError } from '../../errors.ts';
import { textOf } from './bytes.ts';
import { type Node, nameOf, parse, textIn } from './dom.ts';
import type { Content, Request } from './extract.ts';
import { prose } from './prose.ts';
import { type Chat, postsOf } from './telegram.ts';

const NAVIGATION = 'nav, dialog, [role=navigation], [role=search], [role=dialog], [role=menu]';
const OWN_TEXT = 'main, article';
const AROUND = 'aside, footer, [role=complementary], [role=contentinfo], [role=banner]';
/** What sites call the things around their text, in a class or an id. */
const FURNITURE =
  /(?:^|[\s_-])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar|footer|cookies?|consent|comments?|related|share|sharing|subscribe|newsletter|ads?|advert|advertisement|popup|pagination)(?=$|[\s_-])/i;

export async function readHtml(bytes: Buffer, { name }: Request): Promise<Content> {
  const [, charset] =
    /<(?:meta|\?xml)[^<>]*(?:charset|encoding)\s*=\s*["']?(?!utf)([\w-]+)/i.exec(
      bytes.toString('latin1', 0, 8192),
    ) ?? [];
  const page = parse(await textOf(bytes, charset).catch(() => textOf(bytes)));
  if (/^hustings/i.test(page.querySelector('meta[name=generator]')?.getAttribute('content') ?? ''))
    throw new HustingsError('invalid_file', `${name} is a report of Hustings, so it is not scored.`);
  if (page.querySelector('.page_body .history .message')) return { parts: postsOf([chatOf(page)]) };
  if (page.querySelector(`a[href], ${NAVIGATION}`)) removeFurniture(page);
  return { parts: prose(textIn(page).replace(/ {2,}/g, ' ')) };
}

/**
 * Only what is known not to be the page's own text is removed. Keeping just the likeliest article would
 * silently lose the other sections of a manifesto.
 */
function removeFurniture(page: Node): void {
  const lengthOf = (node: Node): number => textIn(node).replace(/\s/g, '').length;
  for (const node of page.querySelectorAll(NAVIGATION)) node.remove();
  const whole = lengthOf(page);
  const named = page
    .querySelectorAll('[class], [id]')
    .filter((node) => FURNITURE.test(`${node.getAttribute('class')} ${node.getAttribute('id')}`));
  const isMarked = page.querySelector(OWN_TEXT) !== null;
  const suspects: Node[] = [];
  for (const node of named) {
    if (/^(?:main|article|body)$/.test(nameOf(node)) || node.querySelector('main, h1')) continue;
    if (isMarked && !node.closest(OWN_TEXT) && !node.querySelector(OWN_TEXT)) node.remove();
    // A wrapper of the whole text may be called "has-sidebar".
    else if (lengthOf(node) < whole / 2) suspects.push(node);
  }
  // On a page of campaign ads, each "ad" is the text.
  if (suspects.reduce((sum, node) => sum + lengthOf(node), 0) < whole / 2)
    for (const node of suspects) node.remove();
  for (const node of page.querySelectorAll(AROUND)) if (lengthOf(node) < whole) node.remove();
  // Menus and lists of other pages are blocks of nothing but links.
  for (const node of page.querySelectorAll('li, p, div, td, header')) {
    const links = node.childNodes.filter((child) => nameOf(child) === 'a' && child.getAttribute('href'));
    const hasOwnWords = (child: Node): boolean => !links.includes(child) && /\p{L}/u.test(child.textContent);
    if (links.length > 0 && !node.childNodes.some(hasOwnWords) && !/[.!?]\s*$/.test(node.textContent))
      node.remove();
  }
}

/** Telegram Desktop exports HTML unless it is asked for JSON. */
function chatOf(page: Node): Chat {
  let from: string | undefined;
  let source: string | undefined;
  const nameIn = (node: Node | null): string | undefined => node?.childNodes[0]?.textContent.trim();
  const messages = page.querySelectorAll('.history .message.default').map((node) => {
    // A run of posts names its author, and its source, once.
    from = nameIn(node.querySelector('.body:not(.forwarded) > .from_name')) ?? from;
    source = nameIn(node.querySelector('.forwarded > .from_name')) ?? source;
    const text = node.querySelector('.body > .text');
    const stamp = node.querySelector('.date[title]')?.getAttribute('title');
    const id = node.getAttribute('id')?.replace('message', '');
    return {
      id: id ? Number(id) : undefined,
      date: stamp?.replace(/^(\d\d)\.(\d\d)\.(\d{4}) (\S+).*/, '$3-$2-$1T$4'),
      from,
      text: text ? textIn(text).trim() : '',
      ...(node.querySelector('.forwarded.body') && { forwarded_from: source ?? null }),
    };
  });
  return { name: nameIn(page.querySelector('.page_header .text')), messages };
}
