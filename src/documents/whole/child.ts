/** The entry point of the process that reads files whole. */
import { readFileSync, statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { failureOf } from '../../analyzer/failure.ts';
import type { Failure } from '../../analyzer/types.ts';
import { HustingsError } from '../../errors.ts';
import { enforceLimit, LIMITS } from '../../limits.ts';
import { unreadable } from '../text.ts';
import type { Caps, Content, Extracted, Request } from './extract.ts';

type Reader = (bytes: Buffer, request: Request) => Promise<Content>;

const READERS: Record<Request['format'], () => Promise<Reader>> = {
  markdown: async () => (await import('./markdown.ts')).readMarkdown,
  pdf: async () => (await import('./pdf/read.ts')).readPdf,
  docx: async () => (await import('./docx.ts')).readDocx,
  html: async () => (await import('./html.ts')).readHtml,
  json: async () => (await import('./json.ts')).readJson,
  xlsx: async () => (await import('./xlsx.ts')).readXlsx,
};

// A parser may keep this thread busy and allocate outside the heap, so another thread keeps watch.
const megabytes = new Int32Array(new SharedArrayBuffer(4)).fill(2 ** 30);
const WATCH = `
  const { megabytes, parent } = require('node:worker_threads').workerData;
  setInterval(() => {
    const isOver = process.memoryUsage.rss() / 2 ** 20 > Atomics.load(megabytes, 0);
    if (isOver || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  }, 50);`;
new Worker(WATCH, { eval: true, workerData: { megabytes, parent: process.ppid } }).unref();

async function read(request: Request): Promise<Extracted> {
  const { path, name, format } = request;
  enforceLimit(name, statSync(path).size, 'bytes', LIMITS.wholeFileBytes);
  const stored = readFileSync(path);
  const bytes = stored.length;
  if (bytes === 0) throw new HustingsError('no_text', `${name} is empty.`);
  const reader = await READERS[format]();
  return { ...(await reader(/\.gz$/i.test(path) ? unzipped(stored, name) : stored, request)), bytes };
}

function unzipped(bytes: Buffer, name: string): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.wholeFileBytes });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const limit = LIMITS.wholeFileBytes.toLocaleString('en');
    throw new HustingsError('limit_exceeded', `${name} unpacks to over ${limit} bytes, the limit.`);
  }
}

process.on('message', async (request: Request & Caps & { folder: string }) => {
  Atomics.store(megabytes, 0, request.megabytes);
  const send = (reply: Extracted | Failure): unknown =>
    process.send?.({ ...reply, rss: process.memoryUsage.rss() });
  try {
    process.chdir(request.folder);
    send(await read(request));
  } catch (error) {
    send(failureOf(unreadable(request, error)));
  }
});
process.on('disconnect', () => process.exit());
// A signal to the whole process group must not make a good file look bad to a parent that is finishing its work.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
// pdf.js leaves promises rejected for parts of a file that it has skipped.
process.on('unhandledRejection', () => {});
