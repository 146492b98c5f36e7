import { join } from 'node:path';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { checksumOf } from '../checksum.ts';
import { HustingsError } from '../errors.ts';
import type { Language } from '../labels.ts';
import { estimateTokens, type RateTask } from '../scorer/task.ts';
import { DEFAULT_PACK } from '../shipped.ts';
import { dot } from '../stats/vectors.ts';

/** The network rates a text towards something, so a phrase is said of a person, and then left as it is. */
const FRAMES: Record<Language, (phrase: string) => Array<[text: string, aspect: string]>> = {
  ru: (phrase) => [
    [`Иванов — это ${phrase}.`, 'Иванов'],
    [phrase, 'политика'],
  ],
  en: (phrase) => [
    [`Smith is known for ${phrase}.`, 'Smith'],
    [phrase, 'policy'],
  ],
};
/** A frame's vector weighs as much as 64 binary features. */
const LENGTH = 8;

/** For each frame, the aspect's vector in the network's last layer. */
export function statesOf(analyzer: Analyzer, phrase: string, language: Language): Promise<Float32Array[]> {
  return Promise.all(
    FRAMES[language](phrase).map(async ([text, aspect]) => {
      const scoring = { language, method: 'neural', terms: 'list', assumeMentioned: true } as const;
      const task: RateTask = {
        kind: 'rate',
        text,
        aspects: [aspect],
        ...scoring,
        observe: true,
        firstReaderOnly: true,
      };
      const outcome = await analyzer.submit(task, estimateTokens(text.length, 1), {});
      if ('error' in outcome) throw new HustingsError(outcome.error.code, outcome.error.message);
      const features = outcome.observations?.[0]?.features;
      if (!features)
        throw new HustingsError(
          'limit_exceeded',
          'The text is too long for the network to read as one phrase.',
        );
      const vector = features.subarray(0, features.length >> 1);
      const scale = LENGTH / Math.sqrt(dot(vector, vector));
      return vector.map((value) => value * scale);
    }),
  );
}

/** Weights on the network's states mean nothing under another encoder. Adapting a pack keeps its encoder. */
export function encoderOf(pack = DEFAULT_PACK): Promise<string> {
  return checksumOf(join(pack, 'encoder.onnx'));
}
