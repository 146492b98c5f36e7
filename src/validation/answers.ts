import { CodebookIndex } from '../codebook/lookup.ts';
import type { Label } from '../labels.ts';
import { copyKeyOf } from '../results/copies.ts';
import type { RunManifest } from '../results/manifest.ts';
import { foldPhrase } from '../text/words.ts';
import type { Design, DrawnPair } from './design.ts';
import { labelOf } from './labels.ts';
import { pairIdOf } from './plan.ts';
import { refuseSheet, type Sheet, type SheetRow, someOf, writtenIn } from './sheets.ts';
import type { Answer } from './weights.ts';

/** What came back of one sheet. */
export interface SheetAccount {
  path: string;
  coders: string[];
  drawn: number;
  /** Rows that have a label. */
  coded: number;
  /** The ids of the drawn rows that are not in it, and of those that are there with no label. */
  deleted: string[];
  blank: string[];
  /** `partial` if coders plainly left most of the other aspects unnamed. The column is then not used. */
  others: 'used' | 'empty' | 'partial';
}

type Others = Map<string, Label>;

const NONE = /^(?:none|no|нет|[-–—0])\.?$/i;

/** Reads `roads -; health: pos`, with aspects by id or by name. Nothing, if a part of it is not understood. */
export function othersOf(cell: string, aspectOf: (name: string) => string | undefined): Others | undefined {
  const others: Others = new Map();
  const rest = cell
    .replace(/^'/, '')
    .split(/[;,\n]/)
    .reduce((carried, part) => {
      // A name may hold a comma, so a part that ends in no label runs on.
      const item = (carried ? `${carried},${part}` : part).trim();
      const [, name = '', written] =
        /^(.+?)[\s:=(]*([-+−–—]|(?<=[\s:=(])[\p{L}\d]+)[).]*$/su.exec(item.slice(0, 300)) ?? [];
      const [aspect, label] = [aspectOf(name), labelOf(written)];
      if (!aspect || !label) return item;
      others.set(aspect, label);
      return '';
    }, '');
  return rest === '' || NONE.test(cell) ? others : undefined;
}

/** Each row with the pair that it was drawn for. */
function matchRows({ path, rows, coders }: Sheet, { drawn, aspects }: Design): Map<DrawnPair, SheetRow> {
  const pairs = new Map(drawn.map((pair) => [pair.id, pair]));
  const matched = new Map<DrawnPair, SheetRow>();
  for (const row of rows) {
    const { id, text = '', aspect = '' } = row;
    const [pair, spelled] = [pairs.get(id), pairs.get(pairIdOf(copyKeyOf(text), aspect))];
    if (!pair && !coders.some(({ column }) => writtenIn(row, column))) continue;
    if (!pair)
      refuseSheet(
        path,
        `the row "${id}" is not one that was drawn. Rows cannot be added, and ids must stay as they are.`,
      );
    if ((spelled && spelled !== pair) || (aspect !== pair.aspect && aspects.has(aspect)))
      refuseSheet(
        path,
        `the id "${id}" stands beside another row's text or aspect. Were some columns sorted without the rest?`,
      );
    const earlier = matched.get(pair);
    if (
      earlier &&
      coders.some(({ column }) => labelOf(writtenIn(earlier, column)) !== labelOf(writtenIn(row, column)))
    )
      refuseSheet(
        path,
        `the row "${id}" is there twice, with different labels. Give each coder a sheet or a column.`,
      );
    matched.set(pair, earlier ?? row);
  }
  return matched;
}

/** Coders who bear out under half as many of our findings unasked as when asked did not fill the column in throughout. */
function areOthersPartial(answers: ReadonlyMap<DrawnPair, Answer>, aspects: ReadonlySet<string>): boolean {
  const [asked, unasked] = [[] as boolean[], [] as boolean[]];
  for (const [{ sentence, aspect }, { labels, others }] of answers) {
    for (const found of sentence.found.keys()) {
      if (found === aspect) asked.push(labels.some((label) => label !== 'absent'));
      else if (aspects.has(found)) unasked.push(others.some((named) => named.has(found)));
    }
  }
  const shareOf = (all: boolean[]): number => all.filter(Boolean).length / all.length;
  return unasked.length >= 10 && shareOf(unasked) < shareOf(asked) / 2;
}

/** The answers in a sheet of one sample, by id. A label or an aspect that is not understood is refused by name. */
export function answersOf(
  sheet: Sheet,
  design: Design,
  manifest?: RunManifest,
): { answers: Map<string, Answer>; account: SheetAccount } {
  const index = new CodebookIndex(manifest?.codebook ?? { aspects: [], actors: [] });
  const ids = new Map(design.plan.aspects.map((id) => [foldPhrase(id), id]));
  const aspectOf = (name: string): string | undefined => ids.get(foldPhrase(name)) ?? index.find(name)?.id;
  const [matched, answers] = [matchRows(sheet, design), new Map<DrawnPair, Answer>()];
  const [badLabels, badOthers] = [new Map<string, string>(), new Map<string, string>()];
  for (const [pair, row] of matched) {
    const read = <T>(cell: string, value: T | undefined, bad: Map<string, string>): T[] => {
      if (value === undefined) bad.set(cell, row.id);
      return value === undefined ? [] : [value];
    };
    const cells = sheet.coders.flatMap(({ column }) => writtenIn(row, column) ?? []);
    const labels = cells.flatMap((cell) => read(cell, labelOf(cell), badLabels));
    const lists = sheet.others.flatMap(({ column, labels }) =>
      labels && !writtenIn(row, labels) ? [] : (writtenIn(row, column) ?? ''),
    );
    const others = lists.flatMap((cell) => read(cell, othersOf(cell, aspectOf), badOthers));
    if (labels.length > 0) answers.set(pair, { labels, others });
  }
  const refuse = (bad: Map<string, string>, what: string): void => {
    if (bad.size > 0)
      refuseSheet(
        sheet.path,
        `cannot read ${someOf([...bad.keys()])} (see the row "${[...bad.values()][0]}"). ${what}`,
      );
  };
  refuse(badLabels, 'A label is positive, neutral, negative or absent, or +, 0 or -.');
  refuse(badOthers, 'Under "others", write each aspect with its label, as in "roads -; health +".');
  const others =
    sheet.others.length === 0 ? 'empty' : areOthersPartial(answers, design.aspects) ? 'partial' : 'used';
  const idsOf = (test: (pair: DrawnPair) => boolean): string[] =>
    design.drawn.filter(test).map(({ id }) => id);
  return {
    answers: new Map(
      [...answers].map(([{ id }, answer]) => [id, others === 'used' ? answer : { ...answer, others: [] }]),
    ),
    account: {
      path: sheet.path,
      coders: sheet.coders.map(({ name }) => name),
      drawn: design.drawn.length,
      coded: answers.size,
      deleted: idsOf((pair) => !matched.has(pair)),
      blank: idsOf((pair) => matched.has(pair) && !answers.has(pair)),
      others,
    },
  };
}

export function notesOn({ path, drawn, deleted, blank, others }: SheetAccount): string[] {
  const weighted = 'Rows that no coder labelled are taken to be like the rest.';
  return [
    deleted.length > 0 &&
      `${deleted.length} of the ${drawn} rows drawn are missing: ${someOf(deleted)}. ${weighted}`,
    blank.length > 0 &&
      `${blank.length} of the ${drawn} rows drawn have no label: ${someOf(blank)}. ${weighted}`,
    others === 'partial' &&
      'the "others" column is not used, as it leaves out most of the other aspects. Fill it in for every row.',
  ].flatMap((note) => (note ? `${path}: ${note}` : []));
}
