import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Meter } from '../src/batch/meter.ts';
import { analyzeFiles, classifyFile } from '../src/index.ts';
import { readResults } from '../src/results/read.ts';
import { COMMAND, collect, hustings, useAnalyzer, useFolder } from './support/index.ts';

const file = useFolder();
const analyzer = useAnalyzer();
const aspects = ['roads', 'health'];
const rowsIn = (path) => collect(readResults(path));
const sha256 = (path) => createHash('sha256').update(readFileSync(path)).digest('hex');
const streets = (count) =>
  Array.from(
    { length: count },
    (_, at) => `The road to farm ${at} is ${at % 3 ? 'awful' : 'superb'}.\n\n`,
  ).join('');

/** An analyzer that notes each text that it really scores, and breaks off after `most`. */
function watched(most = Number.POSITIVE_INFINITY) {
  const scored = [];
  const relayed = analyzer().through((submit) => async (task, ...rest) => {
    if (scored.length >= most) throw new Error('broken off');
    scored.push(task.text);
    return submit(task, ...rest);
  });
  return { scored, analyzer: relayed };
}

describe('an archive', () => {
  test("of Telegram's HTML keeps each post's date and channel in CSV", async () => {
    const post = '<div class="date" title="03.04.2026 10:00:00"></div><div class="text">Bad roads.</div>';
    const page = `<div class="page_header"><div class="text">Red</div></div><div class="page_body"><div class="history">
      <div class="message default" id="message1"><div class="body">${post}</div></div></div></div>`;
    const out = file('posts.csv');
    await analyzeFiles(analyzer(), [file('messages.html', page)], { out, aspects });
    expect((await rowsIn(out))[0].metadata).toEqual({ id: '1', date: '2026-04-03T10:00:00', channel: 'Red' });
  });

  test('accounts for every file, in the rows and in the manifest', async () => {
    const good = file('all/north/a.txt', 'Dear friends. Our roads are awful.');
    file('all/b.exe', 'MZ');
    file('all/blank.txt', ' \n');
    file('all/.DS_Store', '');
    file('all/posts.csv', 'label,page,text\nx,7,The clinic is excellent.\ny,8,\n');
    const metadata = file('all/parties.csv', 'file,party\na.txt,Red\nb.exe,Blue\ngone.txt,Green\n');
    const out = file('all/results.csv');
    const manifest = await analyzeFiles(analyzer(), [dirname(out)], { out, metadata, aspects });

    expect(manifest.inputs.map(({ name, status, error }) => [name, status, error?.code])).toEqual([
      ['.DS_Store', 'ignored', undefined],
      ['b.exe', 'skipped', 'unknown_format'],
      ['blank.txt', 'skipped', 'no_text'],
      ['north/a.txt', 'scored', undefined],
      ['parties.csv', 'ignored', undefined],
      ['posts.csv', 'partly', 'no_text'],
    ]);
    expect(manifest).toMatchObject({
      model: analyzer().info.model,
      options: { method: 'ensemble', aspects },
      metadata: { sha256: sha256(metadata), unused: ['gone.txt'] },
      output: { rows: 6, sha256: sha256(out) },
      errors: { unknown_format: 1, no_text: 2 },
    });
    expect(manifest.inputs[3].sha256).toBe(sha256(good));
    expect(JSON.parse(readFileSync(`${out}.manifest.json`, 'utf8'))).toEqual(manifest);
    expect(await rowsIn(out)).toMatchObject([
      { document: 'b.exe', metadata: { party: 'Blue' } },
      { document: 'blank.txt' },
      { document: 'north/a.txt', label: 'absent', aspect: null },
      { document: 'north/a.txt', label: 'negative', aspect: 'roads', start: 14, metadata: { party: 'Red' } },
      { label: 'positive', page: null, metadata: { input_label: 'x', input_page: '7' } },
      { error: { code: 'no_text' } },
    ]);
  });

  test('scores a slogan once, and marks its copies', async () => {
    const slogan = 'We will fix every road!';
    const paths = [file('first.txt', slogan), file('rest.txt', `${slogan}\n\n`.repeat(1200))];
    const [{ scored, analyzer }, out] = [watched(), file('slogans.jsonl')];
    await analyzeFiles(analyzer, paths, { out, aspects });
    const [first, ...copies] = await rowsIn(out);
    expect([scored, first.copyOf, copies.length]).toEqual([[slogan], null, 1200]);
    expect(copies.every((row) => row.copyOf === paths[0] && row.mention === first.mention)).toBe(true);
    expect(new Set(copies.map(({ rowId }) => rowId)).size).toBe(1200);
  });

  test('keeps what was read of a file that breaks in the middle', async () => {
    const path = file('torn.txt', `Our roads are awful.${' '.repeat(70_000)}\0`);
    const out = file('torn.jsonl');
    const { inputs } = await analyzeFiles(analyzer(), [path], { out, aspects });
    expect(await rowsIn(out)).toMatchObject([{ label: 'negative' }, { error: { code: 'invalid_file' } }]);
    expect(inputs[0].status).toBe('partly');
  });

  test('gives the same rows in every format', async () => {
    const lines = [
      { id: '007', text: '=Дороги ужасные, 😀 "совсем".' },
      { id: '<b>&', text: 'Die Straßen sind leider kaputt.' },
      { id: '1e5', text: 'Good morning.' },
    ];
    const path = file('formats/in.jsonl', lines.map((line) => JSON.stringify(line)).join('\n'));
    const all = [];
    for (const format of ['jsonl', 'csv', 'tsv', 'xlsx', 'parquet']) {
      const out = file(`formats/out.${format}`);
      await analyzeFiles(analyzer(), [path], { out, aspects });
      all.push(await rowsIn(out));
    }
    expect(all[0].map(({ metadata, text }) => ({ ...metadata, text }))).toEqual(lines);
    for (const rows of all) expect(rows).toEqual(all[0]);
  });

  test('refuses a cell that Excel would cut', async () => {
    const path = file('long.csv', `text,aspect,note\nBad roads.,roads,${'x'.repeat(40_000)}\n`);
    await expect(classifyFile(analyzer(), path, { out: file('long.xlsx') })).rejects.toThrow('32,767');
  });
});

