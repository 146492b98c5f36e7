import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { commonWords } from '../../src/shipped.ts';
import { loadMorphology } from '../../src/text/morphology.ts';
import { Names } from '../../src/text/names.ts';
import { Offsets } from '../../src/text/offsets.ts';
import { passageOf } from '../../src/text/passage.ts';
import { Phrase } from '../../src/text/phrase.ts';
import { TargetFinder } from '../../src/text/target.ts';

const names = new Names(commonWords());
beforeAll(loadMorphology);

// [Square brackets] mark an occurrence of ordinary words, and {braces} what is hidden as a name.
test.each([
  ['сельское хозяйство', 'О [сельском хозяйстве] забыли'],
  ['тарифы', '[Тарифы] растут, и [тариф] на воду тоже'],
  ['Тарифы', '[Тарифы] выросли'],
  ['ЖКХ', 'Реформа [ЖКХ] буксует'],
  ['газ', 'Газета пишет о [газе]'],
  ['tax', '[Taxes] and taxis'],
  ['Healthcare', '[Healthcare] is failing'],
  ['Public Transport', 'We love [public transport]'],
  ['Байден', 'Встреча с {Байденом} и у {Байдена}'],
  ['Навальный', 'Дело {Навального}'],
  ['Единая Россия', 'Депутаты от «{Единой России}»'],
  ['Волков', 'Стая волков напугала {Волкова}'],
  ['Петров', '{Иван Петров} спорил с Анной Петровой, и Петрова ушла'],
  ['Петрова', 'Иван Петров спорил с {Анной Петровой}'],
  ['Trump', "{Donald Trump} played a trump card, and {Trump}'s base cheered"],
  ['trump', 'They cheered {Trump}'],
  ['Jeremy Corbyn', '{Jeremy Corbyn} spoke, and Piers Corbyn heckled {Corbyn}'],
  ['Путин', 'Политика {Путина} провалилась'],
  ['Михаил Мишустин', 'Команда {Мишустина} справилась, и {Мишустина} хвалят'],
  ['Владимир Путин', 'Выступил {Владимир Владимирович Путин}'],
  ['Jeremy Corbyn', 'On Monday {Corbyn} lied, and Mr {Corbyn} laughed'],
  ['Harlow', 'Spineless {Harlow} spoke'],
  ['Tory', 'The {Tories} ruined us'],
  ['Adams', 'Adam met {Adams}'],
  ['trade with China', 'Our trade with {China} is booming'],
])('%s in %s', (aspect, marked) => {
  const text = marked.replace(/[[\]{}]/g, '');
  const passage = passageOf(text);
  const { words } = passage;
  const { occurrences, name } = new TargetFinder(names).find(new Phrase(aspect), passage, []);
  const [open, close] = name ? '{}' : '[]';
  const shown = (name?.hidden ?? occurrences).reduceRight((rest, { from, to }) => {
    const [start, end] = [words[from].start, words[to - 1].end];
    return rest.slice(0, start) + open + rest.slice(start, end) + close + rest.slice(end);
  }, text);
  expect(shown).toBe(marked);
});

test('offsets convert to code points and back', () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom('a', '😀', 'я') }),
    fc.nat(),
    (text, seed) => {
      const points = seed % ([...text].length + 1);
      const units = [...text].slice(0, points).join('').length;
      const offsets = new Offsets('codepoints', text);
      expect([offsets.toUtf16(points), offsets.fromUtf16(units)]).toEqual([units, points]);
    },
  );
  fc.assert(property);
});
