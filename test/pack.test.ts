import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createAnalyzer } from '../src/index.ts';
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

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

test.each([
  ['cut short', 'encoder.onnx', (path) => truncateSync(path, 1000), /encoder.onnx does not match/],
  [
    'mismatched',
    'heads.json',
    (path) => edit(path, (text) => text.replace('0.0', '0.1')),
    /heads.json does not match/,
  ],
  ['incomplete', 'gate.json', rmSync, /no such file.*gate.json/],
  [
    'too new',
    'manifest.json',
    (path) => edit(path, (text) => text.replace('"format": 1', '"format": 2')),
    /format is 2/,
  ],
])('a pack that is %s is refused with the cause', async (_, name, damage, cause) => {
  const model = copyOfPack();
  damage(join(model, name));
  await expect(createAnalyzer({ model })).rejects.toMatchObject({
    code: 'invalid_model',
    message: expect.stringMatching(cause),
  });
});
