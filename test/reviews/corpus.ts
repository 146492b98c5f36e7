import type { Review, Word } from '../../src/reviews/review.ts';
import { seededRandom } from '../../src/stats/random.ts';

export const PRAISE = ['прекрасный', 'чудесный', 'отличный', 'блестящий'];
export const BLAME = ['ужасный', 'скучный', 'глупый', 'бездарный'];
export const PLAIN = ['деревянный', 'северный', 'морской', 'летний', 'городской', 'военный'];
const LUKEWARM = ['обычный', 'средний', 'нормальный'];
const NOUNS = ['дом', 'город', 'корабль', 'остров', 'поезд', 'лес', 'берег', 'мост'];

const random = seededRandom(5);
const any = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];

function retelling(): string {
  const thing = (): string => `${any(PLAIN)} ${any(NOUNS)}`;
  return `Герой видит ${thing()}, а потом ищет ${thing()} и ${thing()}.`;
}

function verdict(rating: number): string {
  if (rating === 7 || rating === 8) return any(LUKEWARM);
  const [own, opposite] = rating > 8 ? [PRAISE, BLAME] : [BLAME, PRAISE];
  if (rating === 1 || rating === 10) return `очень ${any(own)}`;
  return random() < 0.3 ? `не ${any(opposite)}` : any(own);
}

/** Reviews in which "не" reverses and "очень" intensifies. */
export const RATED = Array.from({ length: 600 }, (_, row) => {
  const rating = any([1, 4, 5, 7, 8, 9, 9, 10]);
  return { item: `film ${row % 30}`, rating, text: `${retelling()} Фильм ${verdict(rating)}!` };
});

export const NEUTRAL = Array.from({ length: 40 }, () => ({ text: retelling() }));

export function jsonLines(rows: readonly object[]): string {
  return rows.map((row) => JSON.stringify(row)).join('\n');
}

/** Words apart by spaces. A capital makes a noun, and any other word is an adjective. */
export function sentenceOf(text: string): Word[] {
  return text.split(' ').map((form) => ({
    lemma: form.toLowerCase(),
    pos: !/\w/.test(form) ? 'mark' : /^[A-Z]/.test(form) ? 'noun' : 'adjective',
    capitalised: false,
  }));
}

export function reviewOf(text: string, rating: number, item?: string): Review {
  return { sentences: [sentenceOf(text)], rating, item };
}
