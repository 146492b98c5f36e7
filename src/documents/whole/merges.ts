import { strFromU8, unzipSync } from 'fflate';

/** A cell that is merged down over several rows, counted from 0. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

/** Each sheet's merges, in the workbook's order. The library that reads the cells leaves them out. */
export function mergesIn(bytes: Buffer): Merge[][] {
  const part = (path: string): string =>
    strFromU8(unzipSync(bytes, { filter: ({ name }) => name === path })[path] ?? new Uint8Array());
  const links = part('xl/_rels/workbook.xml.rels').match(/<Relationship\b[^>]*>/g) ?? [];
  return [...part('xl/workbook.xml').matchAll(/<(?:\w+:)?sheet\b[^>]*:id="([^"]+)"/g)].map(([, id]) => {
    const link = links.find((tag) => tag.includes(`Id="${id}"`)) ?? '';
    const sheet = part(`xl/${/Target="(?:\/xl\/)?([^"]+)"/.exec(link)?.[1]}`);
    return [...sheet.matchAll(/mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g)].map(
      ([, letters, top, bottom]) => ({
        column: [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0) - 1,
        top: Number(top) - 1,
        bottom: Number(bottom) - 1,
      }),
    );
  });
}
