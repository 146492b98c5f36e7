import { writeFileSync } from 'node:fs';
import { flatten, VERDICT_COLUMNS } from '../../src/documents/results.ts';
import { encodeRows } from '../../src/documents/write.ts';
import { writeWhole } from '../../src/documents/write-whole.ts';
import { createReport, reportTables } from '../../src/index.ts';
import { manifestPathOf } from '../../src/results/manifest.ts';

const COLUMNS = [
  ...['rowId', 'document', 'text', 'start', 'end', 'aspect'],
  ...VERDICT_COLUMNS,
  ...['page', 'copyOf', 'forwardedFrom'],
];

const aspect = (id, en, ru) => ({ id, name: { en, ru }, terms: [], always: [], never: [], general: false });

const CODEBOOK = {
  aspects: [
    aspect('roads', 'roads', 'дороги'),
    aspect('health', 'healthcare', 'медицина'),
    aspect('tax', 'taxes', 'налоги'),
  ],
  actors: [
    { id: 'red', aliases: ['Red Party', 'Красные'] },
    { id: 'blue', aliases: ['Blue Party'] },
    { id: 'okafor', aliases: ['Ada Okafor'], party: 'red' },
    { id: 'lind', aliases: ['Bo Lind'], party: 'red' },
  ],
};

/** A document's rows. A sentence is its text, then its findings: "aspect label [frame] [quoted|ambiguous]". */
export function documentOf(document, own, sentences) {
  return sentences.flatMap(([text, ...findings], at) =>
    (findings.length > 0 ? findings : [null]).map((finding) => {
      const [aspect = null, label = 'absent', frame = 'assessment', flag] = finding?.split(' ') ?? [];
      return {
        ...{ page: null, copyOf: null, forwardedFrom: null, ...own },
        ...{
          rowId: `r${document}-${at}-${aspect}`,
          document,
          text,
          start: 100 * at,
          end: 100 * at + 50,
          aspect,
          label,
        },
        probabilities: aspect && { positive: 0.25, neutral: 0.25, negative: 0.5 },
        ...{
          mention: 0.9,
          frame: aspect && frame,
          decidedBy: 'neural',
          language: 'en',
          ...(flag && { [flag]: true }),
        },
      };
    }),
  );
}

/** Documents of so many sentences each, with the findings that `findingOf` gives. */
export function documentsOf(count, length, own, findingOf) {
  const name = Object.values(own).join('-');
  return Array.from({ length: count }, (_, document) =>
    documentOf(
      `${name}${document}`,
      own,
      Array.from({ length }, (_, at) => [
        `${name} ${document}.${at}`,
        ...[findingOf(document, at) || []].flat(),
      ]),
    ),
  ).flat();
}

/** Writes results in the format of the path's extension, with a manifest unless it is `null`. */
export async function save(path, rows, manifest = {}) {
  const format = path.split('.').pop();
  await writeWhole(
    path,
    encodeRows(format === 'jsonl' ? rows : rows.map(flatten), { format, columns: COLUMNS, isOpen: true }),
  );
  const whole = {
    ...{
      format: 1,
      command: 'analyze',
      versions: { hustings: '9.9.9' },
      options: {},
      inputs: [],
      errors: {},
    },
    ...{ model: { name: 'model', hash: 'a' }, rules: { hash: 'b' }, codebook: { hash: 'c', ...CODEBOOK } },
    ...{ output: { rows: rows.length }, ...manifest },
  };
  if (manifest) writeFileSync(manifestPathOf(path), JSON.stringify(whole));
  return path;
}

/** The report's tables by name, and `find` for the row of a table that has some values. */
export async function tablesOf(path, options) {
  const tables = Object.fromEntries(
    reportTables(await createReport(path, options)).map(({ name, rows }) => [name, [...rows]]),
  );
  const find = (name, values) =>
    tables[name].find((row) =>
      Object.entries({ ...('frame' in row && { frame: 'all' }), ...values }).every(
        ([column, value]) => row[column] === value,
      ),
    );
  return { tables, find, notes: tables.notes.map(({ note }) => note).join('\n') };
}

const failure = (code) => ({ error: { code, message: `It is ${code}.` }, aspect: null });

/** Has one of everything that is counted apart. */
export const CAMPAIGN = [
  ...documentOf('red/1.pdf', { party: 'Red Party', date: '30.03.2026', page: 2 }, [
    ['Vote for change!'],
    ['Better roads for all.', 'roads positive demand'],
    ['- Roads are ruined, "clinics" too;\nall of them.', 'roads negative', 'health negative'],
    ['Okafor is honest.', 'okafor positive'],
    ['Blue failed, as Lind did.', 'blue negative', 'lind negative'],
    ['“Blue is great,” they say.', 'blue positive assessment quoted'],
  ]),
  ...documentOf('red/2.txt', { party: 'Red Party', date: '2026-04-06' }, [
    ['Better  roads for all.', 'roads positive demand'],
    ['We will mend the roads.', 'roads positive pledge'],
    ['Линд молодец.', 'lind positive assessment ambiguous'],
  ]),
  ...documentOf('red/3.json#7', { party: 'Red Party', forwardedFrom: 'Town News' }, [
    ['Roads are lovely.', 'roads positive'],
  ]),
  {
    party: 'Red Party',
    document: 'red/2.txt',
    text: 'Die Straßen.',
    start: 900,
    end: 912,
    ...failure('unsupported_language'),
  },
  ...documentOf('blue/1.txt', { party: 'Blue Party', date: 'soon' }, [
    ['Better roads for all.', 'roads positive demand'],
    ['The road is two miles long.', 'roads neutral'],
  ]),
  { party: 'Blue Party', document: 'blue/scan.pdf', ...failure('no_text_layer') },
  ...documentOf('stray.txt', {}, [['Red lied.', 'red negative']]),
];
