import { describe, expect, test } from 'vitest';
import { loadCodebook } from '../src/codebook/load.ts';
import { useAnalyzer, useFolder } from './support/index.ts';

const file = useFolder();
const summary = (rows) => rows.map(({ aspect, label, error }) => `${aspect} ${label ?? error.code}`);

describe('analyze', () => {
  const analyzer = useAnalyzer();
  const text =
    '🎉 Dear friends!\nOur roads are full of potholes. Мы повысим пенсии.\n\nDie Straßen sind leider sehr schlecht.';

  test('accounts for every sentence, at its offsets', async () => {
    const rows = await analyzer().analyze(text, { document: 'leaflet' });
    expect(summary(rows)).toEqual([
      'null absent',
      'roads negative',
      'welfare positive',
      'null unsupported_language',
    ]);
    for (const row of rows) expect(text.slice(row.start, row.end)).toBe(row.text);
    expect(new Set(rows.map(({ rowId }) => rowId)).size).toBe(4);
    expect(await analyzer().analyze(text, { document: 'leaflet' })).toEqual(rows);
  });

  test('counts code points when asked to', async () => {
    const rows = await analyzer().analyze(text, { offsets: 'codepoints', explain: true });
    const slice = ({ start, end }) => [...text].slice(start, end).join('');
    for (const row of rows) expect(slice(row)).toBe(row.text);
    expect(slice(rows[1].explanation.rules.terms[0])).toBe('roads');
  });

  test('looks only for the aspects given', async () => {
    const rows = await analyzer().analyze('Our roads are awful. Harlow lied to us.', { aspects: ['Harlow'] });
    expect(summary(rows)).toEqual(['null absent', 'Harlow negative']);
  });

  test('rejects once it is abandoned', async () => {
    await expect(analyzer().analyze(text, { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
  });
});

describe('a codebook of your own', () => {
  const codebook = file(
    'codebook.yaml',
    `aspects:
  - id: 007
    name: { en: gas supply, ru: газификация }
    always: [blue flame, gas]
    never: gas exports
actors:
  - { id: yabloko, aliases: [Яблоко] }
  - { id: harlow, aliases: [Dana Harlow, Харлоу] }
`,
  );
  const analyzer = useAnalyzer(() => ({ codebook }));

  test('always and never settle the mention', async () => {
    const mentionIn = async (text) => (await analyzer().classify({ text, aspect: '007' })).mention;
    expect(await mentionIn('We sang of the blue flames.')).toBe(1);
    expect(await mentionIn('Gas exports have collapsed.')).toBe(0);
    expect(await mentionIn('Gas exports grew, and our homes still have no gas.')).toBe(1);
  });

  test('actors are found by any alias, in any case', async () => {
    const rows = await analyzer().analyze(
      'Спасибо «Яблоку» за помощь! Я съел яблоко. Harlow lied to us all.',
    );
    expect(summary(rows)).toEqual(['yabloko positive', 'null absent', 'harlow negative']);
  });

  test.each([
    [
      'table.csv',
      'ID;Name;Terms\nmeals;school meals;"lunch, canteen"\n',
      { id: 'meals', terms: ['lunch', 'canteen'] },
    ],
    ['list.txt', 'school meals\r\n\r\nparking\r\n', { id: 'school meals' }],
    ['list.yaml', '- school meals\n- parking\n', { id: 'school meals' }],
  ])('%s serves as well', async (name, content, expected) => {
    const { aspects } = await loadCodebook(file(name, content));
    expect(aspects[0]).toMatchObject({ ...expected, name: { ru: 'school meals', en: 'school meals' } });
  });

  test.each([
    ['aspects:\n  - name: roads\n  - name: taxes\n    alwais: [levy]\n', /bad\.yaml:3.*alwais/],
    ['aspects:\n  - id: roads\n', /needs a name/],
    ['- roads\n- Roads\n', /used twice/],
    ['', /no aspect/],
    [Array.from({ length: 1001 }, (_, at) => `- topic ${at}\n`).join(''), /limit is 1,000/],
  ])('a bad one is refused with the cause: %#', async (content, cause) => {
    await expect(loadCodebook(file('bad.yaml', content))).rejects.toThrow(cause);
  });
});
