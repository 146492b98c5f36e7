import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { checkAspect, validate } from '../analyzer/input.ts';
import { loadCodebook } from '../codebook/load.ts';
import { writeFlushed } from '../documents/write-whole.ts';
import { HustingsError } from '../errors.ts';
import type { JobFolder } from '../jobs/folder.ts';
import { type JobOptions, jobOptionsSchema, type Submission } from '../jobs/job.ts';
import { enforceLimit, LIMITS } from '../limits.ts';
import { tooLarge } from './errors.ts';
import { partsOf } from './multipart.ts';
import { numbered, safePathOf } from './upload-names.ts';

const MOST_PARTS = 50_000;
/** The least that a file or a folder takes on disk. */
const BLOCK_BYTES = 4096;
const FLAGS = ['assumeMentioned', 'explain', 'ignoreSpans'];
const TRUTHS = new Map(Object.entries({ true: true, on: true, 1: true, false: false, off: false, 0: false }));

/** Streams a form's files into a job's folder, and checks all that can be checked before the job runs. */
export async function receiveUpload(
  request: IncomingMessage,
  folder: JobFolder,
  reserve: (bytes: number) => void,
): Promise<Submission> {
  const upload = { name: '', files: 0, bytes: 0 };
  const attachments: Submission['attachments'] = {};
  const fields: Array<[string, string]> = [];
  const repeats = new Map<string, number>();
  const size = { body: 0, slack: 0 };
  const onBytes = (total: number): void => {
    size.body = Math.max(size.body, total);
    if (size.body > LIMITS.uploadBytes) throw tooLarge(LIMITS.uploadBytes);
    reserve(size.body + size.slack);
  };
  onBytes(Number(request.headers['content-length'] ?? 0));

  let parts = 0;
  for await (const part of partsOf(request, onBytes)) {
    const { field } = part;
    enforceLimit('The upload', ++parts, 'files and fields', MOST_PARTS);
    if (!part.content) {
      if (part.value !== '') fields.push([field, part.value]);
      continue;
    }
    const isAttachment = field === 'metadata' || field === 'codebook';
    const given = safePathOf(part.filename);
    const name = isAttachment ? join(field, basename(given)) : freeName(folder.files, given, repeats);
    const path = join(isAttachment ? folder.upload : folder.files, name);
    if (isAttachment && attachments[field]) refuse(`Send one ${field} file.`);
    size.slack += BLOCK_BYTES * (makeFolder(dirname(path), given) ? name.split('/').length : 1);
    onBytes(0);
    await writeFlushed(path, part.content);
    const bytes = statSync(path).size;
    // A browser sends this for a file input that was left empty.
    if (!part.filename && bytes === 0) rmSync(path);
    else if (isAttachment) attachments[field] = name;
    else
      Object.assign(upload, {
        name: upload.name || name,
        files: upload.files + 1,
        bytes: upload.bytes + bytes,
      });
  }

  if (upload.files === 0)
    refuse('The upload has no file to score: send one, as "curl -F file=@leaflet.pdf" does.');
  const options = optionsOf(fields);
  checkCommand(options, upload.files, attachments);
  if (attachments.codebook) await checkCodebook(join(folder.upload, attachments.codebook));
  return { options, upload, attachments, diskBytes: size.body + size.slack };
}

function freeName(root: string, path: string, repeats: Map<string, number>): string {
  let number = repeats.get(path) ?? 1;
  while (existsSync(join(root, numbered(path, number)))) number++;
  repeats.set(path, number);
  return numbered(path, number);
}

/** Whether it is new. */
function makeFolder(path: string, name: string): boolean {
  try {
    return mkdirSync(path, { recursive: true }) !== undefined;
  } catch (error) {
    if (!['EEXIST', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    return refuse(`${name} lies in a folder that has the name of another file in the upload.`);
  }
}

function optionsOf(fields: ReadonlyArray<[string, string]>): JobOptions {
  const values = new Map<string, unknown>();
  const aspects = fields.flatMap(([field, value]) => (field === 'aspects' ? aspectsIn(value) : []));
  for (const [field, value] of fields) {
    if (field === 'aspects') values.set(field, aspects);
    else if (values.has(field)) refuse(`The field "${field.slice(0, 100)}" is given twice.`);
    else values.set(field, FLAGS.includes(field) ? (TRUTHS.get(value.toLowerCase()) ?? value) : value);
  }
  const options = validate(jobOptionsSchema, Object.fromEntries(values), 'invalid_option');
  enforceLimit('The job', aspects.length, 'aspects', LIMITS.aspects);
  options.aspects?.forEach(checkAspect);
  return options;
}

/** A field holds one aspect, or a JSON list of them. */
function aspectsIn(value: string): unknown[] {
  try {
    return value.startsWith('[') ? JSON.parse(value) : [value];
  } catch {
    return refuse('aspects: a list must be JSON. Or send a field for each aspect.');
  }
}

/** An option that the command would ignore is refused. */
function checkCommand(options: JobOptions, files: number, { metadata }: Submission['attachments']): void {
  const { command, aspects, aspect, aspectColumn, ignoreSpans } = options;
  const foreign = command === 'classify' ? { aspects, metadata } : { aspect, aspectColumn, ignoreSpans };
  const [name] = Object.entries(foreign).find(([, value]) => value) ?? [];
  if (name) refuse(`"${name}" does not go with command=${command}.`);
  if (command === 'classify' && files > 1) refuse('command=classify takes one table of pairs.');
}

async function checkCodebook(path: string): Promise<void> {
  enforceLimit('The codebook', statSync(path).size, 'bytes', LIMITS.requestBytes);
  await loadCodebook(path);
}

function refuse(message: string): never {
  throw new HustingsError('invalid_input', message);
}
