import { z } from 'zod';
import { scoringSchema } from '../analyzer/input.ts';
import { DATE_ORDERS, PERIODS } from '../documents/dates.ts';
import { FILE_FORMATS, type FileFormat } from '../documents/write.ts';
import { jobOptionsSchema, jobSchema } from '../jobs/job.ts';
import { LANGUAGES } from '../labels.ts';
import type { InputRecord } from '../results/manifest.ts';
import { aspectList, failureResponse } from './schemas.ts';

export const MEDIA_TYPES: Record<FileFormat, string> = {
  jsonl: 'application/x-ndjson',
  csv: 'text/csv',
  tsv: 'text/tab-separated-values',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  parquet: 'application/vnd.apache.parquet',
};

const file = z.string().meta({ format: 'binary' });

/** A form has no null. */
const scoringFields = Object.entries(scoringSchema.shape).map(([name, field]) => [
  name,
  (field.unwrap() as z.ZodPipe<z.ZodNullable<z.ZodType>>).in
    .unwrap()
    .optional()
    .meta({ ...field.meta() }),
]);

export const uploadRequest = jobOptionsSchema.extend({
  ...Object.fromEntries(scoringFields),
  aspects: aspectList.meta({ ...jobOptionsSchema.shape.aspects.meta() }),
  files: z.array(file).min(1).meta({ description: 'The documents, under this field name or any other.' }),
  metadata: file.optional().meta({ description: 'A table that joins columns to files by path or name.' }),
  codebook: file.optional().meta({ description: "In place of the server's." }),
});

export const resultsQuery = z.strictObject({ format: z.enum(FILE_FORMATS).optional() });

export const reportQuery = z.strictObject({
  by: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .meta({ description: 'The columns that make the groups: repeated, or with commas between them.' }),
  period: z.enum(PERIODS).optional(),
  dateColumn: z.string().optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  language: z.enum(LANGUAGES).optional().meta({ description: "Of the report's own words." }),
  title: z.string().optional(),
});

const inputRecord = z.object({
  name: z.string(),
  bytes: z.int(),
  sha256: z.string().nullable(),
  status: z.enum(['scored', 'partly', 'skipped', 'ignored']),
  reason: z.string().optional(),
  error: failureResponse.shape.error.optional(),
}) satisfies z.ZodType<InputRecord>;

export const jobResponse = jobSchema.extend({
  files: z.array(inputRecord).meta({ description: 'What became of each file, once the job is done.' }),
  columns: z
    .array(z.string())
    .meta({ description: 'Those of its rows in a flat format, once the job is done.' }),
});

export type JobDetails = z.output<typeof jobResponse>;

export const jobsResponse = z.object({ jobs: z.array(jobSchema) });
