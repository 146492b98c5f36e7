import { pipeline } from 'node:stream/promises';
import type { Request, Response } from 'express';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { pairSchema, validate } from '../analyzer/input.ts';
import type { Pair, Result } from '../analyzer/types.ts';
import { enforceLimit, LIMITS } from '../limits.ts';
import { estimateTokens } from '../scorer/task.ts';
import { sum } from '../stats/vectors.ts';
import { mostSentencesIn } from '../text/sentences.ts';
import type { Admission } from './admission.ts';
import { statusOf } from './errors.ts';
import type { Metrics } from './metrics.ts';
import { analyzeRequest, batchEnvelope } from './schemas.ts';

/** A response is sent in parts of about this size, so that a large one is never held whole. */
const PART_CHARACTERS = 1 << 16;

const ASPECT_CHARACTERS = 20;

/** The handlers of the two routes that score. */
export class ScoringRoutes {
  constructor(
    private readonly analyzer: Analyzer,
    private readonly admission: Admission,
    private readonly metrics: Metrics,
  ) {}

  readonly classify = async ({ body }: Request, response: Response): Promise<void> => {
    if (body?.pairs === undefined) {
      const pair = validate(pairSchema, body);
      const result = await this.analyzer.classify(pair, { signal: this.#admit(response, tokensOf(pair)) });
      this.metrics.countResult(result);
      response.status(result.error ? statusOf(result.error.code) : 200).json(result);
      return;
    }
    enforceLimit('The request', body.pairs?.length ?? 0, 'pairs', LIMITS.requestPairs);
    const { pairs, ...options } = validate(batchEnvelope, body);
    const signal = this.#admit(response, sum((pairs as Pair[]).map(tokensOf)));
    await this.#send(response, this.analyzer.classifyStream(pairs as Pair[], { ...options, signal }));
  };

  readonly analyze = async ({ body }: Request, response: Response): Promise<void> => {
    const { text, ...options } = validate(analyzeRequest, body);
    const aspects = options.aspects?.length ?? this.analyzer.info.codebook.aspects;
    enforceLimit('The request', aspects, 'aspects', LIMITS.aspects);
    // A long phrase costs as much as several aspects of the usual length.
    const weight = options.aspects
      ? sum(options.aspects.map(({ length }) => Math.max(1, length / ASPECT_CHARACTERS)))
      : aspects;
    const signal = this.#admit(response, estimateTokens(text.length, weight, mostSentencesIn(text)));
    await this.#send(response, this.analyzer.analyzeStream([text], { ...options, signal }));
  };

  /** Gives a signal that the client has gone, at which its waiting work is dropped. */
  #admit(response: Response, tokens: number): AbortSignal {
    enforceLimit('The request', tokens, 'tokens, by estimate', LIMITS.requestTokens);
    this.admission.claim(response, tokens);
    const controller = new AbortController();
    response.once('close', () => response.writableFinished || controller.abort());
    return controller.signal;
  }

  async #send(response: Response, results: AsyncGenerator<Result>): Promise<void> {
    // An error before the first result can still have a status of its own.
    let next = await results.next();
    const { metrics } = this;
    async function* parts(): AsyncGenerator<string> {
      let part = '{"results":[';
      for (let separator = ''; !next.done; next = await results.next(), separator = ',') {
        metrics.countResult(next.value);
        part += separator + JSON.stringify(next.value);
        if (part.length < PART_CHARACTERS) continue;
        yield part;
        part = '';
      }
      yield `${part}]}`;
    }
    await pipeline(parts(), response.type('json')).finally(() => results.return(undefined));
  }
}

/** A pair that is malformed or too long is refused unread, and costs nothing. */
function tokensOf(pair: Pair): number {
  const length = typeof pair?.text === 'string' ? pair.text.length : 0;
  return length > LIMITS.textCharacters ? 0 : estimateTokens(length, 1);
}
