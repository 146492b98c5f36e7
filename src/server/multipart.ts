import type { IncomingMessage } from 'node:http';
import { PassThrough, type Readable } from 'node:stream';
import busboy, { type Busboy } from 'busboy';
import { HustingsError } from '../errors.ts';

export type Part =
  | { field: string; value: string; content?: undefined }
  | { field: string; filename?: string; content: AsyncIterable<Buffer> };

const FIELD_BYTES = 1 << 18;

/** The parts of a form, in order. A file must be read to its end before the next part is asked for. */
export async function* partsOf(
  request: IncomingMessage,
  onBytes: (total: number) => void,
): AsyncGenerator<Part> {
  const parser = parserOf(request);
  const parts = new PassThrough({ objectMode: true });
  let fault: unknown;
  const fail = (error: unknown): void => {
    fault ??= error;
    parser.destroy(error as Error);
    parts.end();
  };
  async function* contentOf(stream: Readable): AsyncGenerator<Buffer> {
    try {
      yield* stream;
    } catch {
      throw fault ?? malformed();
    }
  }
  const add = (part: Part): boolean => parts.writable && parts.write(part);
  let total = 0;
  const count = (chunk: Buffer): void => {
    total += chunk.length;
    try {
      onBytes(total);
    } catch (error) {
      fail(error);
    }
  };
  parser
    .on('file', (field = '', stream, { filename }) =>
      add({ field, filename, content: contentOf(stream.on('error', () => {})) }),
    )
    .on('field', (field = '', value, { valueTruncated }) => {
      if (valueTruncated)
        fail(new HustingsError('invalid_input', 'A field is too long: send texts as files.'));
      else add({ field, value });
    })
    .on('error', () => fail(malformed()))
    .on('close', () => parts.end());
  // Not `pipeline`, which at a fault would close the connection before the answer is sent.
  request.on('error', () => fail(malformed())).on('data', count);
  request.pipe(parser);
  try {
    for await (const part of parts) {
      if (!fault) yield part;
    }
    if (fault) throw fault;
  } finally {
    request.off('data', count).unpipe(parser).resume();
  }
}

function parserOf({ headers }: IncomingMessage): Busboy {
  const advice = 'Send the files as multipart/form-data, as "curl -F file=@leaflet.pdf" does.';
  try {
    if (/^multipart\/form-data/i.test(headers['content-type'] ?? ''))
      return busboy({
        headers,
        preservePath: true,
        defParamCharset: 'utf8',
        limits: { fieldSize: FIELD_BYTES },
      });
  } catch {}
  throw new HustingsError('invalid_input', advice);
}

function malformed(): HustingsError {
  return new HustingsError(
    'invalid_input',
    'The upload is cut short, or is not well-formed multipart/form-data.',
  );
}
