import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectSameVerdict, useAnalyzer } from './support/index.ts';

const analyzer = useAnalyzer();
const classify = (text, aspect, rest = {}) => analyzer().classify({ text, aspect, ...rest });
const labelOf = async (...pair) => (await classify(...pair)).label;
const spanOf = (text, words, from = 0) => ({
  start: text.indexOf(words, from),
  end: text.indexOf(words, from) + words.length,
});

const PAIRS = [
  ['You wait a month to see a doctor in this town.', 'health', 'negative', 'assessment'],
  ['We will build 500 affordable homes.', 'housing', 'positive', 'pledge'],
  ['The government must finally fix our crumbling schools.', 'edu', 'negative', 'demand'],
  ['До нашего села не проехать: одни ямы.', 'roads', 'negative', 'assessment'],
  ['Мы обязательно повысим пенсии.', 'welfare', 'positive', 'pledge'],
  ['Законопроект уточняет порядок уплаты земельного налога.', 'tax', 'neutral', 'assessment'],
  ['The weather was mild on Tuesday.', 'health', 'absent', null],
];

describe('verdicts', () => {
  test.each(PAIRS)('%s', async (text, aspect, label, frame) => {
    expect(await classify(text, aspect)).toMatchObject({ label, frame });
  });

  test.each(['ensemble', 'neural', 'rules'])(
    'probabilities of %s sum to one, and agree with the label',
    async (method) => {
      const pairs = PAIRS.map(([text, aspect]) => ({ text, aspect }));
      for (const { label, probabilities } of await analyzer().classifyAll(pairs, {
        method,
        assumeMentioned: true,
      })) {
        const shares = Object.values(probabilities);
        expect(shares[0] + shares[1] + shares[2]).toBeCloseTo(1, 3);
        expect(probabilities[label]).toBe(Math.max(...shares));
      }
    },
  );

  test('an absent aspect has no probabilities to average', async () => {
    expect(await classify('Мы повысим пенсии.', 'nuclear')).toMatchObject({
      label: 'absent',
      probabilities: null,
    });
  });

  test('an id, and a name in either language, are one aspect', async () => {
    const text = 'В нашей больнице не осталось врачей.';
    const byId = await classify(text, 'health');
    expect(await classify(text, 'Quality of Healthcare')).toEqual(byId);
    expect(await classify(text, 'качество здравоохранения')).toEqual(byId);
  });

  test('any phrase serves as an aspect', async () => {
    const text = 'Pupils are served cold, inedible lunches every day.';
    expect([await labelOf(text, 'school meals'), await labelOf(text, 'fishing quotas')]).toEqual([
      'negative',
      'absent',
    ]);
  });

  test('two aspects each get their own label, which follows a swap', async () => {
    const labels = (text) => Promise.all([labelOf(text, 'roads'), labelOf(text, 'edu')]);
    expect(await labels('The roads are excellent, but the schools are terrible.')).toEqual([
      'positive',
      'negative',
    ]);
    expect(await labels('The schools are excellent, but the roads are terrible.')).toEqual([
      'negative',
      'positive',
    ]);
  });

  test('a pair scores the same alone, in any batch, in any order and in analyze', async () => {
    const pairs = PAIRS.map(([text, aspect]) => ({ text, aspect }));
    const alone = new Map();
    for (const pair of pairs) alone.set(pair, await analyzer().classify(pair));
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom(...pairs), { maxLength: 20 }),
      async (batch) => {
        const results = await analyzer().classifyAll(batch);
        for (const [index, pair] of batch.entries()) expectSameVerdict(results[index], alone.get(pair));
      },
    );
    await fc.assert(property, { numRuns: 15 });
    for (const pair of pairs.slice(0, -1)) {
      const rows = await analyzer().analyze(pair.text);
      expectSameVerdict(
        rows.find(({ aspect }) => aspect === pair.aspect),
        alone.get(pair),
      );
    }
  });
});

