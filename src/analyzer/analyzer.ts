import type { Codebook } from '../codebook/codebook.ts';
import { HustingsError } from '../errors.ts';
import { enforceLimit, LIMITS } from '../limits.ts';
import type { Caller, PoolStatus, Submit, Workforce } from '../pool/workforce.ts';
import { estimateTokens, type Outcome, type RateTask } from '../scorer/task.ts';
import { Offsets, type OffsetUnit } from '../text/offsets.ts';
import { type QuotingSentence, type Sentence, streamSentences } from '../text/sentence-stream.ts';
import { attempt } from './failure.ts';
import { mapInOrder } from './in-order.ts';
import { checkAspect, checkLength, checkPair, mergeOptions, scoringSchema, validate } from './input.ts';
import { rowIdOf } from './row-id.ts';
import type {
  AnalyzeOptions,
  AnalyzerInfo,
  CallOptions,
  Failure,
  Finding,
  NamedText,
  Pair,
  ParsedSentence,
  Result,
  ScoringOptions,
} from './types.ts';

type Source<T> = AsyncIterable<T> | Iterable<T>;

/** Rows that a stream keeps in flight for each process: enough to ride out one huge row among them. */
const AHEAD = 400;

/** Scores texts on a pool of inference processes. Make one with `createAnalyzer`. */
export class Analyzer {
  readonly #workforce: Workforce;
  /** The scoring options of a call that gives none. */
  readonly defaults: ScoringOptions = {};
  readonly #ahead = (): number => AHEAD * this.#workforce.size;
  #submit: Submit;

  constructor(
    workforce: Workforce,
    /** What it scores with. */
    readonly info: AnalyzerInfo,
    readonly codebook: Codebook,
    defaults: ScoringOptions,
  ) {
    this.#workforce = workforce;
    this.#submit = (...job) => workforce.submit(...job);
    this.defaults = this.#scoring(defaults);
  }

  get status(): PoolStatus {
    return this.#workforce.status;
  }

  /** Resolves with the reason when it is closed, or can no longer start any inference process. */
  get ended(): Promise<unknown> {
    return this.#workforce.ended;
  }

  /** A pair that cannot be scored resolves too, with `error` in place of a verdict. */
  async classify(pair: Pair, options: CallOptions = {}): Promise<Result> {
    const [result] = await this.classifyAll([pair], options);
    return result;
  }

  /** One result for each pair, in order. */
  classifyAll(pairs: Source<Pair>, options: CallOptions = {}): Promise<Result[]> {
    return collect(this.classifyStream(pairs, options));
  }

  /** As `classifyAll`, in level memory. */
  async *classifyStream(pairs: Source<Pair>, options: CallOptions = {}): AsyncGenerator<Result> {
    const [scoring, caller] = [this.#scoring(options), { signal: options.signal }];
    yield* mapInOrder(pairs, this.#ahead, async (pair) => {
      const result = await this.#classify(pair, scoring, caller);
      return pair?.id === undefined || pair.id === null ? result : { id: pair.id, ...result };
    });
  }

  /** Splits a text into sentences, and gives a row for each aspect that each one speaks of. */
  analyze(text: string, options: AnalyzeOptions = {}): Promise<Finding[]> {
    return collect(this.analyzeStream([text], options));
  }

  /** As `analyze`, for a text of any length that arrives in chunks. */
  async *analyzeStream(chunks: Source<string>, options: AnalyzeOptions = {}): AsyncGenerator<Finding> {
    const texts = [{ name: options.document ?? '', text: chunks }];
    for await (const { findings } of this.analyzeEach(texts, options)) yield* findings;
  }

  /** The rows of each sentence of many texts, in order. A text that has no sentence comes once, with none. */
  async *analyzeEach<T extends NamedText>(
    texts: Source<T>,
    options: AnalyzeOptions = {},
  ): AsyncGenerator<{ source: T; sentence?: Sentence; findings: Finding[] }> {
    const { aspects } = options;
    const [scoring, caller] = [this.#scoring(options), { signal: options.signal }];
    if (aspects?.length === 0) throw new HustingsError('invalid_input', 'The list of aspects is empty.');
    enforceLimit('The list', aspects?.length ?? 0, 'aspects', LIMITS.aspects);
    aspects?.forEach(checkAspect);
    const sentences = sentencesOfEach(texts, scoring.offsets);
    yield* mapInOrder(sentences, this.#ahead, async ({ source, sentence, offsets }) => {
      if (!sentence) return { source, findings: [] };
      const { text, quotations } = sentence;
      const outcome = await this.#rate({ text, quotations, aspects, findings: true }, scoring, caller);
      const rows = 'error' in outcome ? [{ aspect: null, verdict: outcome }] : outcome.verdicts;
      const [start, end] = [offsets.fromUtf16(sentence.start), offsets.fromUtf16(sentence.end)];
      const findings = rows.map(({ aspect, verdict }): Finding => {
        const rowId = rowIdOf(source.name, sentence.start, text, aspect);
        const place = { rowId, document: source.name, text, start, end, aspect };
        return { ...place, ...offsets.convertAll(verdict, sentence.start) };
      });
      return { source, sentence, findings };
    });
  }

