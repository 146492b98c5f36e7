import { getResolvedPDFJS } from 'unpdf';
import type { PdfPage } from './page.ts';

/** A page with fewer letters may be a scan with a stamp or a caption. */
const FEW_LETTERS = 200;
const LEAST_PICTURE = 0.3;
/** Text that was turned into curves for the printer has about a hundred coordinates a letter. */
const MANY_CURVES = 5000;

const UNMAPPED = /[\p{Co}\p{Cc}\p{Cn}\uFFFD]/gu;
const SYMBOL = /[^\p{L}\p{M}\p{N}\s.,:%()\-–—_…+·•]/gu;
/** Cyrillic that is read as Western letters is all accents. */
const ACCENTED = /[À-ÿ]/g;
const UNSAYABLE = /^[^aeiouyаеиоуыэюяіє]{3,}$|[^aeiouyаеиоуыэюяієьъ]{5}/i;

/** Whether the fonts give other characters than the page shows. Any real language passes. */
export function isGarbled(text: string): boolean {
  const length = text.replace(/\s/g, '').length;
  const shareOf = (pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / length;
  if (length >= 10 && (shareOf(UNMAPPED) > 0.2 || shareOf(ACCENTED) > 0.45)) return true;
  if (length >= 30 && shareOf(SYMBOL) > 0.3) return true;
  const bare = text.normalize('NFD').replace(/\p{M}|\S*[/@]\S*/gu, '');
  const words = (bare.match(/[a-zа-яіє]{3,}/gi) ?? []).filter((word) => !/^\p{Lu}{3,5}$/u.test(word));
  const odd = words.filter((word) => UNSAYABLE.test(word) || /\p{Ll}\p{Lu}/u.test(word));
  return odd.length >= 4 && odd.length > words.length / 4;
}

/** Whether a page is mostly a picture or curves, with next to no text. */
export async function isScan(page: PdfPage, text: string): Promise<boolean> {
  if ((text.match(/\p{L}/gu)?.length ?? 0) >= FEW_LETTERS) return false;
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const marks = [OPS.constructPath, OPS.showText, OPS.shadingFill, OPS.paintFormXObjectBegin, OPS.save];
  const saved: number[] = [];
  let [scale, pictures, curves] = [1, 0, 0];
  // Images are left out, to save decoding them. Where one stood, the scale is set and nothing is drawn.
  let isPlaced = false;
  for (const [at, operation] of [...fnArray, OPS.restore].entries()) {
    if (operation === OPS.transform) {
      const [a, b, c, d] = argsArray[at];
      [scale, isPlaced] = [scale * Math.abs(a * d - b * c), true];
    } else if (operation === OPS.restore || operation === OPS.paintFormXObjectEnd) {
      if (isPlaced) pictures += scale;
      [scale, isPlaced] = [saved.pop() ?? 1, false];
    } else if (marks.includes(operation)) {
      if (operation === OPS.constructPath) curves += argsArray[at][1]?.[0]?.length ?? 0;
      if (operation === OPS.save || operation === OPS.paintFormXObjectBegin) saved.push(scale);
      else isPlaced = false;
    }
  }
  const { width, height } = page.getViewport({ scale: 1 });
  return pictures > LEAST_PICTURE * width * height || curves > MANY_CURVES;
}
