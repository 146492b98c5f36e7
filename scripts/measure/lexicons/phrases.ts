import { renderTable } from '../../../src/cli/table.ts';
import { CrossValidation, type PhraseScores, unionsOf } from '../../../src/phrases/evaluate.ts';
import { createMarker } from '../../../src/phrases/marks.ts';
import { FEATURE_GROUPS, type FeatureGroup, PHRASE_METHODS } from '../../../src/phrases/options.ts';
import { readExamples } from '../../../src/phrases/read.ts';
import { loadWords } from '../../../src/phrases/words.ts';
import { readCorpus } from '../../corpora.ts';

const THESIS: FeatureGroup[] = ['votes', 'automaton', 'tags'];
const FEATURES: FeatureGroup[][] = [
  ...unionsOf(THESIS),
  [...THESIS, 'words', 'letters'],
  ['network'],
  [...FEATURE_GROUPS],
];

/** Ten folds of MPQA's phrases, with our lexicon and with the one in the file `induced`. */
export async function measurePhrases(induced: string): Promise<void> {
  const rows = readCorpus<Record<string, unknown>>('sentences/en.mpqa-phrases').map((values) => ({ values }));
  const read = await readExamples(rows, { words: await loadWords({}), trees: true, states: true }, {});
  const columns: PhraseScores[][] = [];
  for (const lexicon of [undefined, induced]) {
    const words = await loadWords({ lexicon });
    const mark = await createMarker(words);
    const examples = read.map((example) => ({ ...example, marks: mark(example.text) }));
    const validation = new CrossValidation(examples, {});
    // Every fourth phrase chose the features and the settings.
    const untouched = new CrossValidation(
      examples.filter((_, row) => row % 4 !== 0),
      {},
    );
    columns.push([
      ...PHRASE_METHODS.filter((method) => method !== 'svm').map((method) =>
        validation.ofLexicon(method, words),
      ),
      ...validation.ofSvm(FEATURES),
      ...untouched.ofSvm([[...FEATURE_GROUPS]]),
    ]);
  }
  const table = columns[0].map(({ method, features = [], phrases, majority }, row) => [
    method,
    features.map((group) => group[0]).join('+'),
    phrases,
    majority.toFixed(3),
    ...columns.flatMap(({ [row]: { accuracy, macroF1, ties } }) =>
      [accuracy, macroF1, ties].map((value) => value.toFixed(3)),
    ),
  ]);
  const titles = ['ours', 'induced'].flatMap((lexicon) => [`accuracy, ${lexicon}`, 'macro-F1', 'ties']);
  console.log(renderTable(['MPQA', 'features', 'phrases', 'majority', ...titles], table));
}
