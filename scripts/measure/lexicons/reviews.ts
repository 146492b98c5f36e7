import { renderTable } from '../../../src/cli/table.ts';
import { crossValidate, reviewScores } from '../../../src/reviews/evaluate.ts';
import { trainerOf } from '../../../src/reviews/methods.ts';
import { candidatesIn, rankOpinionWords } from '../../../src/reviews/opinion-words.ts';
import type { MethodOptions } from '../../../src/reviews/options.ts';
import type { Review } from '../../../src/reviews/review.ts';
import { gradeOf } from '../../../src/reviews/scale.ts';
import { bootstrap } from '../../../src/stats/bootstrap.ts';
import { groupBy } from '../../../src/stats/group.ts';
import { russianContrasts, russianReviews } from '../../reviews.ts';

/** With the paper's accuracy. The first is the baseline. */
const METHODS: Array<[string, MethodOptions, string]> = [
  ['tfidf', { method: 'tfidf' }, '62.5'],
  ['presence', { method: 'presence' }, '57.4'],
  ['full', { method: 'full' }, '64.5, soft 76.5'],
  ['best', { method: 'best' }, ''],
];

const points = (share: number): string => (100 * share).toFixed(1);

/** Five folds by item. The paper's methods tune their cost within each fold's training reviews. */
export async function measureReviews(): Promise<void> {
  const contrasts = await russianContrasts();
  const opinionWordsIn = (reviews: readonly Review[]) =>
    rankOpinionWords(candidatesIn(reviews, contrasts, { language: 'ru' }));
  for (const corpus of ['ru.films', 'ru.books']) {
    const reviews = await russianReviews(corpus);
    const runs = METHODS.map(([, options]) =>
      crossValidate(reviews, trainerOf(options, { ...contrasts, opinionWordsIn })),
    );
    const scores = runs.map((grades) => reviewScores(reviews, grades));
    const rows = METHODS.map(([name, , papers], at) => [
      name,
      points(scores[at].accuracy),
      points(scores[at].softAccuracy),
      at === 0
        ? ''
        : `${points(scores[at].accuracy - scores[0].accuracy)} (${gainRange(reviews, runs[0], runs[at])})`,
      papers,
    ]);
    console.log(
      `${corpus}: ${reviews.length} reviews, ${points(scores[0].majority)}% in the commonest class`,
    );
    console.log(renderTable(['method', 'accuracy', 'soft', 'over tfidf (95%)', "the paper's"], rows));
  }
}

function gainRange(reviews: readonly Review[], before: number[], after: number[]): string {
  const isRight = (grades: number[], row: number): number =>
    Number(grades[row] === gradeOf(reviews[row].rating));
  const items = [...groupBy(reviews.keys(), (row) => reviews[row].item).values()];
  const changes = items.map((rows) => rows.map((row) => 1 + isRight(after, row) - isRight(before, row)));
  const { low, high } = bootstrap(changes, 3, ([lost, same, won]) => (won - lost) / (lost + same + won));
  return `${points(low)} to ${points(high)}`;
}
