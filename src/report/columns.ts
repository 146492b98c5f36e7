import type { OutputRow } from '../documents/results.ts';
import { POLARITIES } from '../labels.ts';
import type { Group } from '../results/counted.ts';
import { round } from '../stats/vectors.ts';
import type { CorrectedCell, GroupDifference } from '../validation/correct.ts';
import type { Measure } from '../validation/figures.ts';
import { hasFewDocuments, hasFewMentions } from './thin.ts';
import { type Estimate, type Figures, type GroupReport, type Report, type Slice, SOURCES } from './types.ts';

/** Every column of any table. A grouping column of such a name gets `input_` before it, in all the tables alike. */
const TAKEN = new RegExp(
  `^(?:${[
    'table|aspect|actor|side|name|kind|frame|period|cause|message|note|rowId|page|text|label|resampled',
    'measure|first|second|all_groups|documents|(?:few|coded|documents)_\\w+|document_share\\w*',
    '(?:sentences?|mentions|positive|neutral|negative|net|raw|coders|corrected)(?:_\\w+)?',
  ].join('|')})$`,
);

export function groupCells(by: readonly string[], values: Group | null): OutputRow {
  return Object.fromEntries(
    by.map((column, at) => [TAKEN.test(column) ? `input_${column}` : column, values?.[at] ?? null]),
  );
}

export function coverageCells({ coverage, ...group }: GroupReport, { period }: Report): OutputRow {
  return {
    documents: coverage.documents,
    documents_unread: coverage.unread,
    documents_partly_read: coverage.partlyRead,
    documents_counted: group.documents,
    ...(period && { documents_undated: coverage.undated }),
    sentences: coverage.sentences,
    sentences_copies: coverage.copies,
    sentences_forwarded: coverage.forwarded,
    sentences_failed: coverage.failed,
    sentences_counted: group.sentences,
    sentences_absent: coverage.absent,
    mentions_quoted: coverage.quoted,
    mentions_ambiguous: coverage.ambiguous,
    actor: group.actor?.id ?? null,
    resampled: group.resampled,
  };
}

export function figureCells(figures: Figures, slice: Slice): OutputRow {
  const { sentences, documents, mentions, counts, tone } = figures;
  return Object.assign(
    {
      sentences,
      sentences_counted: slice.sentences,
      ...estimateCells('sentence_share', figures.sentenceShare),
    },
    {
      documents,
      documents_counted: slice.documents,
      ...estimateCells('document_share', figures.documentShare),
    },
    { mentions, mentions_doubtful: figures.doubtful, ...counts },
    ...POLARITIES.map((label) => estimateCells(`${label}_share`, tone?.[label])),
    estimateCells('net_tone', tone?.net),
    {
      few_documents: hasFewDocuments(figures),
      few_mentions: hasFewMentions(figures),
      resampled: slice.resampled,
    },
  );
}

export function sourceCells(cell: CorrectedCell | GroupDifference, measure: Measure): OutputRow {
  const sources = SOURCES.map((source) => estimateCells(source, cell[source]?.[measure]));
  return Object.assign({ aspect: cell.aspect, measure }, ...sources);
}

function estimateCells(name: string, estimate?: Estimate | null): OutputRow {
  const [value, low, high] = (['value', 'low', 'high'] as const).map((part) =>
    estimate ? round(estimate[part], 6) : null,
  );
  return { [name]: value, [`${name}_low`]: low, [`${name}_high`]: high };
}