describe('names', () => {
  test.each([
    ['{} has wrecked this town.', ['Trump', 'Jeremy Corbyn', 'Okonkwo', 'Brown', 'Labour']],
    ['Voters are grateful to {} for the new clinic.', ['Biden', 'Wood', 'Green Party', 'UKIP']],
    ['Вчера {} провалил важнейшую реформу.', ['Путин', 'Алексей Навальный', 'Волков', 'Зюзькевич']],
    ['«{}» снова обманула избирателей.', ['Единая Россия', 'Родина', 'КПРФ', 'Гражданская платформа']],
  ])('the verdict does not depend on who is named: %s', async (template, names) => {
    for (const method of ['ensemble', 'rules']) {
      const [first, ...rest] = await Promise.all(
        names.map((name) => classify(template.replace('{}', name), name, { method })),
      );
      expect(first.mention).toBe(1);
      for (const other of rest) expect(other).toEqual(first);
    }
  });

  test('two people get their own labels, which follow a swap', async () => {
    const labels = (text) => Promise.all([labelOf(text, 'Harlow'), labelOf(text, 'Finch')]);
    expect(await labels('Harlow saved our hospital, while Finch lied and stole.')).toEqual([
      'positive',
      'negative',
    ]);
    expect(await labels('Finch saved our hospital, while Harlow lied and stole.')).toEqual([
      'negative',
      'positive',
    ]);
  });

  test.each([
    ['Goldsmith is a disgrace.', 'Smith'],
    ['They played their trump card.', 'Trump'],
    ['Иваново процветает.', 'Сидоров'],
    ['Our party had a wonderful start.', 'art'],
    ['Эта газета всё время врёт.', 'газ'],
  ])('%s does not speak of %s', async (text, aspect) => {
    expect(await labelOf(text, aspect)).toBe('absent');
  });

  test('a surname that fits a man and a woman is flagged', async () => {
    expect((await classify('Все хвалят Петрова.', 'Петров')).ambiguous).toBe(true);
    expect((await classify('Все хвалят Ивана Петрова.', 'Петров')).ambiguous).toBeUndefined();
    expect((await classify('Валентина Петрова провалила реформу.', 'Валентин Петров')).ambiguous).toBe(true);
    expect(await labelOf('Все довольны Петровой.', 'Петров')).toBe('absent');
  });
});

describe('spans', () => {
  test('start and end pick one occurrence, and the two can differ', async () => {
    const text = 'The old bridge was a dangerous disgrace. Now everyone loves the beautiful new bridge.';
    expect(await labelOf(text, 'bridge', spanOf(text, 'bridge'))).toBe('negative');
    expect(await labelOf(text, 'bridge', spanOf(text, 'bridge', 20))).toBe('positive');
  });

  test.each([
    ['The anti-Harlow campaign is gathering pace.', 'Harlow', 'Harlow'],
    ['Join #stopHarlow today.', 'Harlow', 'Harlow'],
    ['Мы гордимся нашей районной больницей.', 'районная больница', 'районной больницей'],
  ])('%s', async (text, aspect, words) => {
    expect((await classify(text, aspect, spanOf(text, words))).mention).toBe(1);
  });

  test.each([
    [{ start: 0, end: 3 }, '"The"'],
    [{ start: 9, end: 4 }, '"roads"'],
    [{ start: 14, end: 99 }, '"awful."'],
    [{ start: -1, end: 3 }, 'outside'],
    [{ start: 4 }, 'both'],
  ])('%o is refused', async (span, shown) => {
    const result = await classify('The roads are awful.', 'roads', span);
    expect(result).toEqual({ error: { code: 'invalid_span', message: expect.stringContaining(shown) } });
  });

  test('code points are taken and given when asked for', async () => {
    const text = '😡😡 The roads are awful.';
    const { explanation } = await classify(text, 'roads', {
      start: 7,
      end: 12,
      offsets: 'codepoints',
      explain: true,
    });
    expect(explanation.rules.terms[0]).toMatchObject({ words: 'roads', start: 7, end: 12 });
    expect((await classify(text, 'roads', { start: 7, end: 12 })).error.message).toContain('codepoints');
  });
});

