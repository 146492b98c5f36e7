import { failureOf } from '../analyzer/failure.ts';
import { bytesToRead, type Document } from '../documents/document.ts';
import { listFiles } from '../documents/files.ts';
import { type ReadOptions, readDocuments } from '../documents/read.ts';
import { peek } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import { createLanguageCheck } from './language-check.ts';
import { createLemmatizer, isOwnLanguage, type Lemmatizer, type LemmatizerOptions } from './lemmatizer.ts';
import type { LemmaSentence } from './token.ts';

export interface CorpusOptions extends LemmatizerOptions, ReadOptions {
  /** Hears of each document when it is done. One with an `error` was left out, from the fault on. */
  onDocument?: (document: Document) => void;
  /** Hears what share of the files' bytes has been read. */
  onReading?: (share: number) => void;
  /** Files to leave out of folders and globs, such as the run's own. */
  exclude?: readonly string[];
}

export interface CorpusSentence extends LemmaSentence {
  /** The same object for all the sentences of a document. */
  document: Document;
  /** The document's. Unknown for a table of lemmas with no `language`. */
  language?: string;
  lemmatizer: Lemmatizer;
}

/** Enough to tell a document's language by. */
const SAMPLE_CHARACTERS = 2000;

/** The lemmatised sentences of the files, folders and globs in `paths`. Throws if no document can be read. */
export async function* readCorpus(
  paths: readonly string[],
  options: CorpusOptions = {},
): AsyncGenerator<CorpusSentence> {
  const prepare = await preparer(options);
  let [isEmpty, first]: [boolean, Document?] = [true];
  for await (const document of documentsOf(paths, options)) {
    try {
      if (document.error) throw new HustingsError(document.error.code, document.error.message);
      const { head, whole } = await peek(chunksOf(document), (text) => text.length >= SAMPLE_CHARACTERS);
      if (/\p{L}/u.test(head) || head.length >= SAMPLE_CHARACTERS) {
        const { language, lemmatizer } = await prepare(head.slice(0, SAMPLE_CHARACTERS), document.name);
        for await (const { text, tokens } of lemmatizer.sentences(whole)) {
          isEmpty = false;
          yield { text, tokens, document, language, lemmatizer };
        }
      }
    } catch (error) {
      document.error = failureOf(error).error;
      first ??= document;
    }
    options.onDocument?.(document);
  }
  if (isEmpty)
    throw new HustingsError(
      first?.error?.code ?? 'no_text',
      first?.error?.message ?? 'There is no text to read.',
    );
}

async function* documentsOf(paths: readonly string[], options: CorpusOptions): AsyncGenerator<Document> {
  const { exclude = [], lemmas } = options;
  const own = [...exclude, ...(lemmas === undefined ? [] : [lemmas])];
  const files = await listFiles(paths, { ignore: new Map(own.map((path) => [path, "the run's own"])) });
  const total = bytesToRead(files);
  let read = 0;
  const onBytes = (count: number): void => {
    read += count;
    options.onBytes?.(count);
    options.onReading?.(read / total);
  };
  yield* readDocuments(files, { ...options, onBytes });
}

async function* chunksOf({ text }: Document): AsyncGenerator<string> {
  yield* text;
}

type Prepare = (sample: string, name: string) => Promise<{ language?: string; lemmatizer: Lemmatizer }>;

/** A table of lemmas is taken at the user's word. Otherwise each document's language is checked. */
async function preparer({ language: stated, lemmas }: LemmatizerOptions): Promise<Prepare> {
  if (lemmas !== undefined || !(stated === undefined || isOwnLanguage(stated))) {
    const lemmatizer = await createLemmatizer({ language: stated, lemmas });
    return async () => ({ language: stated, lemmatizer });
  }
  const languageOf = createLanguageCheck(stated);
  const lemmatizers = new Map<string, Lemmatizer>();
  return async (sample, name) => {
    const language = await languageOf(sample).catch(({ code, message }) => {
      const advice = stated ? '' : ' For another language, give a table of its lemmas with --lemmas.';
      throw new HustingsError(code, `${name || 'Standard input'}: ${message}${advice}`);
    });
    const lemmatizer = lemmatizers.get(language) ?? (await createLemmatizer({ language }));
    lemmatizers.set(language, lemmatizer);
    return { language, lemmatizer };
  };
}
