import { majorityOf, needsOf, wordsFor } from './methods.ts';
import type { PhraseModel } from './model.ts';
import { encoderOf } from './network.ts';
import type { PhraseSource, PhraseTrainingOptions } from './options.ts';
import { readExamples } from './read.ts';
import { openSource } from './source.ts';
import { checkSettings, groupsFor, trainSvm } from './svm.ts';

export async function trainPhrases(
  source: PhraseSource,
  options: PhraseTrainingOptions = {},
): Promise<PhraseModel> {
  const { method = 'svm' } = options;
  checkSettings([method], options);
  const opened = await openSource(source, options, true);
  const words = await wordsFor(opened, [method], options);
  const features = groupsFor(words, options.features);
  // The other methods learn only the majority class, and need no trees for that.
  const needs = { ...needsOf([method], words, features), trees: false };
  const examples = await readExamples(opened.rows, needs, options);
  return {
    method,
    majority: majorityOf(examples.map(({ label }) => label)),
    words,
    svm: method === 'svm' ? trainSvm(examples, features, options) : undefined,
    encoder: needs.states ? await encoderOf(options.pack) : undefined,
  };
}
