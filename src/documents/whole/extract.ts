import { type ChildProcess, fork } from 'node:child_process';
import type { Failure } from '../../analyzer/types.ts';
import { HustingsError } from '../../errors.ts';
import { shippedPath } from '../../shipped.ts';
import type { Part } from '../document.ts';
import type { Format } from '../formats.ts';
import type { Row, Table, Wanted } from '../table.ts';

const WHOLE_FORMATS = ['markdown', 'pdf', 'docx', 'html', 'json', 'xlsx'] as const;

export interface Request {
  format: (typeof WHOLE_FORMATS)[number];
  path: string;
  /** What messages call it. */
  name: string;
  wanted: Wanted;
}

export interface Caps {
  seconds: number;
  megabytes: number;
}

/** What a file holds: texts, or a table. */
export interface Content {
  parts?: Array<Part<string>>;
  table?: Table & { rows: Row[] };
}

export type Extracted = Content & { bytes: number };
export type Reply = (Extracted | Failure) & { rss: number };

const CAPS: Caps = { seconds: 300, megabytes: 2048 };
/** A child that is idle for so long, or has grown so large, gives its memory back. */
const IDLE_MILLISECONDS = 5000;
const LARGEST_KEPT = 160 * 2 ** 20;

let child: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;
let turn: Promise<unknown> = Promise.resolve();

export function isWhole(format?: Format): format is Request['format'] {
  return WHOLE_FORMATS.some((name) => name === format);
}

/** Reads a file whole. One child process reads them all in turn, so that no file can hang or exhaust the host. */
export function extract(request: Request, caps = CAPS): Promise<Extracted> {
  const extracting = turn.then(() => ask(request, caps));
  turn = extracting.then(
    () => {},
    () => {},
  );
  return extracting;
}

async function ask(request: Request, caps: Caps): Promise<Extracted> {
  clearTimeout(idle);
  if (!child?.connected) child = start();
  const asked = child;
  let timer: NodeJS.Timeout | undefined;
  try {
    const reply = await new Promise<Reply>((resolve, reject) => {
      const exceed = (limit: string): void =>
        reject(
          new HustingsError('limit_exceeded', `Reading ${request.name} takes over ${limit}, the limit.`),
        );
      // The child does not keep the host alive, but this timer does.
      timer = setTimeout(exceed, caps.seconds * 1000, `${caps.seconds} seconds`);
      asked.once('message', resolve).once('error', reject);
      asked.once('exit', (_, signal) => {
        if (signal === 'SIGKILL' || signal === 'SIGABRT') exceed(`${caps.megabytes} MB of memory`);
        else reject(new Error('the process that read it crashed'));
      });
      asked.send({ ...request, ...caps, folder: process.cwd() }, () => {});
    }).catch((error) => {
      stop();
      throw error;
    });
    if (reply.rss > LARGEST_KEPT) stop();
    else idle = setTimeout(stop, IDLE_MILLISECONDS).unref();
    if ('error' in reply) throw new HustingsError(reply.error.code, reply.error.message);
    return reply;
  } finally {
    clearTimeout(timer);
    for (const event of ['message', 'error', 'exit']) asked.removeAllListeners(event);
  }
}

function start(): ChildProcess {
  const started = fork(shippedPath('dist/documents/whole/child.js'), {
    execArgv: ['--optimize-for-size', `--max-old-space-size=${CAPS.megabytes}`],
    env: { ...process.env, MALLOC_ARENA_MAX: '1' },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  started.unref();
  started.channel?.unref();
  return started;
}

function stop(): void {
  child?.kill('SIGKILL');
  child = undefined;
}
