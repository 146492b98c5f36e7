import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Request, Response } from 'express';
import type { z } from 'zod';
import { validate } from '../analyzer/input.ts';
import { HustingsError } from '../errors.ts';
import { type Derivation, derive } from '../jobs/derive.ts';
import type { JobFolder } from '../jobs/folder.ts';
import type { StoredJob } from '../jobs/job.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { type RunManifest, readManifest } from '../results/manifest.ts';
import { jobResponse, jobsResponse, MEDIA_TYPES, reportQuery, resultsQuery } from './job-schemas.ts';
import { receiveUpload } from './upload.ts';

/** Each is a process, and may hold a large job's figures. */
const MOST_DERIVATIONS = 4;
/** A report holds users' texts, so it runs as a site of its own, which cannot call this server. */
const REPORT_POLICY =
  "sandbox allow-scripts allow-downloads allow-modals; default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:";

/** The handlers of `/v1/jobs`. */
export class JobRoutes {
  #derivations = 0;

  constructor(private readonly jobs: Jobs) {}

  readonly create = async (request: Request, response: Response): Promise<void> => {
    // An option in the URL would be ignored, and the job would give other rows than were meant.
    if (Object.keys(request.query).length > 0)
      throw new HustingsError(
        'invalid_option',
        "Send a job's options as fields of the form, and not in the URL.",
      );
    const job = await this.jobs.submit((folder, reserve) => receiveUpload(request, folder, reserve));
    response.status(202).location(`/v1/jobs/${job.id}`).json(this.#view(job));
  };

  readonly list = (_: Request, response: Response): void => {
    response.json(jobsResponse.parse({ jobs: this.jobs.list() }));
  };

  readonly status = ({ params }: Request, response: Response): void => {
    response.json(this.#view(this.jobs.get(String(params.id))));
  };

  readonly cancel = async ({ params }: Request, response: Response): Promise<void> => {
    const job = await this.jobs.cancel(String(params.id));
    if (job.status !== 'cancelled')
      throw new HustingsError('conflict', `The job has already ended: it is ${job.status}.`);
    response.json(this.#view(job));
  };

  readonly remove = async ({ params }: Request, response: Response): Promise<void> => {
    await this.jobs.remove(String(params.id));
    response.status(204).end();
  };

  readonly manifest = (request: Request, response: Response): void => {
    response.json(manifestIn(this.#done(request).folder));
  };

  readonly results = async (request: Request, response: Response): Promise<void> => {
    const { job, folder } = this.#done(request);
    const { format = job.options.format ?? 'jsonl' } = queryOf(request, resultsQuery);
    const content =
      format === 'jsonl'
        ? createReadStream(folder.results)
        : await this.#derive(folder, { format }, response);
    await pipeline(content, response.attachment(`results.${format}`).type(MEDIA_TYPES[format]));
  };

  readonly report = async (request: Request, response: Response): Promise<void> => {
    const { job, folder } = this.#done(request);
    const { by = [], ...options } = queryOf(request, reportQuery);
    if (job.options.command !== 'analyze')
      throw new HustingsError('conflict', 'Only a job of documents has a report, and this one is of pairs.');
    const { name, files } = job.upload;
    const report = { title: files > 1 ? `${name} +${files - 1}` : name, ...options, by: [by].flat() };
    const content = await this.#derive(folder, { report }, response);
    await pipeline(content, response.type('html').set('Content-Security-Policy', REPORT_POLICY));
  };

  #view(job: StoredJob): z.output<typeof jobResponse> {
    const manifest = job.status === 'done' ? manifestIn(this.jobs.store.folderOf(job.id)) : undefined;
    return jobResponse.parse({
      ...job,
      files: manifest?.inputs ?? [],
      columns: manifest?.output.columns ?? [],
    });
  }

  #done({ params }: Request): { job: StoredJob; folder: JobFolder } {
    const job = this.jobs.get(String(params.id));
    if (job.status === 'done') return { job, folder: this.jobs.store.folderOf(job.id) };
    throw new HustingsError('conflict', `The job has no results: its status is ${job.status}.`);
  }

  /** Waits for the first bytes, so that an error before them can still have a status of its own. */
  async #derive(folder: JobFolder, wanted: Derivation, response: Response): Promise<AsyncIterable<Buffer>> {
    if (this.#derivations >= MOST_DERIVATIONS) {
      response.set('Retry-After', '2');
      throw new HustingsError(
        'overloaded',
        'The server is making other reports and files. Try again shortly.',
      );
    }
    const controller = new AbortController();
    this.#derivations++;
    response.once('close', () => {
      this.#derivations--;
      controller.abort();
    });
    const chunks = derive(folder, wanted, controller.signal);
    const first = await chunks.next();
    return (async function* () {
      if (!first.done) yield first.value;
      yield* chunks;
    })();
  }
}

/** A form sends a field that was left blank as an empty one. */
function queryOf<T>({ query }: Request, schema: z.ZodType<T>): T {
  const given = Object.entries(query).filter(([, value]) => value !== '');
  return validate(schema, Object.fromEntries(given), 'invalid_option');
}

function manifestIn(folder: JobFolder): RunManifest | undefined {
  const text = JSON.stringify(readManifest(folder.results), (_, value) =>
    typeof value === 'string' ? folder.withoutPaths(value) : value,
  );
  return text && JSON.parse(text);
}
