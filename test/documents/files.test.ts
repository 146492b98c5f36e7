import { mkdirSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { listFiles } from '../../src/documents/files.ts';
import { joined, openMetadata } from '../../src/documents/metadata.ts';
import { useFolder } from '../support/index.ts';
import { read } from './support.ts';

const file = useFolder();
const namesOf = (files) => files.filter(({ ignored }) => !ignored).map(({ name }) => name);

describe('listing', () => {
  const clutter = [
    '.git/a',
    '.git/b',
    'Thumbs.db',
    '~$a.docx',
    'r.csv',
    'r.csv.manifest.json',
    'r.partial/a.txt',
  ];
  for (const name of ['я.txt', 'a.txt', 'B/[1].txt', 'own/a.txt', ...clutter]) file(`in/${name}`, 'Да.');
  const folder = file('in');
  symlinkSync(folder, file('in/B/loop'));
  symlinkSync(file('in/a.txt'), file('in/link.txt'));
  const ignore = new Map([[file('in/own'), 'the output']]);

  test('a folder gives each file once, in a fixed order, and says what it leaves out', async () => {
    const files = await listFiles([folder], { ignore });
    expect(namesOf(files)).toEqual(['B/[1].txt', 'a.txt', 'я.txt']);
    expect(files.filter(({ ignored }) => ignored).map(({ name }) => name)).toEqual([
      ...['.git', 'Thumbs.db', 'link.txt', 'own', 'r.csv', 'r.csv.manifest.json', 'r.partial', '~$a.docx'],
    ]);
  });

  test('globs, and named files that look like globs, are hidden or are missing', async () => {
    const named = ['B/[1].txt', '.git/a', 'none.txt'].map((name) => `${folder}/${name}`);
    const files = await listFiles([...named, `${folder}/*/*.txt`, `${folder}/a.*`, '-'], { ignore });
    expect(namesOf(files)).toEqual([...named, `${folder}/a.txt`, '']);
    expect((await read(named[2]))[0].error.message).toContain('no such file');
  });

  test('nothing to read is an error', async () => {
    mkdirSync(file('empty'));
    await expect(listFiles([file('empty')])).rejects.toThrow('holds no files');
    await expect(listFiles([`${folder}/*.pdf`])).rejects.toThrow('matches no files');
  });
});

describe('metadata', () => {
  for (const name of ['x/a.txt', 'y/a.txt', 'y/май.txt'.normalize('NFD'), 'z.txt'])
    file(`joined/${name}`, 'Да.');
  file('joined/t.csv', 'text,party\nДа.,Own\nДа.,\n');
  async function join(table) {
    const metadata = await openMetadata(file('files.csv', table));
    const documents = await read(file('joined'), { metadata });
    return { values: documents.map((document) => document.metadata), unused: metadata.unused() };
  }

  test('joins by path or by a unique name, however it is spelled', async () => {
    const table = 'Файл;party\nx\\a.txt;A\n./joined/y/a.txt; B\nМай;C\nмай.txt;C\nt.csv;D\ngone.txt;E\n';
    expect(await join(table)).toEqual({
      values: [{ party: 'Own', metadata_party: 'D' }, ...[...'DABC'].map((party) => ({ party })), {}],
      unused: ['gone.txt'],
    });
  });

  test.each([
    ['file,party\na.txt,A\n', /fits both x\/a.txt and y\/a.txt/],
    ['file,party\nz.txt,A\nz,B\n', /z.txt disagree about "party"/],
    ['leaflet,party\nz.txt,A\n', /no "file" column; found "leaflet", "party"/],
  ])('refuses %j', (table, cause) => expect(join(table)).rejects.toThrow(cause));
});

test("a blank joined cell does not differ from a document's own value", () => {
  expect(joined({ date: '2026-08-01' }, { date: '', party: '' })).toEqual({ date: '2026-08-01', party: '' });
});
