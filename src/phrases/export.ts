import { attempt } from '../analyzer/failure.ts';
import { HustingsError } from '../errors.ts';
import { checked } from './classify.ts';
import { bagOf } from './features.ts';
import { needsOf, wordsFor } from './methods.ts';
import type { PhraseModel } from './model.ts';
import type { InputOptions, PhraseSource, Side, SvmSettings, WordOptions } from './options.ts';
import { type Phrase, readPhrases } from './read.ts';
import { openSource, sideOf } from './source.ts';
import { groupsFor } from './svm.ts';
import { writeSvmlight } from './svmlight.ts';

export interface PhraseExportOptions extends WordOptions, InputOptions, Pick<SvmSettings, 'features'> {
  /** Write the features that this SVM kept, so that they have the same numbers in every file. */
  model?: PhraseModel;
}

/** Without a model, no feature is left out: choosing them on all the rows would spoil any later cross-validation. */
export async function* phrasesToSvmlight(
  source: PhraseSource,
  options: PhraseExportOptions = {},
): AsyncGenerator<string> {
  const opened = await openSource(source, options);
  const model = options.model && (await checked(options.model, opened, { ...options, method: 'svm' }));
  if (model && options.features)
    throw new HustingsError('invalid_option', 'A model brings its own features.');
  const words = model ? model.words : await wordsFor(opened, ['svm'], options);
  const groups = model?.svm?.features ?? groupsFor(words, options.features);
  const phrases: Array<Phrase & { label?: Side }> = [];
  const names = new Set(model?.svm?.weights.keys());
  for await (const { row, phrase } of readPhrases(opened.rows, needsOf(['svm'], words, groups), options)) {
    options.onRow?.('error' in phrase ? phrase : {});
    // A row in error keeps its line, so that another program's answers line up with the input.
    if ('error' in phrase) phrases.push({ text: `error: ${phrase.error.code}`, marks: [], bag: new Map() });
    else {
      const label = attempt(() => sideOf(row, options));
      phrases.push({ ...phrase, label: typeof label === 'string' ? label : undefined });
      if (!model) for (const name of bagOf(phrase, groups).keys()) names.add(name);
    }
  }
  yield* writeSvmlight([...names], phrases, (phrase) => bagOf(phrase, groups));
}
