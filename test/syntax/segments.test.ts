import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES, type Language } from '../../src/labels.ts';
import { Features } from '../../src/syntax/features.ts';
import { HIDDEN, segment } from '../../src/syntax/segments.ts';
import { loadMorphology } from '../../src/text/morphology.ts';
import { wordsUnder } from '../../src/text/phrase.ts';
import { splitWords } from '../../src/text/words.ts';

const cut = (text: string, language: Language) => segment(text, language, splitWords(text));

/** A bar is a boundary between tokens that no space shows. */
const CASES: Record<Language, string[]> = {
  ru: [
    'Кто-то из-за 90-х|, по-моему|, купил Су-27|.',
    'В 1941|-|1945 гг. жил на ул. Ленина|, д. 5|.',
    'А.|С. Пушкин дал 2,5 млн руб. и т.|д.',
    'Это я|.',
    '«|Дороги|» -- ``|беда|&#39;&#39;|?!',
    'Спасибо|))) #выборы @duma_ru https://example.org/a?b=1|.',
    'Закон (|статья (|вторая|)|) принят в|...',
  ],
  en: [
    "We do|n't|, ca|n’t and can|not|; they|'ve said it|'s Labour|'s job|.",
    'I do|nt think we are gon|na win',
    "O'Brien|'s long|-|term anti-war plan costs $|1,500.50|.",
    'Mr. J. Smith left the U.S. at 10:30|pm|, etc|.',
    "The '|workers|' rights|' bill|!!! :)",
    'Write to jo.doe@example.org|.',
  ],
};

describe.each(LANGUAGES)('tokens of %s', (language) => {
  test.each(CASES[language])('%s', (line) => {
    const text = line.replaceAll('|', '');
    expect(cut(text, language).map(({ start, end }) => text.slice(start, end))).toEqual(line.split(/[| ]/));
    expect(cut(text.toUpperCase(), language)).toEqual(cut(text, language));
  });

  test('cover the words of any text once, in order', () => {
    const parts = [
      'do',
      'n',
      "'",
      't',
      's',
      'г',
      '.',
      '…',
      '-',
      '5',
      'pm',
      '½',
      'ﬁ',
      ' ',
      '\u00AD',
      '😀',
      ')',
      '@',
    ];
    const texts = fc.oneof(
      fc.string({ unit: fc.constantFrom(...parts), size: 'medium' }),
      fc.string({ unit: 'binary' }),
    );
    const property = fc.property(texts, (text) => {
      const words = splitWords(text);
      const segments = segment(text, language, words);
      expect(segments.map(({ key }) => key).join('')).toBe(words.map(({ folded }) => folded).join(''));
      segments.forEach(({ start, end, from, to }, index) => {
        expect(start).toBeGreaterThanOrEqual(Math.max(segments[index - 1]?.end ?? 0, words[from].start));
        expect(end).toBeGreaterThan(start);
        expect(end).toBeLessThanOrEqual(words[to - 1].end);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test('a clitic is cut in the right place when the word holds a soft hyphen', () => {
  const text = "should\u00ADn't";
  expect(cut(text, 'en').map(({ key, start }) => [key, start])).toEqual([
    ['should', 0],
    ["n't", 7],
  ]);
});

describe('a hidden name', () => {
  test('is one token, even where runs overlap', () => {
    const text = 'Ask Mary Jane Smith-Jones now';
    const hidden = [
      { from: 1, to: 3 },
      { from: 2, to: 6 },
    ];
    const [, name, last] = segment(text, 'en', splitWords(text), hidden);
    expect([name.key, text.slice(name.start, name.end), last.key]).toEqual([
      HIDDEN,
      'Mary Jane Smith-Jones',
      'now',
    ]);
  });

  test.each([
    ['en', "The anti-*'s plan.", ['Trump', 'J. de la Cruz', "O'NEILL"]],
    ['ru', 'ПОЗОР *-МЛАДШЕМУ!', ['Иванову', 'А. Б. Петрову-Водкину', 'ЛДПР']],
  ] as const)('leaves no trace in the features (%s)', async (language, template, names) => {
    await loadMorphology();
    const seen: string[] = [];
    const features = new Features((feature) => seen.indexOf(feature) + 1 || seen.push(feature));
    const [first, ...others] = names.map((name) => {
      const text = template.replace('*', name);
      const words = splitWords(text);
      const start = template.indexOf('*');
      const hidden = [wordsUnder(words, { start, end: start + name.length }) ?? []].flat();
      return features.of(segment(text, language, words, hidden), language);
    });
    expect(seen).toContain('hidden');
    expect(others).toEqual([first, first]);
  });
});
