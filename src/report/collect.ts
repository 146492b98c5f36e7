import type { Frame, Polarity } from '../labels.ts';
import { enforceLimit } from '../limits.ts';
import { copyKeyOf } from '../results/copies.ts';
import { type Group, Grouping, isMention, isOwnVoice, type Occurrence } from '../results/counted.ts';
import type { ResultRow } from '../results/row.ts';
import { Examples } from './examples.ts';
import { obtain } from './obtain.ts';
import { DOUBTFUL_BELOW } from './thin.ts';
import type { Fault, ReportOptions } from './types.ts';

const MOST_GROUPS = 10_000;
const DATE_COLUMNS = ['date', 'дата', 'metadata_date', 'year', 'год'];

/** What a row says of its aspect. Rows that say the same share one. */
export type Mark = Mention | ({ standing: Standing } & Partial<Record<keyof Said, never>>);
export type Mention = { standing: 'mention' } & Said;
type Standing = 'absent' | 'quoted' | 'ambiguous' | 'forwarded' | 'failed';

interface Said {
  aspect: string;
  label: Polarity;
  frame: Frame | null;
  isDoubtful: boolean;
}

/** A row without its text, so that a million of them fit in little memory. */
export interface Entry extends Occurrence {
  key: string;
  mark: Mark;
}

export interface SourceDocument {
  name: string;
  date: string | null;
  isScored: boolean;
  faults?: Map<string, Fault>;
}

export interface Collected {
  values: Group;
  entries: Entry[];
  documents: Map<string, SourceDocument>;
  examples: Examples;
}

export interface Collection {
  by: string[];
  rows: number;
  groups: Collected[];
  /** Every value of the column `aspect`. */
  aspects: Set<string>;
}

/** Sorts the rows into their groups, in one pass. */
export async function collect(rows: AsyncIterable<ResultRow>, options: ReportOptions): Promise<Collection> {
  const grouping = new Grouping(options.by);
  const dating = options.period && new Grouping(options.dateColumn ? [options.dateColumn] : DATE_COLUMNS);
  const groups = new Map<string, Collected>();
  const aspects = new Set<string>();
  const marks = new Map<string | null, Mark[]>();
  let [count, text, key] = [0, '', copyKeyOf('')];

  for await (const row of rows) {
    count++;
    const values = grouping.groupOf(row);
    const group = obtain(groups, JSON.stringify(values), () => {
      enforceLimit(
        `Grouping by ${grouping.names.join(', ')}`,
        groups.size + 1,
        'groups or more',
        MOST_GROUPS,
      );
      return { values, entries: [], documents: new Map(), examples: new Examples(options) };
    });
    const document = obtain(group.documents, row.document, () => ({
      name: row.document,
      date: dating?.groupOf(row).find((value) => value !== null) ?? null,
      isScored: false,
    }));
    if (row.aspect !== null) aspects.add(row.aspect);
    if (row.error) addFault(document, row.error, row.text !== undefined);
    else document.isScored = true;
    if (row.text === undefined) continue;
    if (row.text !== text) [text, key] = [row.text, copyKeyOf(row.text)];
    const entry = { document: document.name, start: row.start, key, mark: shared(marks, markOf(row)) };
    group.entries.push(entry);
    group.examples.offer(entry, row);
  }
  grouping.check();
  if (options.dateColumn) dating?.check();
  return { by: grouping.names, rows: count, groups: [...groups.values()], aspects };
}

function shared(marks: Map<string | null, Mark[]>, mark: Mark): Mark {
  const known = obtain(marks, mark.aspect ?? null, () => []);
  const same = known.find(
    ({ standing, label, frame, isDoubtful }) =>
      standing === mark.standing &&
      label === mark.label &&
      frame === mark.frame &&
      isDoubtful === mark.isDoubtful,
  );
  if (!same) known.push(mark);
  return same ?? mark;
}

function markOf(row: ResultRow): Mark {
  if (!isOwnVoice(row)) return { standing: row.error ? 'failed' : 'forwarded' };
  if (isMention(row)) {
    const { aspect, label, frame, mention } = row;
    return { standing: 'mention', aspect, label, frame, isDoubtful: (mention ?? 1) < DOUBTFUL_BELOW };
  }
  if (row.label === 'absent') return { standing: 'absent' };
  return { standing: row.quoted ? 'quoted' : row.ambiguous ? 'ambiguous' : 'absent' };
}

function addFault(
  document: SourceDocument,
  error: Pick<Fault, 'code' | 'message'>,
  isSentence: boolean,
): void {
  document.faults ??= new Map();
  // Pages that could not be read are named in the message.
  const name = isSentence ? error.code : `${error.code} ${error.message}`;
  const fault = obtain(document.faults, name, () => ({ document: document.name, ...error, sentences: 0 }));
  fault.sentences += Number(isSentence);
}
