import { type BasicType, ByteWriter, ParquetWriter, schemaFromColumnData } from 'hyparquet-writer';
import type { CellType, Layout, Rows } from './write.ts';
import { type Cell, cellsIn } from './write-cell.ts';

const GROUP_ROWS = 20_000;

const TYPES: Record<CellType, { type: BasicType; convert: (cell: NonNullable<Cell>) => unknown }> = {
  text: { type: 'STRING', convert: String },
  integer: { type: 'INT64', convert: BigInt },
  number: { type: 'DOUBLE', convert: Number },
  boolean: { type: 'BOOLEAN', convert: Boolean },
};

/** Holds one group of rows at a time. */
export async function* toParquet(rows: Rows, { columns, types = {} }: Layout): AsyncGenerator<Uint8Array> {
  const kinds = columns.map((column) => TYPES[types[column]]);
  const columnData = columns.map((name, at) => ({ name, type: kinds[at].type, data: [] as unknown[] }));
  const writer = new ByteWriter();
  const parquet = new ParquetWriter({ writer, schema: schemaFromColumnData({ columnData }) });
  const drain = (): Uint8Array => {
    const bytes = writer.getBytes().slice();
    writer.index = 0;
    return bytes;
  };
  const writeGroup = (): void => {
    parquet.write({ columnData, rowGroupSize: GROUP_ROWS });
    for (const column of columnData) column.data = [];
  };

  for await (const row of rows) {
    for (const [at, cell] of cellsIn(row, columns).entries())
      columnData[at].data.push(cell === null ? null : kinds[at].convert(cell));
    if (columnData[0].data.length < GROUP_ROWS) continue;
    writeGroup();
    yield drain();
  }
  writeGroup();
  parquet.finish();
  yield drain();
}