describe('a broken run', () => {
  const input = file('long.txt', streets(30) + streets(5));
  const breakOff = (paths, out, after) =>
    expect(analyzeFiles(watched(after).analyzer, paths, { out, aspects })).rejects.toThrow('broken off');

  test('resumes from any point, even with a torn journal, to the same bytes', async () => {
    const whole = file('whole.csv');
    await analyzeFiles(analyzer(), [input], { out: whole, aspects });
    let count = 0;
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 29 }), fc.nat(60), async (after, torn) => {
      const out = file(`resumed-${count++}.csv`);
      await breakOff([input], out, after);
      expect(existsSync(out)).toBe(false);
      const journal = join(
        `${out}.partial`,
        readdirSync(`${out}.partial`).find((name) => name.startsWith('scores')),
      );
      writeFileSync(journal, readFileSync(journal).subarray(0, statSync(journal).size - torn));

      const { scored, analyzer } = watched();
      await analyzeFiles(analyzer, [input], { out, aspects });
      expect(scored.length).toBe(30 - after + Number(torn > 1));
      expect([sha256(out), existsSync(`${out}.partial`)]).toEqual([sha256(whole), false]);
    });
    await fc.assert(property, { numRuns: 6 });
  });

  test('is not resumed with other inputs or options, unless forced', async () => {
    const [path, out] = [file('changing.txt', streets(4)), file('changing.csv')];
    await breakOff([path], out, 2);
    const again = (paths, options) => analyzeFiles(analyzer(), paths, { out, aspects, ...options });
    await expect(again([path], { method: 'neural' })).rejects.toThrow('the option method has changed');
    await expect(again([path, input])).rejects.toThrow('long.txt is new');
    appendFileSync(path, 'The clinic is excellent.');
    await expect(again([path])).rejects.toThrow('changing.txt has changed');
    expect((await again([path], { force: true })).output.rows).toBe(5);
  });

  test('of an earlier release, with its own model, is scored again from the start', async () => {
    const out = file('upgraded.csv');
    await breakOff([input], out, 20);
    const path = join(`${out}.partial`, 'plan.json');
    const plan = JSON.parse(readFileSync(path, 'utf8'));
    const earlier = { versions: { ...plan.versions, hustings: '0.2.0' }, model: { name: 'old', hash: '0' } };
    writeFileSync(path, JSON.stringify({ ...plan, ...earlier }));
    const { scored, analyzer } = watched();
    await analyzeFiles(analyzer, [input], { out, aspects });
    expect(scored.length).toBe(30);
  });

  test('is not resumed with other rules', async () => {
    const out = file('ruled.csv');
    await breakOff([input], out, 2);
    const lexicon = file('words.csv', 'word,label\nfarm,negative\n');
    const args = [
      'analyze',
      input,
      '--aspect',
      'roads',
      '--aspect',
      'health',
      '--out',
      out,
      '--lexicon',
      lexicon,
    ];
    expect(await hustings(args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('the rules have changed'),
    });
  });

  test('goes on after kill -9', async () => {
    const [path, out, whole] = [file('kill.txt', streets(500)), file('kill.csv'), file('unkilled.csv')];
    const args = ['analyze', path, '--aspect', 'roads', '--threads', '1', '--out', out];
    const child = spawn(process.execPath, [COMMAND, ...args]);
    const hasScores = () =>
      existsSync(`${out}.partial`) &&
      readdirSync(`${out}.partial`).some(
        (name) => /^scores/.test(name) && statSync(join(`${out}.partial`, name)).size > 0,
      );
    while (!hasScores()) await setTimeout(5);
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(existsSync(out)).toBe(false);

    expect(await hustings(args)).toMatchObject({ status: 0, stderr: expect.stringContaining('Resuming') });
    await analyzeFiles(analyzer(), [path], { out: whole, aspects: ['roads'] });
    expect(sha256(out)).toBe(sha256(whole));
  });
});

test('a finished run is not scored again, and a file that it did not make is not replaced', async () => {
  const [path, out] = [file('pairs.csv', 'text,aspect\nBad roads.,roads\n'), file('verdicts.csv')];
  const first = await classifyFile(analyzer(), path, { out });
  expect(await classifyFile(watched(0).analyzer, path, { out })).toEqual(first);
  await expect(classifyFile(analyzer(), path, { out, method: 'rules' })).rejects.toThrow('--force');
  appendFileSync(out, 'my note\n');
  await expect(classifyFile(analyzer(), path, { out })).rejects.toThrow('--force');
});

test('progress counts what is scored, not what is read ahead', () => {
  const meter = new Meter(1000);
  meter.onBytes(500);
  Object.assign(meter, { read: 400, done: 100 });
  expect(meter.progress).toEqual({ rows: 0, fraction: 0.125, secondsLeft: null });
});
