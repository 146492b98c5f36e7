import { expect, test } from 'vitest';
import { loadCodebook } from '../../src/codebook/load.ts';
import { discoverNames } from '../../src/discover/discover.ts';
import { namesAsYaml } from '../../src/discover/yaml.ts';
import { useFolder } from '../support/index.ts';

const file = useFolder();
const NO_CODEBOOK = { aspects: [], actors: [] };
const discover = (text, codebook = NO_CODEBOOK, options = {}) =>
  discoverNames([{ name: 'text', text: [text] }], codebook, options);
const summary = (names) => names.map(({ aliases, count }) => `${aliases.join('|')} ${count}`);

const RUSSIAN = `Мы спросили Павла Тавлинского о Твери и Газпроме. Тавлинский молчал. С П. И. Тавлинским трудно.
Анне Зюзиной это надоело, и Зюзина заявила об уходе. Пётр Зюзин остался, спасибо Петру Зюзину.
Партия «Земская воля» спорит с «Земской волей». «Единой России» и единороссам всё равно.
Спасибо, Борис Вячеславович! Садитесь, Борис Вячеславович. В Заовражье и под Заовражьем нет дорог.`;

test('case forms merge into the nominative, and a surname with its full name', async () => {
  expect(summary(await discover(RUSSIAN))).toEqual([
    'Павел Тавлинский|Тавлинский 3',
    'Анна Зюзина|Зюзина 2',
    'Единая Россия|единороссы 2',
    'Земская воля 2',
    'Пётр Зюзин|Зюзин 2',
  ]);
});

test("the codebook's actors are left out, and a relative takes no surname from them", async () => {
  const text =
    "Dana Harlow met Zebulon Harlow. Harlow's bill passed. Zebulon Harlow thanked Mr Okafor and Ada Okafor.";
  const codebook = { aspects: [], actors: [{ id: 'harlow', aliases: ['Dana Harlow'] }] };
  expect(summary(await discover(text, codebook))).toEqual(['Ada Okafor|Okafor 2', 'Zebulon Harlow 2']);
});

test('the YAML loads as a codebook', async () => {
  const names = await discover(
    `${RUSSIAN} Thanks to Beto O'Rourke. Партия «Вперёд, город: да!» против.`,
    NO_CODEBOOK,
    { minCount: 1 },
  );
  const { actors } = await loadCodebook(file('found.yaml', namesAsYaml(names)));
  expect(actors).toEqual(names.map(({ id, aliases }) => ({ id, aliases })));
  expect(actors.map(({ id }) => id)).toEqual(expect.arrayContaining(["Beto O'Rourke", 'Вперёд, город: да!']));
});

test('a document that cannot be read is reported', async () => {
  const errors = [];
  const documents = [{ name: 'scan.pdf', text: [], error: { code: 'no_text_layer', message: 'A scan.' } }];
  await discoverNames(documents, NO_CODEBOOK, { onError: (name, { code }) => errors.push([name, code]) });
  expect(errors).toEqual([['scan.pdf', 'no_text_layer']]);
});
