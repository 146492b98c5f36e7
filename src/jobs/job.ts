import { z } from 'zod';
import { scoringSchema } from '../analyzer/input.ts';
import { FILE_FORMATS } from '../documents/write.ts';
import { ERROR_CODES } from '../errors.ts';

export const JOB_FORMAT = 1;
export const JOB_STATUSES = ['queued', 'running', 'done', 'failed', 'cancelled'] as const;

export const jobOptionsSchema = z.strictObject({
  command: z
    .enum(['analyze', 'classify'])
    .default('analyze')
    .meta({ description: '`classify` takes one table of pairs.' }),
  format: z
    .enum(FILE_FORMATS)
    .optional()
    .meta({ description: 'Of the results, unless they are asked for in another.' }),
  aspects: z
    .array(z.string())
    .min(1)
    .optional()
    .meta({ description: 'Ids, names or phrases, a field for each; by default the codebook.' }),
  textColumn: z.string().optional(),
  aspectColumn: z.string().optional(),
  aspect: z.string().optional().meta({ description: 'For `classify`: one aspect for all the rows.' }),
  ignoreSpans: z.boolean().optional(),
  ...scoringSchema.shape,
});

export type JobOptions = z.output<typeof jobOptionsSchema>;

/** A job as a client sees it. */
export const jobSchema = z.object({
  id: z.string(),
  status: z.enum(JOB_STATUSES),
  createdAt: z.iso.datetime(),
  finishedAt: z.iso.datetime().nullable(),
  options: z.record(z.string(), z.unknown()).meta({ description: "The form's fields." }),
  upload: z
    .object({ name: z.string(), files: z.int(), bytes: z.int() })
    .meta({ description: 'The name is of its first file.' }),
  progress: z.object({
    rows: z.int(),
    fraction: z.number().min(0).max(1).nullable(),
    secondsLeft: z.number().nullable(),
  }),
  errors: z.partialRecord(z.enum(ERROR_CODES), z.int()).meta({ description: 'Rows in error, by cause.' }),
  notice: z
    .string()
    .optional()
    .meta({ description: 'What it last said, such as that it waits for a worker.' }),
  error: z
    .object({ code: z.enum(ERROR_CODES), message: z.string() })
    .optional()
    .meta({ description: 'Why it failed.' }),
});

export type Job = z.output<typeof jobSchema>;

/** A job as its folder holds it. */
export interface StoredJob extends Job {
  format: number;
  options: JobOptions;
  /** Of the model, rules, codebook and options of the server that took it. */
  setupHash: string;
  /** Paths within its folder. */
  attachments: { metadata?: string; codebook?: string };
  diskBytes: number;
}

export type Submission = Pick<StoredJob, 'options' | 'upload' | 'attachments' | 'diskBytes'>;

export function newJob(id: string, submission: Submission, setupHash: string): StoredJob {
  const times = { createdAt: new Date().toISOString(), finishedAt: null };
  const progress = { rows: 0, fraction: 0, secondsLeft: null };
  return {
    format: JOB_FORMAT,
    id,
    status: 'queued',
    ...times,
    progress,
    errors: {},
    setupHash,
    ...submission,
  };
}

export function isOver({ status }: Job): boolean {
  return status !== 'queued' && status !== 'running';
}
