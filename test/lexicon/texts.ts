import { seededRandom } from '../../src/stats/random.ts';

export const ENGLISH = {
  positive: 'good excellent success generous thriving blorfy'.split(' '),
  negative: 'bad terrible failure cruel squalid snarkle'.split(' '),
  plain: 'council street river office window table report meeting bridge market station letter'.split(' '),
};

/** Documents of one tone each, whose words are a third of that tone and the rest plain. */
export function documentsOf(words, count = 120) {
  const random = seededRandom(3);
  const any = (list) => list[Math.floor(random() * list.length)];
  return Array.from({ length: count }, (_, number) => {
    const toned = number % 2 === 0 ? words.positive : words.negative;
    const sentence = () =>
      `${Array.from({ length: 9 }, () => any(random() < 0.35 ? toned : words.plain)).join(' ')}.`;
    return Array.from({ length: 4 }, () => sentence().replace(/^./, (first) => first.toUpperCase())).join(
      ' ',
    );
  });
}

export function jsonLinesOf(texts) {
  return texts.map((text) => `${JSON.stringify({ text })}\n`).join('');
}
