import { checksumOf } from '../checksum.ts';
import { crossValidate, type ReviewScores, reviewScores } from './evaluate.ts';
import { readResources, requireContrasts } from './find.ts';
import { recipeOf, trainerOf } from './methods.ts';
import type { ReviewModel } from './model.ts';
import type { EvaluationOptions, TrainingOptions } from './options.ts';
import { type RatedCorpus, readReviews } from './read.ts';
import { needsOpinionWords } from './train-paper.ts';
import { readWordList } from './word-lists.ts';

export async function trainReviews(
  paths: readonly string[],
  options: TrainingOptions = {},
): Promise<ReviewModel> {
  const { reviews, language, train } = await prepare(paths, options);
  const { cost, ...classifier } = train(reviews);
  options.onNote?.(`Learned ${classifier.terms.size} terms, at a cost of ${cost}.`);
  return { language, lemmas: options.lemmas && (await checksumOf(options.lemmas)), ...classifier };
}

export async function evaluateReviews(
  paths: readonly string[],
  options: EvaluationOptions = {},
): Promise<ReviewScores> {
  const { reviews, train } = await prepare(paths, options);
  return reviewScores(reviews, crossValidate(reviews, train, options));
}

async function prepare(
  paths: readonly string[],
  options: TrainingOptions,
): Promise<RatedCorpus & { train: ReturnType<typeof trainerOf> }> {
  const recipe = recipeOf(options);
  const needed = (['descriptions', 'news'] as const).filter(
    (name) => recipe && (needsOpinionWords(recipe) || (recipe.idf === name && recipe.weight !== 'presence')),
  );
  requireContrasts(needed, options, 'This method');
  const words = options.words === undefined ? undefined : await readWordList(options.words);
  const corpus = await readReviews(paths, options);
  const [descriptions, news] = (['descriptions', 'news'] as const).map((name) => {
    if (needed.includes(name)) return options[name];
    if (options[name]) options.onNote?.(`This method does not use --${name}.`);
    return undefined;
  });
  const resources = await readResources({ ...options, descriptions, news, language: corpus.language });
  return { ...corpus, train: trainerOf(options, { ...resources, words }) };
}
