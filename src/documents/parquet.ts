import { asyncBufferFromFile, parquetMetadataAsync, parquetRead, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { enforceLimit, LIMITS } from '../limits.ts';
import { isHeader, noHeader } from './header.ts';
import { pace } from './paced.ts';
import { plainCell, type Row, type Table, type Wanted } from './table.ts';
import { nameOf, pathOf, type Source, unreadable } from './text.ts';

/** Only one row group is held at a time, and by columns, which is far smaller than by rows. */
export async function openParquet(
  source: Source,
  wanted: Wanted,
  onBytes?: (count: number) => void,
): Promise<Table> {
  const refuse = (cause: unknown): never => {
    throw unreadable(source, cause);
  };
  const file = await asyncBufferFromFile(pathOf(source)).catch(refuse);
  const metadata = await parquetMetadataAsync(file).catch(() => refuse('it is not Parquet, or is cut short'));
  const columns = parquetSchema(metadata).children.map(({ element }) => element.name);
  if (!isHeader(columns, wanted)) throw noHeader(nameOf(source), [columns], wanted);
  const holder = `Write ${nameOf(source)} with smaller row groups (row_group_size in pandas): one`;
  for (const { total_byte_size: bytes } of metadata.row_groups)
    enforceLimit(holder, Number(bytes), 'bytes unpacked', LIMITS.wholeFileBytes);

  async function* rows(): AsyncGenerator<Row> {
    const advance = pace(Number(metadata.num_rows), file.byteLength, onBytes);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      const cells = new Map(columns.map((column) => [column, new Array<unknown>(rowEnd - rowStart)]));
      await parquetRead({
        ...{ file, metadata, compressors, rowStart, rowEnd },
        onChunk({ columnName, columnData, rowStart: first }) {
          const column = cells.get(columnName) ?? [];
          for (let at = 0; at < columnData.length; at++) column[first - rowStart + at] = columnData[at];
        },
      }).catch(refuse);
      for (let row = rowStart; row < rowEnd; row++) {
        advance(1);
        const entries = columns.map((column) => [column, plainCell(cells.get(column)?.[row - rowStart])]);
        yield { values: Object.fromEntries(entries) };
      }
      rowStart = rowEnd;
    }
  }
  return { columns, rows: rows() };
}