  /** The dependency trees of a text's sentences, or of the `whole` text as one. Rejects if any cannot be parsed. */
  async parse(text: string, options: CallOptions & { whole?: boolean } = {}): Promise<ParsedSentence[]> {
    const sentences = options.whole ? [{ text, start: 0, end: text.length }] : streamSentences([text]);
    return (await collect(this.parseStream(sentences, options))).map((parsed) => {
      if ('error' in parsed) throw new HustingsError(parsed.error.code, parsed.error.message);
      return parsed;
    });
  }

  /** One tree, or one error, for each sentence. Offsets count UTF-16 units. */
  async *parseStream(
    sentences: Source<Sentence>,
    options: CallOptions = {},
  ): AsyncGenerator<ParsedSentence | (Sentence & Failure)> {
    const [{ language }, caller] = [this.#scoring(options), { signal: options.signal }];
    yield* mapInOrder(sentences, this.#ahead, async (sentence) => {
      const { text, start } = sentence;
      const outcome =
        attempt(() => checkLength(text)) ??
        (await this.#submit({ kind: 'parse', text, language }, estimateTokens(text.length, 0), caller));
      return { ...sentence, ...new Offsets().convertAll(outcome, start) };
    });
  }

  /** @internal Hands a task straight to the inference processes. */
  get submit(): Submit {
    return this.#submit;
  }

  /** @internal The same analyzer, whose tasks pass through `relay` on their way to its processes. */
  through(relay: (submit: Submit) => Submit): Analyzer {
    const relayed = new Analyzer(this.#workforce, this.info, this.codebook, this.defaults);
    relayed.#submit = relay(this.#submit);
    return relayed;
  }

  /** Starts every inference process now, and not when the work first needs it. */
  warm(): Promise<void> {
    return this.#workforce.fill();
  }

  /** Stops the inference processes. Calls that are still in flight reject. */
  close(): Promise<void> {
    return this.#workforce.close();
  }

  #scoring(options: CallOptions): ScoringOptions {
    return mergeOptions(this.defaults, validate(scoringSchema, mergeOptions(options), 'invalid_option'));
  }

  async #classify(given: Pair, defaults: ScoringOptions, caller: Caller): Promise<Result> {
    const checked = attempt(() => checkPair(given, defaults));
    if ('error' in checked) return checked;
    const { text, aspect, span, scoring, offsets } = checked;
    const outcome = await this.#rate({ text, aspects: [aspect], span }, scoring, caller);
    return 'error' in outcome ? outcome : offsets.convertAll(outcome.verdicts[0].verdict);
  }

  #rate(
    subject: Pick<RateTask, 'text' | 'quotations' | 'aspects' | 'span' | 'findings'>,
    { language, method = 'ensemble', terms = 'list', assumeMentioned, explain }: ScoringOptions,
    caller: Caller,
  ): Promise<Outcome<RateTask>> {
    const cost = estimateTokens(subject.text.length, subject.aspects?.length ?? this.info.codebook.aspects);
    return this.#submit(
      { kind: 'rate', ...subject, language, method, terms, assumeMentioned, explain },
      cost,
      caller,
    );
  }
}

async function* sentencesOfEach<T extends NamedText>(
  texts: Source<T>,
  unit?: OffsetUnit,
): AsyncGenerator<{ source: T; sentence?: QuotingSentence; offsets: Offsets }> {
  for await (const source of texts) {
    const offsets = new Offsets(unit);
    let isEmpty = true;
    for await (const sentence of streamSentences(offsets.follow(source.text), { withQuotations: true })) {
      isEmpty = false;
      yield { source, sentence, offsets };
    }
    if (isEmpty) yield { source, offsets };
  }
}

async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
