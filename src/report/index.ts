import type { Report, ReportOptions } from './types.ts';

export { renderReport } from './html/page.ts';
export { type ReportTable, reportTables } from './tables.ts';
export type { Report, ReportOptions } from './types.ts';

/** Sums up a result file of `analyze`, in any format. */
export async function createReport(results: string, options?: ReportOptions): Promise<Report> {
  return (await import('./create.ts')).createReport(results, options);
}
