import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createAnalyzer } from '../src/index.ts';
import { sealPack } from '../src/neural/pack.ts';
import { encoderOf } from '../src/phrases/network.ts';
import { shippedPath } from '../src/shipped.ts';
import { useFolder } from './support/index.ts';

const file = useFolder();

function copyOfPack() {
  const model = file('моя модель');
  cpSync(shippedPath('models/default'), model, { recursive: true });
  return model;
}

test('a pack loads from a path with spaces and Cyrillic', async () => {
  const analyzer = await createAnalyzer({ model: copyOfPack() });
  expect((await analyzer.classify({ text: 'The roads are awful.', aspect: 'roads' })).label).toBe('negative');
  await analyzer.close();
  await expect(analyzer.classify({ text: 'Too late.', aspect: 'roads' })).rejects.toMatchObject({
    code: 'closed',
  });
});

test.each([
  [1, false],
  [2, true],
])('a pack of format %i, which has one reader and no screen, still scores', async (format, isAdapted) => {
  const model = file(`format ${format}`);
  cpSync(shippedPath('models/default'), model, {
    recursive: true,
    filter: (path) => !/(screen|second)[^/]*$/.test(path),
  });
  writeFileSync(join(model, 'adaptation.json'), '{"corrections": [], "gates": []}');
  writeFileSync(join(model, 'trained-on.json'), '[]');
  await sealPack(model, 'older', { isCascade: false, isAdapted });
  expect(JSON.parse(readFileSync(join(model, 'manifest.json'), 'utf8')).format).toBe(format);
  const analyzer = await createAnalyzer({ model });
  expect(await analyzer.analyze('You can wait a month to see a doctor here.')).toMatchObject([
    { aspect: 'health', label: 'negative' },
  ]);
  await analyzer.close();
});

test('the default pack keeps the encoder that stored phrase models name', async () => {
  expect(await encoderOf()).toBe('51f09beee1978e729d996f85d36849a911a8c882ebfec6b5f2bf24bde6e420ad');
});

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

test.each([
  ['cut short', 'encoder.onnx', (path) => truncateSync(path, 1000), /encoder.onnx does not match/],
  [
    'mismatched',
    'heads.json',
    (path) => edit(path, (text) => text.replace('0.0', '0.1')),
    /heads.json does not match/,
  ],
  ['short of the second reader', 'second-words.bin', rmSync, /no such file.*second-words.bin/],
  ['incomplete', 'gate.json', rmSync, /no such file.*gate.json/],
  [
    'too new',
    'manifest.json',
    (path) => edit(path, (text) => text.replace('"format": 3', '"format": 5')),
    /format is 5/,
  ],
])('a pack that is %s is refused with the cause', async (_, name, damage, cause) => {
  const model = copyOfPack();
  damage(join(model, name));
  await expect(createAnalyzer({ model })).rejects.toMatchObject({
    code: 'invalid_model',
    message: expect.stringMatching(cause),
  });
});
