import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join, resolve, sep } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { jobResponse } from '../src/server/job-schemas.ts';
import { safePathOf } from '../src/server/upload-names.ts';
import { COMMAND, useFolder } from './support/index.ts';
import { formOf, jobsOf, startServing } from './support/server.ts';

const file = useFolder();
const leaflet = ['file', 'The roads in Zanzibarton are awful.', 'leaflet.txt'];
const rowsIn = ({ text }) => text.trim().split('\n').map(JSON.parse);

describe('jobs over HTTP', () => {
  const root = join(file('data'), 'jobs');
  let server;
  let jobs;
  beforeAll(async () => {
    server = await startServing(file('data'), '--threads', '1');
    jobs = jobsOf(server);
  });
  afterAll(() => server.child.kill());

  describe('a folder with metadata', () => {
    const archive = {
      'Север/листовка №1.txt': 'Дороги в городе ужасные. Мы построим новые школы.',
      'south/leaflet.md': '# Our roads are excellent\n\n=Rents have doubled.',
      'south/broken.pdf': 'not a PDF',
    };
    const parties = 'file,party\nлистовка №1.txt,Север\nsouth/leaflet.md,<b>South\n';
    let accepted;
    let job;
    beforeAll(async () => {
      const files = Object.entries(archive).map(([name, text]) => ['files', text, name]);
      accepted = await jobs.post(...files, ['metadata', parties, 'parties.csv'], ['language', '']);
      job = await jobs.until(accepted.json.id);
    });

    test('is accepted, and each file is accounted for', async () => {
      expect([accepted.status, accepted.headers.get('location')]).toEqual([202, `/v1/jobs/${job.id}`]);
      expect(jobResponse.parse(job)).toMatchObject({ status: 'done', errors: { invalid_file: 1 } });
      expect(job.files.map(({ name, status }) => [name, status])).toEqual([
        ['south/broken.pdf', 'skipped'],
        ['south/leaflet.md', 'scored'],
        ['Север/листовка №1.txt', 'scored'],
      ]);
      expect((await jobs.call('')).json.jobs[0].id).toBe(job.id);
      expect(await server.metric('hustings_jobs\\{status="done"\\}')).toBe(1);
    });

    test.each(['jsonl', 'csv', 'parquet'])("gives the command's %s, byte for byte", async (format) => {
      for (const [name, text] of Object.entries(archive)) file(`archive/${name}`, text);
      const [out, metadata] = [file(`results.${format}`), file('parties.csv', parties)];
      const args = ['analyze', '*', '--metadata', metadata, '--out', out, '--threads', '1'];
      const [{ bytes }] = await Promise.all([
        jobs.call(`/${job.id}/results?format=${format}`),
        once(spawn(process.execPath, [COMMAND, ...args], { cwd: file('archive'), stdio: 'ignore' }), 'close'),
      ]);
      expect(bytes.toString('latin1')).toBe(readFileSync(out, 'latin1'));
    });

    test('has a report, which names a column that it lacks', async () => {
      const { text, headers } = await jobs.call(`/${job.id}/report?by=party&period=`);
      expect([text.includes('Север'), text.includes('<b>South')]).toEqual([true, false]);
      expect(headers.get('content-security-policy')).toMatch(/^sandbox/);
      const { status, json } = await jobs.call(`/${job.id}/report?by=faction`);
      expect([status, json.error.message]).toEqual([400, expect.stringContaining('faction')]);
    });

    test("is private, and shows none of the server's paths", async () => {
      for (const path of ['', '/manifest', '/results'])
        expect((await jobs.call(`/${job.id}${path}`)).text).not.toContain(job.id + sep);
      expect(statSync(join(root, job.id)).mode & 0o77).toBe(0);
      expect(server.log).not.toContain('листовка');
    });

    test('cannot be cancelled once done, and is gone when deleted', async () => {
      expect((await jobs.call(`/${job.id}/cancel`, { method: 'POST' })).status).toBe(409);
      expect((await jobs.call(`/${job.id}`, { method: 'DELETE' })).status).toBe(204);
      expect([(await jobs.call(`/${job.id}`)).status, readdirSync(root)]).toEqual([404, []]);
    });
  });

  test('keeps files of one name, and names that lead outside, within the job', async () => {
    const names = ['a.txt', 'a.txt', '../../b.txt', 'C:\\Users\\c.txt', `${'я'.repeat(200)}.txt`];
    const { files } = await jobs.run(...names.map((name) => leaflet.with(2, name)));
    expect(files.map(({ name }) => name).sort()).toEqual(
      ['Users/c.txt', 'a (2).txt', 'a.txt', 'b.txt', `${'я'.repeat(118)}.txt`].sort(),
    );
  });

  test("uses an uploaded codebook, and the form's options", async () => {
    const codebook = ['codebook', 'aspects: [{id: ways, name: roads}, schools]', 'mine.yaml'];
    const options = [
      ['aspects', '["ways"]'],
      ['aspects', 'tulips'],
      ['assumeMentioned', 'true'],
    ];
    const { id } = await jobs.run(leaflet, codebook, ...options);
    expect(rowsIn(await jobs.call(`/${id}/results`)).map(({ aspect }) => aspect)).toEqual(['ways', 'tulips']);
  });

  test('classifies a table of pairs, or fails with the cause', async () => {
    const table = ['file', `id;текст;аспект\n007;${leaflet[1]};roads\n8;;roads\n`, 'pairs.csv'];
    const { id, errors } = await jobs.run(table, ['command', 'classify'], ['format', 'tsv']);
    expect(errors).toEqual({ invalid_input: 1 });
    expect((await jobs.call(`/${id}/results`)).text).toMatch(/^007\t.*\troads\tnegative\t/m);
    const failed = await jobs.run(table, ['command', 'classify'], ['textColumn', 'body']);
    expect(failed).toMatchObject({
      status: 'failed',
      error: { message: expect.stringMatching(/^pairs\.csv.*body/) },
    });
    expect((await jobs.call(`/${failed.id}/results`)).status).toBe(409);
  });

  test('fails an upload that holds only hidden files', async () => {
    const { error } = await jobs.run(leaflet.with(2, '.DS_Store'));
    expect(error.message).toBe('The upload holds no files to read.');
  });

  test.each([
    [[['method', 'neural']], 'no file'],
    [[leaflet, ['method', 'magic']], 'method'],
    [[leaflet, ['text_column', 'body']], 'text_column'],
    [[leaflet, ['__proto__', 'x']], '__proto__'],
    [[leaflet, ['aspect', 'roads']], 'command=analyze'],
    [[leaflet, leaflet, ['command', 'classify']], 'one table'],
    [[leaflet, leaflet.with(2, 'leaflet.txt/a.txt')], 'another file'],
    [[leaflet, ['codebook', 'aspects: {', 'mine.yaml']], /^mine\.yaml: /],
  ])('refuses a form with the cause, and keeps nothing: %#', async (parts, cause) => {
    const before = readdirSync(root);
    const { status, json } = await jobs.post(...parts);
    expect([status, json.error.message, readdirSync(root)]).toEqual([
      400,
      expect.stringMatching(cause),
      before,
    ]);
  });

  test('refuses a body that is no form, is cut short or is over 200 MB', async () => {
    const form = { 'content-type': 'multipart/form-data; boundary=b' };
    const cut = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nThe roads';
    expect((await server.send('/v1/jobs', { text: 'Hello' })).status).toBe(400);
    expect((await server.send('/v1/jobs', cut, form)).json.error.message).toContain('cut short');
    const large = await server.send('/v1/jobs', cut, { ...form, 'content-length': 201 << 20 });
    expect([large.status, large.json.error.message]).toEqual([413, expect.stringContaining('200 MB')]);

    const before = readdirSync(root);
    const broken = request(`${server.url}/v1/jobs`, { method: 'POST', headers: form });
    broken.write(cut);
    await vi.waitUntil(() => readdirSync(root).length > before.length, 30_000);
    await once(broken.destroy(), 'error');
    await vi.waitFor(() => expect(readdirSync(root)).toEqual(before), 30_000);
  });

  test('refuses a form from another site, and an id that is a path', async () => {
    const foreign = { method: 'POST', body: formOf(leaflet), headers: { origin: 'https://evil.example' } };
    expect((await jobs.call('', foreign)).status).toBe(403);
    for (const id of ['..%2F..', '%E0', 'constructor'])
      expect((await jobs.call(`/${id}`, { method: 'DELETE' })).status).toBe(404);
  });
});

test('any path that a client gives stays inside the folder', () => {
  const part = fc.oneof(
    fc.constantFrom('..', '.', '/', '\\', 'C:', '\0', ' '),
    fc.string({ unit: 'binary', maxLength: 8 }),
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const path = safePathOf(parts.join(''));
      expect(resolve('/inside', path)).toBe(`/inside/${path}`);
      expect(path).not.toContain('\0');
    }),
  );
});
