/** Trains the shipped opinion-word classifiers on `ru.books`. Usage: npx tsx scripts/training/opinion-words.ts */
import { writeFileSync } from 'node:fs';
import { toModelJson } from '../../src/learn/stored.ts';
import { candidatesIn, fitOpinionClassifiers, SHIPPED_CLASSIFIERS } from '../../src/reviews/opinion-words.ts';
import { FEATURE_SETS } from '../../src/reviews/options.ts';
import { modelLabels, russianContrasts, russianReviews } from '../reviews.ts';

const [reviews, contrasts, labels] = [
  await russianReviews('ru.books'),
  await russianContrasts(),
  await modelLabels(),
];
const classifiers = FEATURE_SETS.map((features) => [
  features,
  fitOpinionClassifiers(candidatesIn(reviews, contrasts, { language: 'ru', features }), labels),
]);
writeFileSync(SHIPPED_CLASSIFIERS, toModelJson(Object.fromEntries(classifiers)));
