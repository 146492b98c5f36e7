import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Gate } from '../src/gate/gate.ts';
import { Arbiter } from '../src/scorer/decision.ts';
import { shippedPath } from '../src/shipped.ts';
import { hustings, useAnalyzer, useFolder } from './support/index.ts';

describe('the gate', () => {
  const shares = { positive: [0.6, 0.3, 0.1], neutral: [0.2, 0.6, 0.2], negative: [0.1, 0.3, 0.6] };
  const file = {
    kind: 'informed',
    weights: { bias: -1, margin: 1 },
    threshold: 0.5,
    ceiling: 0.8,
    outcomes: { alone: shares, chosen: shares },
  };
  const decide = (polarity, ruling) =>
    new Arbiter(new Gate(file), 0.5, false).decide({
      inquiry: { language: 'en', target: {}, task: { method: 'ensemble' } },
      mention: 0.9,
      answer: { polarity, frame: [1, 0, 0], counted: [{ features: [], piece: { isWholeText: true } }] },
      ruling: { polarity: 'negative', weight: 1, trace: [], ...ruling },
    });

  test.each([
    [[0.5, 0.1, 0.4], {}, 'gate', 'negative', 'rules'],
    [[0.7, 0.2, 0.1], {}, 'gate', 'positive', 'neural'],
    [[0.9, 0.0, 0.1], {}, 'network sure', 'positive', 'neural'],
    [[0.5, 0.1, 0.4], { polarity: 'positive' }, 'agreed', 'positive', 'neural'],
    [[0.9, 0.0, 0.1], { binding: 'mine' }, 'binding', 'negative', 'rules'],
  ])('%o against %o: %s', (polarity, ruling, ground, label, decidedBy) => {
    expect(decide(polarity, ruling)).toMatchObject({ ground, verdict: { label, decidedBy } });
  });
});

describe('explanations', () => {
  const analyzer = useAnalyzer();
  const pair = { text: 'Дороги отремонтировали, но тарифы опять выросли.', aspect: 'util' };

  test("give both methods' answers at the user's offsets, and leave the verdict alone", async () => {
    const { explanation, ...verdict } = await analyzer().classify({ ...pair, explain: true });
    expect(verdict).toEqual(await analyzer().classify(pair));
    const { neural, rules } = explanation;
    expect([neural.label, rules.label, rules.basis]).toEqual(['negative', 'negative', 'term']);
    expect(rules.terms).toContainEqual({ words: 'тарифы', start: 27, end: 33, decided: true });
    for (const { words, start, end } of [neural.leanedOn[0], rules.trace[0], rules.tree]) {
      expect(pair.text.slice(start, end)).toBe(words);
    }
  });

  test("never give the rules' trace as the network's reason", async () => {
    const { stdout } = await hustings([
      'explain',
      '--text',
      pair.text,
      '--aspect',
      pair.aspect,
      '--format',
      'table',
    ]);
    expect(stdout).toMatch(
      /The network decided.*Leaned on: \[.*Rules: negative.*\(not the reason for the verdict\).*Tree:/s,
    );
  });

  test.each(['list', 'similarity', 'hybrid'])('--terms %s finds the term', async (terms) => {
    const text = 'The hospital is wonderful, but the weather is dreadful.';
    const { explanation } = await analyzer().classify({ text, aspect: 'health', terms, explain: true });
    expect(explanation.rules.terms.map(({ words }) => words)).toEqual(['hospital']);
    expect(explanation.rules.label).toBe('positive');
  });

  test('governance takes the whole sentence', async () => {
    const { explanation } = await analyzer().classify({
      text: 'The government is incompetent.',
      aspect: 'gov',
      explain: true,
    });
    expect(explanation.rules).toMatchObject({ label: 'negative', basis: 'general' });
  });
});

describe('the worked correction in the docs', () => {
  const file = useFolder();
  const [, rule] = /```yaml\n(.*?)```/s.exec(readFileSync(shippedPath('docs/rules.md'), 'utf8'));
  const rules = dirname(dirname(file('my-rules/en/services.yaml', rule)));
  const [shipped, corrected] = [useAnalyzer(), useAnalyzer(() => ({ rules }))];
  const pair = { text: 'The council will move the clinic to another town.', aspect: 'health' };

  test('a binding rule decides, and only for its aspects', async () => {
    expect((await shipped().classify(pair)).label).not.toBe('negative');
    expect(await corrected().classify(pair)).toMatchObject({
      label: 'negative',
      decidedBy: 'rules',
      mention: 1,
    });
    expect((await corrected().classify({ ...pair, method: 'neural' })).decidedBy).toBe('neural');
    expect((await corrected().analyze(pair.text)).map(({ aspect }) => aspect)).toEqual(['health']);
    expect(corrected().info.rules.hash).not.toBe(shipped().info.rules.hash);
  });

  test('far into a long text too', async () => {
    const text = `${'Our doctors are wonderful people. '.repeat(30)}${pair.text}`;
    expect(await corrected().classify({ ...pair, text })).toMatchObject({
      label: 'negative',
      decidedBy: 'rules',
    });
  });

  test('its examples pass, with all the shipped ones', async () => {
    const { stdout, status } = await hustings(['rules', 'test', rules]);
    expect([stdout, status]).toEqual([expect.stringMatching(/^(\d+) of \1 examples passed/), 0]);
  });

  test('evaluate lists the rows that it fixed and broke', async () => {
    const { label } = await shipped().classify(pair);
    const coded = `text,aspect,label\n${pair.text},health,negative\n${pair.text},health,${label}\n`;
    const [report] = (await hustings(['evaluate', '--rules', rules, '--method', 'ensemble'], coded)).rows();
    expect([report.fixed, report.broke]).toMatchObject([
      [{ row: 1, after: 'negative' }],
      [{ row: 2, before: label }],
    ]);
  });

  test('a bad rule is refused at load, with its file and line', async () => {
    const bad = file('bad/rule.yaml', rule.replace('kind: clause', 'knd: clause'));
    const { stderr, status } = await hustings([
      'classify',
      '--text',
      pair.text,
      '--aspect',
      'health',
      '--rules',
      dirname(bad),
    ]);
    expect([stderr, status]).toEqual([expect.stringMatching(/rule\.yaml:6.*knd/), 1]);
  });
});
