import { readFileSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  evaluatePhrases,
  loadPhraseModel,
  phrasesToSvmlight,
  savePhraseModel,
  trainPhrases,
} from '../../src/index.ts';
import { denseOf } from '../../src/learn/sparse.ts';
import { bagOf } from '../../src/phrases/features.ts';
import { createMarker } from '../../src/phrases/marks.ts';
import { chiSquares } from '../../src/phrases/select.ts';
import { readSvmlight, writeSvmlight } from '../../src/phrases/svmlight.ts';
import { loadWords } from '../../src/phrases/words.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { collect, useFolder } from '../support/index.ts';
import { CROATIAN, classify, LABELLED, LEXICON, labelsOf } from './support.ts';

const file = useFolder();
const lexicon = file('words.csv', LEXICON);
const features = ['votes', 'automaton', 'tags'];

describe('features', () => {
  it('are runs of tags that other words break', async () => {
    const marks = (await createMarker(await loadWords({ lexicon })))('good schools and bad roads');
    expect([...bagOf({ marks }, ['tags']).keys()]).toEqual(
      ['A+', 'N0', 'A-', 'A+ N0', 'A- N0'].map((run) => `tags:${run}`),
    );
  });

  it('have the χ² of their table of counts', () => {
    const matrix = denseOf([
      [1, 1, 1],
      [1, 1, 1],
      [0, 1, 1],
      [0, 0, 1],
    ]);
    expect([...chiSquares(matrix, [1, 1, 0, 0])]).toEqual([4, 4 / 3, 0]);
  });

  it('are chosen by χ² within each group', async () => {
    const { svm } = await trainPhrases(LABELLED, { lexicon, features: ['automaton', 'words'], select: 1 });
    expect([...svm.weights.keys()].sort()).toEqual(['automaton:+', 'words:bad']);
  });
});

describe('cross-validation', () => {
  it('scores each group and union', async () => {
    const scores = await evaluatePhrases(LABELLED, {
      lexicon,
      features,
      unions: true,
      leaveOneOut: true,
      cost: 1,
    });
    expect(scores.map((row) => row.features.join('+'))).toEqual(
      'votes automaton tags votes+automaton votes+tags automaton+tags votes+automaton+tags'.split(' '),
    );
    expect(scores[0]).toMatchObject({ accuracy: 1, folds: 18, majority: 2 / 3 });
    expect(scores[2].accuracy).toBeLessThan(1);
  });

  it('takes the majority class from the training rows alone', async () => {
    const ties = ['road', 'school', 'plan', 'bus'].map((text, at) => ({ text, label: at % 2 ? '+' : '-' }));
    const [scores] = await evaluatePhrases(ties, { method: 'vote', lexicon, leaveOneOut: true });
    expect(scores).toMatchObject({ accuracy: 0, ties: 1, majority: 0.5 });
  });

  it('finds nothing in noise, as χ² on all the rows would', async () => {
    const random = seededRandom(1);
    const lines = Array.from({ length: 100 }, (_, row) => {
      const cells = [...Array(2000).keys()].filter(() => random() < 0.2).map((column) => `${column + 1}:1`);
      return `${row % 2 ? 1 : -1} ${cells.join(' ')}\n`;
    });
    const [{ accuracy }] = await evaluatePhrases(file('noise.dat', lines.join('')), { select: 30 });
    expect(accuracy).toBeLessThan(0.65);
  });

  it('keeps copies of a phrase in one fold', async () => {
    const copies = [...LABELLED, ...LABELLED.map(({ text, label }) => ({ text: text.toUpperCase(), label }))];
    const [scores] = await evaluatePhrases(copies, { method: 'vote', leaveOneOut: true });
    expect(scores).toMatchObject({ phrases: 36, folds: 18 });
  });

  it('refuses a single class, and options that would do nothing', async () => {
    await expect(evaluatePhrases(LABELLED.slice(0, 2), { method: 'vote' })).rejects.toThrow('single class');
    await expect(evaluatePhrases(LABELLED.slice(0, 3), { method: 'svm', features })).rejects.toThrow(
      'each class',
    );
    await expect(trainPhrases(LABELLED, { method: 'vote', select: 5 })).rejects.toThrow('only with svm');
    await expect(trainPhrases(LABELLED, { features: ['tag'] })).rejects.toThrow('groups of features');
  });
});

