import { expect, test } from 'vitest';
import { loadCodebook } from '../../src/codebook/load.ts';
import { useFolder } from '../support/index.ts';

const file = useFolder();

test.each([
  ['a.yaml', 'actors:\n  - { id: harlow, aliases: Dana Harlow, party: LABOUR }\n  - Labour\n'],
  ['a.csv', 'id;aliases;Party\nharlow;Dana Harlow;labour\nLabour;Labour;\n'],
])('an actor has a party in %s', async (name, content) => {
  expect((await loadCodebook(file(name, content))).actors).toStrictEqual([
    { id: 'harlow', aliases: ['Dana Harlow'], party: 'Labour' },
    { id: 'Labour', aliases: ['Labour'] },
  ]);
});

test.each([
  [
    'actors:\n  - Labour\n  - { id: Harlow, party: Labor }\n',
    /bad\.yaml:3.*"Labor", is not the id of an actor/,
  ],
  ['aspects: [roads]\nactors:\n  - { id: Harlow, party: roads }\n', /not the id of an actor/],
  ['actors:\n  - { id: Labour, party: Labour }\n', /leads back/],
  ['actors:\n  - { id: A, party: B }\n  - { id: B, party: A }\n', /bad\.yaml:3.*leads back/],
])('a party that is no other actor is refused: %#', async (content, cause) => {
  await expect(loadCodebook(file('bad.yaml', content))).rejects.toThrow(cause);
});
