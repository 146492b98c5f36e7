import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseHTML } from 'linkedom';
import { chromium } from 'playwright-core';
import readExcelFile from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { createReport, renderReport } from '../../src/index.ts';
import { hustings, useFolder } from '../support/index.ts';
import { CAMPAIGN, documentOf, documentsOf, save } from './rows.ts';

const CHROMIUM = '/usr/bin/chromium';
const MARKUP = '"><script>alert(1)</script><img src=x>\u0001';
const file = useFolder();

describe('the page', () => {
  const pageOf = async (name, rows, options) =>
    renderReport(await createReport(await save(file(name), rows), options));
  const marked = [
    ...CAMPAIGN,
    ...documentOf(MARKUP, { party: MARKUP }, [[MARKUP, `${MARKUP.replace(' ', '')} negative`]]),
  ];

  it("opens with coverage, and keeps users' text as text", async () => {
    const { document } = parseHTML(
      await pageOf('marked.jsonl', marked, { by: ['party'], period: 'week', title: MARKUP }),
    );
    expect([...document.querySelectorAll('section')].map(({ id }) => id)).toEqual([
      'coverage',
      'aspects',
      'trends',
      'actors',
      'details',
      'notes',
    ]);
    expect(document.querySelectorAll('script, img, [src]')).toHaveLength(1);
    expect(document.querySelector('blockquote').textContent).toContain('<script>alert(1)</script>');
    for (const link of document.querySelectorAll('a'))
      expect(document.getElementById(link.getAttribute('href').slice(1))).not.toBeNull();
  });

  it('is written in Russian when asked', async () => {
    const page = await pageOf('russian.jsonl', CAMPAIGN, { by: ['party'], period: 'month', language: 'ru' });
    for (const words of ['Тон — это не поддержка политики', 'медицина', 'Красные', '−1,00'])
      expect(page).toContain(words);
    expect(page).not.toMatch(/NaN|undefined|Net tone/);
  });

  it('marks a cell that is made of doubtful mentions', async () => {
    const rows = documentsOf(6, 2, {}, (_, at) => (at ? 'roads negative' : 'health positive'));
    const page = await pageOf(
      'doubtful.jsonl',
      rows.map((row) => ({ ...row, mention: row.aspect === 'roads' ? 0.45 : 0.9 })),
    );
    expect([page.includes('−1.00?'), page.includes('+1.00?')]).toEqual([true, false]);
  });

  it('says what was not read when nothing was', async () => {
    const page = await pageOf(
      'unread.jsonl',
      CAMPAIGN.filter(({ error }) => error),
      { by: ['party'] },
    );
    expect(page).toMatch(/0 of 2.*blue\/scan\.pdf.*No aspect was found/);
  });

  it('stays bounded with many groups, and says what it leaves out', async () => {
    const rows = Array.from({ length: 1200 }, (_, id) =>
      documentsOf(1, 1, { id: `${id}.` }, () => 'roads positive'),
    ).flat();
    const page = await pageOf('many.jsonl', rows, { by: ['id'] });
    expect(page).toContain('Groups: 300 of 1,200 are shown');
    expect(page.length).toBeLessThan(2e6);
  });

  it.skipIf(!existsSync(CHROMIUM))(
    'shows a cell and saves a chart in Chromium, with no request',
    async () => {
      const path = file('report.html', await pageOf('browser.jsonl', marked, { by: ['party'] }));
      const browser = await chromium.launch({ executablePath: CHROMIUM });
      try {
        const page = await browser.newPage();
        const events = [];
        for (const name of ['request', 'console', 'pageerror', 'dialog'])
          page.on(name, () => events.push(name));
        await page.goto(pathToFileURL(path).href);
        await page.click('label[for=aspects-1]');
        await page.click('#aspects svg a:visible');
        expect(await page.innerText('dialog')).toMatch(
          /Red Party: roads[\s\S]*3 of 8[\s\S]*red\/1\.pdf, p\. 2[\s\S]*We will mend/,
        );
        await page.click('dialog button');
        const [download] = await Promise.all([
          page.waitForEvent('download'),
          page.click('#aspects .save:visible'),
        ]);
        expect(download.suggestedFilename()).toBe('net-tone-pledges.svg');
        const svg = readFileSync(await download.path(), 'utf8');
        const parse = (text) =>
          new DOMParser().parseFromString(text, 'image/svg+xml').documentElement.firstChild.textContent;
        expect(await page.evaluate(parse, svg)).toBe('Net tone: pledges');
        expect(events).toEqual(['request']);
      } finally {
        await browser.close();
      }
    },
  );
});

describe('hustings report', () => {
  const results = save(file('results.csv'), CAMPAIGN);
  const run = async (...args) => hustings(['report', await results, '--by', 'party', ...args]);

  it('writes the page to a pipe, and warnings to standard error', async () => {
    const { status, stdout, stderr } = await run();
    expect([status, stdout.slice(0, 15)]).toEqual([0, '<!doctype html>']);
    expect(stderr).toContain('resamples passages');
  });

  it('writes all the tables as rows, or one, or a sheet each', async () => {
    const [all, one] = await Promise.all([
      run('--format', 'jsonl'),
      run('--format', 'csv', '--table', 'sentences'),
      run('--out', file('tables.xlsx')),
    ]);
    const names = ['coverage', 'unread', 'aspects', 'actors', 'sides', 'sentences', 'notes', 'methods'];
    expect([...new Set(all.rows().map(({ table }) => table))]).toEqual(names);
    expect(one.stdout).toMatch(
      /^table,party,kind,aspect,rowId,document,page,text,label,frame\n[\s\S]*"'- Roads are ruined/,
    );
    expect(one.stderr).toContain('classifier’s error');
    expect((await readExcelFile(file('tables.xlsx'))).map(({ sheet }) => sheet)).toEqual(names);
  });

  it('says which option a table needs', async () => {
    expect(await run('--table', 'trends')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Give --period'),
    });
  });
});