describe('a model', () => {
  it('needs none of the files that it was trained with', async () => {
    const files = { lexicon: file('hr.csv', CROATIAN.lexicon), lemmas: file('hr.tsv', CROATIAN.lemmas) };
    const rows = Object.entries({ dobra: 1, 'nije loša': 1, 'bez problema': 1, loša: -1, 'nije dobra': -1 });
    const model = await trainPhrases(
      rows.map(([text, label]) => ({ text, label })),
      { ...files, language: 'hr' },
    );
    await savePhraseModel(model, file('hr.json'));
    const loaded = await loadPhraseModel(file('hr.json'));
    expect(loaded).toEqual(model);
    expect(await labelsOf(['dobra'], { model: loaded, ...files })).toEqual(['positive']);
    for (const path of Object.values(files)) rmSync(path);
    expect(await labelsOf(['dobra cesta', 'loša cesta'], { model: loaded })).toEqual([
      'positive',
      'negative',
    ]);
    await expect(classify(['dobra'], { model: loaded, lexicon })).rejects.toThrow('its own');
  });

  it('learns the majority class for a vote', async () => {
    const model = await trainPhrases(LABELLED, { method: 'vote', lexicon });
    expect(await labelsOf(['a road'], { model })).toEqual(['positive']);
    await expect(classify(['a road'], { model, method: 'neg1' })).rejects.toThrow('method is vote');
  });

  it('knows unseen words through the network, and only through the same one', async () => {
    const model = await trainPhrases(LABELLED, { features: ['network'], threads: 1 });
    expect(await labelsOf(['a splendid clinic', 'a dreadful clinic'], { model })).toEqual([
      'positive',
      'negative',
    ]);
    await expect(classify(['good'], { model: { ...model, encoder: '0' } })).rejects.toThrow(
      'another network',
    );
  });

  it('is refused if it is cut short, damaged or from a later version', async () => {
    await savePhraseModel(await trainPhrases(LABELLED, { lexicon, features }), file('whole.json'));
    const text = readFileSync(file('whole.json'), 'utf8');
    const load = (content) => loadPhraseModel(file('broken.json', content));
    await expect(load(text.slice(0, -20))).rejects.toThrow('cut short');
    await expect(load(text.replace('"bias"', '"bios"'))).rejects.toThrow('damaged');
    await expect(load(text.replace('"format":1', '"format":2'))).rejects.toThrow('format is 2');
  });
});

describe('SVMlight', () => {
  const exported = async (name, rows) =>
    file(name, (await collect(phrasesToSvmlight(rows, { lexicon, features }))).join(''));

  it('files give the margins of their phrases, however each numbers its features', async () => {
    const fresh = ['no hope', 'bad roads'];
    const direct = await classify(fresh, { model: await trainPhrases(LABELLED, { lexicon, features }) });
    const model = await trainPhrases(await exported('train.txt', LABELLED));
    const through = await classify(await exported('fresh.svmlight', fresh), { model });
    expect(through.map(({ text, score }) => [text, score])).toEqual(
      direct.map(({ text, score }) => [text, score]),
    );
    await expect(classify(fresh, { model })).rejects.toThrow('SVMlight');
  });

  it('is read as it was written', async () => {
    const names = ['words:#', 'tags:A+ N0', 'words:__proto__', 'letters:1:1'];
    const bags = fc.array(
      fc.tuple(
        fc.constantFrom(...names),
        fc.integer({ min: 1, max: 99 }).map((n) => n / 8),
      ),
    );
    const survives = async (entries, text) => {
      const [row] = await collect(readSvmlight(writeSvmlight(names, [{ text }], () => new Map(entries))));
      expect(row.bag).toEqual(new Map(entries));
    };
    await fc.assert(fc.asyncProperty(bags, fc.string(), survives), { seed: 1 });
  });

  it('names a line that is wrong', async () => {
    const rows = await collect(readSvmlight(['1 qid:2 1:0.5\n1 1:x\nyes 1:1\n-1 2:1 2:1\n']));
    expect(rows.map(({ error }) => error?.message.split(':')[0])).toEqual([
      undefined,
      'Line 2 has "1',
      'Line 3 has "yes"',
      'Line 4 has "2',
    ]);
  });
});
