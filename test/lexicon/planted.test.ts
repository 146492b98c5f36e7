import { expect, it } from 'vitest';
import { findOperators, induceLexicon } from '../../src/index.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { useFolder } from '../support/index.ts';

const file = useFolder();

/** JSON Lines of rows that are drawn with `pick`, which takes one of the words of a list. */
function drawn(name: string, rowOf: (pick: (list: string) => string, at: number) => object): string {
  const random = seededRandom(1);
  const pick = (list: string): string => list.split(' ')[Math.floor(random() * list.split(' ').length)];
  return file(name, Array.from({ length: 600 }, (_, at) => JSON.stringify(rowOf(pick, at))).join('\n'));
}

it('finds Croatian by a few much used seeds, and gives no lean to a word that is in every passage', async () => {
  const corpus = drawn('hr.jsonl', (pick, at) => {
    const side = at % 3 ? 'dobar lijep zorb' : 'loš tragičan grelt';
    return { text: ['vlada', ...[side, side, side, 'cesta grad stol', 'papir rijeka'].map(pick)].join(' ') };
  });
  const { rows } = await induceLexicon([corpus], { lemmas: file('hr.tsv', 'dobra\tdobar\n') });
  const scores = Object.fromEntries(rows.map(({ word, score }) => [word, Math.sign(score)]));
  expect(scores).toMatchObject({ zorb: 1, grelt: -1, vlada: 0 });
});

it('keeps a document full of the coined words of its corpus, and no foreign one', async () => {
  const last = [
    'Шмурдяк шмурдяк и грымза шмурдяк грымза.',
    'Уряд ухвалив нове рішення, і це дуже погано для міста.',
  ];
  const corpus = drawn('ru.jsonl', (pick, at) => ({
    text:
      last[at - 598] ??
      `Вчера в нашем городе был ${pick('хороший плохой')} день и ${pick('шмурдяк грымза')} на улице.`,
  }));
  const { unread } = await induceLexicon([corpus], { method: 'pmi' });
  expect(unread.map(({ document }) => document.split('#')[1])).toEqual(['600']);
});

it.each([
  ['adjectives', 'good great', 'bad awful'],
  ['nouns', 'masterpiece triumph', 'disaster mess'],
])(
  'finds planted operators before %s, coined ones too, and not the word before plain uses',
  async (name, high, low) => {
    const reviews = drawn(`${name}.jsonl`, (pick, at) => {
      const operator = pick('not zib very vorp - - - - - -');
      const distance = { not: -2, zib: -2, very: 4, vorp: 4 }[operator] ?? Number(pick('1 2 3'));
      const phrase = `${operator.replace('-', '')} ${pick(at % 2 ? high : low)}`;
      return {
        rating: 6 + (at % 2 ? distance : -distance),
        text: `We saw it on Sunday, and the film is ${phrase}.`,
      };
    });
    expect(
      Object.fromEntries((await findOperators([reviews])).map(({ word, kind }) => [word, kind])),
    ).toEqual({
      not: 'reverser',
      zib: 'reverser',
      very: 'intensifier',
      vorp: 'intensifier',
    });
  },
);
