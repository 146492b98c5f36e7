import { renderTable } from '../../../src/cli/table.ts';
import { pick, stratifiedFolds } from '../../../src/learn/folds.ts';
import { spellingOf } from '../../../src/lexicon/token.ts';
import {
  candidatesIn,
  fitOpinionClassifiers,
  type OpinionWord,
  opinionGroupOf,
  rankOpinionWords,
} from '../../../src/reviews/opinion-words.ts';
import { FEATURE_SETS } from '../../../src/reviews/options.ts';
import { Confusion } from '../../../src/stats/metrics.ts';
import { readCorpus } from '../../corpora.ts';
import { modelLabels, russianContrasts, russianReviews } from '../../reviews.ts';

const GROUPS: Array<[string, (word: OpinionWord) => boolean, string]> = [
  ['adjectives', (word) => opinionGroupOf(word) === 'adjectives', '0.681'],
  ['the rest', (word) => opinionGroupOf(word) === 'other words', '0.509'],
  // RuSentiLex lists hardly any adverbs.
  ['nouns and verbs', ({ pos }) => pos === 'noun' || pos === 'verb', ''],
];

/** F1 at a probability of 0.5, on `ru.films`, of classifiers trained on `ru.books`. */
export async function measureOpinionWords(): Promise<void> {
  const entries = readCorpus<{ word: string; kinds: string[] }>('lexicons/ru.rusentilex');
  const listed = new Set(
    entries.filter(({ kinds }) => kinds.includes('opinion')).map(({ word }) => spellingOf(word)),
  );
  const [labels, contrasts] = [await modelLabels(), await russianContrasts()];
  const corpora = [await russianReviews('ru.films'), await russianReviews('ru.books')];
  const rows = FEATURE_SETS.flatMap((features) => {
    const [films, books] = corpora.map((reviews) =>
      candidatesIn(reviews, contrasts, { language: 'ru', features }),
    );
    const shipped = rankOpinionWords(films);
    // The two corpora share most words, so each is also scored by classifiers that never saw its label.
    const heldOut = stratifiedFolds(films.words.map(opinionGroupOf), 5).flatMap(({ test }) => {
      const words = pick(films.words, test);
      const others = new Map(labels);
      for (const { word } of words) others.delete(word);
      return rankOpinionWords({ ...films, words }, fitOpinionClassifiers(books, others));
    });
    return GROUPS.map(([group, isMember, papers]) => [
      features,
      group,
      f1(shipped.filter(isMember), (word) => listed.has(word)),
      f1(heldOut.filter(isMember), (word) => listed.has(word)),
      f1(shipped.filter(isMember), (word) => listed.has(word), 0),
      f1(heldOut.filter(isMember), (word) => labels.get(word)),
      papers,
    ]);
  });
  const titles = [
    'features',
    'opinion words',
    'RuSentiLex',
    'held out',
    'taking every word',
    'our labels, held out',
    "the paper's",
  ];
  console.log(renderTable(titles, rows));
}

function f1(words: OpinionWord[], isOpinion: (word: string) => boolean | undefined, threshold = 0.5): string {
  const outcomes = words.flatMap(({ word, probability }): Array<[boolean, boolean]> => {
    const gold = isOpinion(word);
    return gold === undefined ? [] : [[gold, probability >= threshold]];
  });
  return Confusion.of([false, true], outcomes).scoresOf(true).f1.toFixed(3);
}
