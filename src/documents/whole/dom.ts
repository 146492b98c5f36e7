import { parseHTML } from 'linkedom';

/** What we use of a DOM node. */
export interface Node {
  nodeType: number;
  localName: string;
  textContent: string;
  childNodes: Node[];
  getAttribute(name: string): string | null;
  querySelector(selector: string): Node | null;
  closest(selector: string): Node | null;
  querySelectorAll(selector: string): Node[];
  remove(): void;
}

const [ELEMENT, TEXT, DOCUMENT] = [1, 3, 9];
const BLOCK =
  /^(?:p|div|h[1-6]|li|[uod]l|d[td]|t[dhr]|table|(?:fig)?caption|figure|blockquote|pre|hr|section|article|main|header|footer|aside|address|center|details|summary|form|fieldset|legend)$/;
export const UNSEEN =
  /^(?:script|style|title|noscript|template|svg|math|iframe|object|select|textarea|button|rt|del)$/;

export function parse(html: string): Node {
  return (parseHTML(html) as unknown as { document: Node }).document;
}

/** The text as a browser lays it out, with an empty line around each block. */
export function textIn(node: Node, isPreformatted = false): string {
  if (node.nodeType === TEXT)
    return isPreformatted ? node.textContent : node.textContent.replace(/[ \t\r\n\f]+/g, ' ');
  if ((node.nodeType !== ELEMENT && node.nodeType !== DOCUMENT) || isUnseen(node)) return '';
  const name = nameOf(node);
  if (name === 'br') return '\n';
  const inner = node.childNodes.map((child) => textIn(child, isPreformatted || name === 'pre')).join('');
  return BLOCK.test(name) ? `\n\n${inner}\n\n` : inner;
}

export function nameOf(node: Node): string {
  return node.nodeType === ELEMENT ? node.localName.toLowerCase() : '';
}

function isUnseen(node: Node): boolean {
  if (node.nodeType !== ELEMENT) return false;
  const isHidden = /display\s*:\s*none/i.test(node.getAttribute('style') ?? '');
  // A footnote's mark would be glued to its word.
  const isMark = nameOf(node) === 'sup' && node.querySelector('a') !== null;
  return UNSEEN.test(nameOf(node)) || node.getAttribute('hidden') !== null || isHidden || isMark;
}
