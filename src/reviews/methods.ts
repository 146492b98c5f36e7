import { refuseOption } from '../errors.ts';
import type { Classifier } from './classifier.ts';
import type { MethodOptions, Recipe } from './options.ts';
import type { Review } from './review.ts';
import { trainBest } from './train-best.ts';
import { type Resources, trainPaper } from './train-paper.ts';

const PLAIN: Recipe = { vocabulary: 'all', weight: 'tfidf', idf: 'reviews' };
const PRESETS = {
  presence: { ...PLAIN, weight: 'presence' },
  tfidf: PLAIN,
  full: { ...PLAIN, weight: 'saturated', idf: 'news', opinionFactor: true, operators: true },
} satisfies Record<string, Recipe>;

const CHOICES = ['vocabulary', 'weight', 'idf', 'opinionFactor', 'operators', 'marks', 'parts'] as const;

/** A method of the paper, with the user's choices laid over it. Nothing for our own method. */
export function recipeOf(options: MethodOptions): Recipe | undefined {
  const chosen = CHOICES.filter((name) => options[name] !== undefined).map((name) => [name, options[name]]);
  const isPapers = chosen.length > 0 || options.words !== undefined;
  const { method = isPapers ? 'tfidf' : 'best' } = options;
  if (options.words !== undefined && options.vocabulary)
    refuseOption('Give --words or --vocabulary, and not both.');
  if (method === 'best') {
    return isPapers
      ? refuseOption("The paper's choices go with --method presence, tfidf or full, and not with best.")
      : undefined;
  }
  const recipe: Recipe = { ...PRESETS[method], ...Object.fromEntries(chosen) };
  if (options.idf && recipe.weight === 'presence')
    refuseOption('The weight "presence" has no idf to choose.');
  return recipe;
}

export function trainerOf(
  options: MethodOptions,
  resources: Resources,
): (reviews: readonly Review[]) => Classifier & { cost: number } {
  const recipe = recipeOf(options);
  return (reviews) =>
    recipe ? trainPaper(reviews, recipe, resources, options) : trainBest(reviews, options);
}