describe('spelling', () => {
  const clean = 'Ещё вчера "Теплосеть" обещала новое жильё, но Зайцев всё сорвал.';
  test.each([
    ['emoji', `🔥🇷🇺 ${clean.replace('Зайцев', '👉 Зайцев')}`],
    ['colour codes and tags', `\x1B[1;32m${clean.replace(' Зайцев', '&nbsp;<b>Зайцев</b>')}\x1B[0m<br/>`],
    ['NFD', clean.normalize('NFD')],
    ['е for ё', clean.replaceAll('ё', 'е')],
    ['stress marks', clean.replace('новое', 'но́вое').replace('Зайцев', 'За́йцев')],
    ['soft hyphens', clean.replace('обещала', 'обе\u00ADщала').replace('Зайцев', 'Зай\u00ADцев')],
    ['no-break spaces', clean.replaceAll(' ', '\u00A0')],
    ['curly quotes', clean.replace('"', '«').replace('"', '»')],
    ['Latin look-alikes', clean.replace('сорвал', 'copвaл')],
    ['capitals', clean.toUpperCase()],
  ])('%s change nothing', async (_, text) => {
    for (const aspect of ['housing', 'жильё', 'Зайцев']) {
      expectSameVerdict(await classify(text, aspect), await classify(clean, aspect));
    }
  });

  test.each(['[SEP]', '</s>', '<mask>', 'constructor', '__proto__'])(
    '%s is an ordinary word',
    async (word) => {
      expect(await labelOf(`The roads in this ${word} town are terrible.`, 'roads')).toBe('negative');
      expect((await classify(`We think that the ${word} is terrible.`, word)).label).toBe('negative');
    },
  );

  test('any text gets a verdict or a named error', async () => {
    const word = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 6 }),
      fc.constantFrom('the', 'roads', 'Smith', 'не', 'дороги', 'Петрова', '.', '"', '\n'),
    );
    const phrase = (maxLength) => fc.array(word, { maxLength }).map((words) => words.join(' '));
    const pair = fc.record({ text: phrase(12), aspect: phrase(2), explain: fc.constant(true) });
    const results = await analyzer().classifyAll(fc.sample(pair, 400));
    expect(results.filter(({ error }) => error?.code === 'inference_failed')).toEqual([]);
    expect(results.filter(({ label }) => label).length).toBeGreaterThan(50);
  });
});

describe('languages', () => {
  test.each([
    'Дороги в нашому місті жахливі.',
    'Уряд не дав людям права на землю',
    'Влада знову обдурила народ.',
    'Die Straßen in unserer Stadt sind kaputt.',
    'Les routes sont en mauvais état.',
    'Las carreteras son terribles.',
    'Правителството не работи добре за хората.',
    'Ceste su u lošem stanju.',
    '道路状况很差。',
  ])('%s is refused', async (text) => {
    expect((await classify(text, 'roads')).error.code).toBe('unsupported_language');
  });

  test.each([
    ['Fix roads!', 'en'],
    ['Vote Kowalski', 'en'],
    ['TAXES DOWN', 'en'],
    ['Vietnam, August 1964.', 'en'],
    ['VII.', 'en'],
    ['Даёшь дороги!', 'ru'],
    ['Долой Зюзькевича!', 'ru'],
    ['Компания Cambridge Analytica закрылась.', 'ru'],
  ])('%s is %s', async (text, language) => {
    expect((await classify(text, 'roads')).language).toBe(language);
  });
});

describe('long texts', () => {
  const filler = 'The committee met on Tuesday and read the minutes of the last meeting. '.repeat(150);

  test.each([
    ['Our hospital is a filthy, dangerous disgrace.', 'health'],
    ['Harlow is a liar and a thief.', 'Harlow'],
  ])('%s is scored where it stands', async (sentence, aspect) => {
    const alone = await classify(sentence, aspect, { method: 'neural' });
    expect(alone.label).toBe('negative');
    expectSameVerdict(await classify(`${filler}${sentence} ${filler}`, aspect, { method: 'neural' }), alone);
    expect(await labelOf(filler + sentence, aspect, { method: 'rules' })).toBe('negative');
  });

  test('so is the end of a text with no full stop in it', async () => {
    const text = `${filler.replaceAll('.', ',').toLowerCase()}and our hospital is a filthy, dangerous disgrace`;
    expect(await labelOf(text, 'health')).toBe('negative');
  });

  test('short pairs do not wait for a huge one', async () => {
    const order = [];
    const huge = classify(filler.repeat(9), 'health').then(() => order.push('huge'));
    for (let turn = 0; turn < 5; turn++) await classify('The roads are awful.', 'roads');
    order.push('short');
    await huge;
    expect(order).toEqual(['short', 'huge']);
  });
});

test('there are as many rows out as in, in order', async () => {
  const good = { text: 'The roads are awful.', aspect: 'roads' };
  const bad = [
    null,
    {},
    { ...good, text: '' },
    { ...good, text: 7 },
    { ...good, aspect: '?' },
    { ...good, method: 'magic' },
  ];
  const long = [
    { ...good, text: 'a '.repeat(50_001) },
    { ...good, aspect: 'a'.repeat(201) },
  ];
  const results = await analyzer().classifyAll([{ ...good, id: '007' }, ...bad, ...long, good]);
  expect(results.map(({ label, error }) => label ?? error.code)).toEqual([
    'negative',
    ...bad.map(() => 'invalid_input'),
    ...long.map(() => 'limit_exceeded'),
    'negative',
  ]);
  expect(results[0].id).toBe('007');
  expect(results.at(-3).error.message).toContain('100,000');
});
