import { CodebookIndex } from '../codebook/lookup.ts';
import type { Label } from '../labels.ts';
import { copyKeyOf } from '../results/copies.ts';
import type { Group } from '../results/counted.ts';
import { groupBy } from '../stats/group.ts';
import { answersOf, notesOn } from './answers.ts';
import type { DrawnPair } from './design.ts';
import { labelOf } from './labels.ts';
import { aspectsAmong, soughtIn } from './population.ts';
import { SampledResults } from './redraw.ts';
import { refuseSheet, type Sheet, type SheetRow, writtenIn } from './sheets.ts';

type Pair = Pick<DrawnPair, 'sentence' | 'aspect'>;

export interface Verdicts {
  /** Our label for a sheet's row, and the groups that its sentence counts in. */
  of(row: SheetRow): { ours?: Label; groups: Group[] };
  /** The rows missing from the sheets that `sample` drew. */
  notes: string[];
}

/** Finds the sheets' rows in the results. The groups are `by` these columns, else by those of the sample. */
export async function verdictsOf(
  sheets: readonly Sheet[],
  results: string,
  by?: readonly string[],
): Promise<Verdicts> {
  const source = new SampledResults(results);
  const [pairs, notes] = [new Map<SheetRow['values'], Pair | undefined>(), [] as string[]];
  let columns = by;
  for (const sheet of sheets) {
    let find: (row: SheetRow) => Pair | undefined;
    if (sheet.rows.some(({ stamp }) => stamp)) {
      const design = await source.designOf(sheet);
      notes.push(...notesOn(answersOf({ ...sheet, others: [] }, design).account));
      columns ??= design.plan.by;
      const drawn = new Map(design.drawn.map((pair) => [pair.id, pair]));
      find = ({ id }) => drawn.get(id);
    } else find = await finderByText(sheet, source, by ?? []);
    for (const row of sheet.rows) pairs.set(row.values, find(row));
  }
  const copies = groupBy(columns?.length ? await source.sentencesBy(columns) : [], ({ key }) => key);
  const of: Verdicts['of'] = ({ values }) => {
    const pair = pairs.get(values);
    if (!pair) return { groups: [] };
    const { key, found } = pair.sentence;
    return {
      ours: found.get(pair.aspect) ?? 'absent',
      groups: copies.get(key)?.map(({ group }) => group) ?? [],
    };
  };
  return { of, notes };
}

/** Agreement needs no chances, so any table of the results' sentences and aspects will do. */
async function finderByText(
  sheet: Sheet,
  source: SampledResults,
  by: readonly string[],
): Promise<(row: SheetRow) => Pair | undefined> {
  source.refuseTrainingRows(sheet);
  const counted = await source.sentencesBy(by);
  const sentences = new Map(counted.map((sentence) => [sentence.key, sentence]));
  const aspects = aspectsAmong(counted, source.manifest ? soughtIn(source.manifest) : []);
  const index = new CodebookIndex(source.manifest?.codebook ?? { aspects: [], actors: [] });
  return (row) => {
    const cells = sheet.coders.flatMap(({ column }) => writtenIn(row, column) ?? []);
    const { id, text = '', aspect: name = '' } = row;
    const [sentence, aspect] = [sentences.get(copyKeyOf(text)), index.find(name)?.id ?? name];
    if (!cells.every(labelOf))
      refuseSheet(
        sheet.path,
        `the row "${id}" needs one of our labels: positive, neutral, negative or absent.`,
      );
    if (sentence && aspects.has(aspect)) return { sentence, aspect };
    if (cells.length === 0) return undefined;
    refuseSheet(
      sheet.path,
      `the row "${id}" has no ${sentence ? 'aspect' : 'text'} that ${source.path} counts. Give the results that it came from.`,
    );
  };
}
