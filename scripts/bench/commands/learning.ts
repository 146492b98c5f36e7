/** The commands that learn from texts or labels, and those that use what they learned. */
import type { TargetRow } from '../../corpora.ts';
import { articles, draw, fresh, saveFolder, saveRows } from './inputs.ts';
import { command, drain, hustings, type Row } from './row.ts';

const phrases = (size: number): string => saveRows(draw('sentences/en.mpqa-phrases', size));
const reviews = (size: number): string => saveRows(draw('reviews/ru.books', size));
const OPPOSITES = { positive: 'negative', neutral: 'neutral', negative: 'positive' };
const REVIEWS: Row['sizes'] = [100, 800];

export const LEARNING: Row[] = [
  command('adapt', [100, 300], 'pairs', (size) => {
    // Labels that are turned round leave any pack something to learn. Otherwise none might be written.
    const rows = draw<TargetRow>('targets/en.mams.train', size);
    const path = saveRows(rows.map((row) => ({ ...row, label: OPPOSITES[row.label] })));
    return {
      args: [path, '--out', fresh('pack')],
      call: async () => hustings.adapt(await hustings.readLabelled(path), { out: fresh('pack') }),
    };
  }),
  command('lexicon induce --method network', [3, 10], 'articles', (size) => {
    const folder = saveFolder(articles(size));
    return { args: [folder], call: () => hustings.induceLexicon([folder], { method: 'network' }) };
  }),
  ...(['lsa', 'pmi'] as const).map((method) =>
    command(`lexicon induce --method ${method}`, [300, 1200], 'reviews', (size) => {
      const path = reviews(size);
      return { args: [path], call: () => hustings.induceLexicon([path], { method }) };
    }),
  ),
  command('lexicon score', [100, 40_000], 'words', (size) => {
    const lexicon = saveRows(draw('lexicons/ru.kartaslovsent', size));
    const gold = saveRows(draw('lexicons/ru.rusentilex', 10_000));
    return { args: [lexicon, '--gold', gold], call: () => hustings.scoreLexicon(lexicon, gold) };
  }),
  command('lexicon opinion-words', REVIEWS, 'reviews', (size) => {
    const [path, descriptions] = [reviews(size), saveRows(draw('reviews/ru.descriptions', size / 4))];
    const news = saveFolder(articles(size / 20));
    return {
      args: [path, '--descriptions', descriptions, '--news', news],
      call: () => hustings.findOpinionWords([path], { descriptions: [descriptions], news: [news] }),
    };
  }),
  command('lexicon operators', REVIEWS, 'reviews', (size) => {
    const path = reviews(size);
    return { args: [path], call: () => hustings.findOperators([path]) };
  }),
  command('phrases classify', [1, 8000], 'phrases', (size) => {
    const path = phrases(size);
    return { args: [path], call: () => drain(hustings.classifyPhrases(path)) };
  }),
  command('phrases train', [50, 300], 'phrases', (size) => {
    const path = phrases(size);
    return { args: [path, '--out', fresh('phrases.json')], call: () => hustings.trainPhrases(path) };
  }),
  command('phrases evaluate', [50, 300], 'phrases', (size) => {
    const path = phrases(size);
    return { args: [path], call: () => hustings.evaluatePhrases(path) };
  }),
  command('phrases features', [1, 300], 'phrases', (size) => {
    const path = phrases(size);
    return { args: [path], call: () => drain(hustings.phrasesToSvmlight(path)) };
  }),
  command('reviews train', REVIEWS, 'reviews', (size) => {
    const path = reviews(size);
    return { args: [path, '--out', fresh('reviews.json')], call: () => hustings.trainReviews([path]) };
  }),
  command('reviews evaluate', REVIEWS, 'reviews', (size) => {
    const path = reviews(size);
    return { args: [path], call: () => hustings.evaluateReviews([path]) };
  }),
  command('reviews classify', [1, REVIEWS[1]], 'reviews', async (size) => {
    const [path, model] = [reviews(size), fresh('reviews.json')];
    await hustings.saveReviewModel(await hustings.trainReviews([reviews(REVIEWS[0])]), model);
    return {
      args: [path, '--model', model],
      call: async () => drain(hustings.classifyReviews([path], await hustings.loadReviewModel(model))),
    };
  }),
];
