import type { ClassifyingOptions, ReviewResult } from './classify.ts';
import type { ReviewScores } from './evaluate.ts';
import type { ReviewModel } from './model.ts';
import type { OpinionWord } from './opinion-words.ts';
import type {
  EvaluationOptions,
  OperatorOptions,
  OpinionOptions,
  RatingOptions,
  TrainingOptions,
} from './options.ts';
import type { Operator } from './shifts.ts';

export type { Operator, OpinionWord, ReviewModel, ReviewResult, ReviewScores };

/** The reviews' commonest words, each with its probability of being an opinion word. Likeliest first. */
export async function findOpinionWords(
  reviews: readonly string[],
  options: RatingOptions & OpinionOptions,
): Promise<OpinionWord[]> {
  return (await import('./find.ts')).findOpinionWords(reviews, options);
}

/** The words that reverse or intensify the opinion word after them. Surest first. */
export async function findOperators(
  reviews: readonly string[],
  options?: OperatorOptions,
): Promise<Operator[]> {
  return (await import('./find.ts')).findOperators(reviews, options);
}

/** Learns to sort reviews into low, middle and high from their ratings. */
export async function trainReviews(
  reviews: readonly string[],
  options?: TrainingOptions,
): Promise<ReviewModel> {
  return (await import('./train.ts')).trainReviews(reviews, options);
}

/** Cross-validates a method, with folds split by item. */
export async function evaluateReviews(
  reviews: readonly string[],
  options?: EvaluationOptions,
): Promise<ReviewScores> {
  return (await import('./train.ts')).evaluateReviews(reviews, options);
}

/** One result for each document, in order. */
export async function* classifyReviews(
  reviews: readonly string[],
  model: ReviewModel,
  options?: ClassifyingOptions,
): AsyncGenerator<ReviewResult> {
  yield* (await import('./classify.ts')).classifyReviews(reviews, model, options);
}

export async function saveReviewModel(model: ReviewModel, path: string): Promise<void> {
  return (await import('./model.ts')).saveReviewModel(model, path);
}

export async function loadReviewModel(path: string): Promise<ReviewModel> {
  return (await import('./model.ts')).loadReviewModel(path);
}
