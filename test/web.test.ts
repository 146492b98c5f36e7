import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser } from './support/browser.ts';
import { useFolder } from './support/index.ts';
import { startServing } from './support/server.ts';

const file = useFolder();
const downloadOf = async (page, name) => {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name }).first().click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
};

describeInBrowser('the web page', (open) => {
  let server;
  beforeAll(async () => {
    server = await startServing(file('data'), '--threads', '1');
  });
  afterAll(() => server.child.kill() && server.exited);

  test('shows a text with its aspects, and a click gives the tree and the rules', async () => {
    const { page, requests, errors } = await open(server.url);
    const text =
      '😀 <img src=x onerror=alert(1)> Hello there.\n\nOur roads are awful. The hospital is excellent.';
    await page.getByLabel('Paste a text').fill(text);
    await page.getByRole('button', { name: 'Analyze' }).click();
    await page.getByRole('button', { name: '+ quality of healthcare' }).click();

    expect(await page.locator('.sentence.negative').textContent()).toBe('Our roads are awful.');
    expect(await page.locator('.sentence.positive mark').allTextContents()).toContain('hospital');
    expect(await page.locator('#findings').textContent()).toContain('<img src=x onerror=alert(1)>');
    expect(await page.locator('#explanation h3').textContent()).toBe(
      'quality of healthcare: positive, assessment',
    );
    expect(await page.locator('.steps').textContent()).toContain(
      'The lexicon lists "excellent" as positive.',
    );
    expect(await page.locator('.tree').textContent()).toMatch(/subject.*hospital/);
    expect([errors, requests.filter((url) => !url.startsWith(server.url))]).toEqual([[], []]);
  });

  test('speaks the language of the browser, and says why a sentence was not scored', async () => {
    const { page } = await open(server.url, { locale: 'ru-RU' });
    await page.getByLabel('Вставьте текст').fill('Дороги ужасные.\n\nDie Straßen sind leider völlig kaputt.');
    await page.getByRole('button', { name: 'Разобрать' }).click();
    await page.getByRole('button', { name: 'не оценено' }).click();
    expect(await page.locator('#explanation').textContent()).toContain('Russian');
    await page.locator('#language').selectOption('en');
    expect(await page.locator('.chip').allTextContents()).toEqual(['− condition of roads', 'not scored']);
  });

  test('scores a folder, opens its report, downloads its rows, and deletes it', async () => {
    const { page, errors } = await open(server.url);
    file('архив/b.exe', 'MZ');
    await page.locator('#metadata').setInputFiles(file('parties.csv', 'file,party\nа.txt,Reds\n'));
    await page.locator('#folder').setInputFiles(dirname(file('архив/а.txt', 'Our roads are awful.')));
    await page.getByLabel('Group by').selectOption('party');
    expect(await page.locator('.job').textContent()).toMatch(/could not be scored: 1.*архив\/b\.exe/);

    const [report] = await Promise.all([
      page.waitForEvent('popup'),
      page.getByText('Open the report').click(),
    ]);
    expect(await report.locator('#coverage').textContent()).toContain('Reds');
    expect(await downloadOf(page, 'CSV')).toMatch(
      /Reds,\w+,архив\/а\.txt,Our roads are awful\.,0,20,roads,negative/,
    );
    page.once('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'Delete' }).click();
    await page.locator('.job').waitFor({ state: 'detached' });
    expect([errors, (await server.send('/v1/jobs')).json.jobs]).toEqual([[], []]);
  });

  test('takes a dropped file, shows its progress, and cancels it', async () => {
    const { page } = await open(server.url);
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      const sentences = Array.from({ length: 20_000 }, (_, at) => `Road ${at} is awful.\n\n`);
      transfer.items.add(new File(sentences, 'long.txt'));
      return transfer;
    });
    await page.dispatchEvent('#drop', 'drop', { dataTransfer });
    await page.locator('.job progress:not([value="0"])').waitFor();
    await page.getByRole('button', { name: 'Cancel' }).click();
    expect(await page.locator('.job.cancelled').textContent()).toContain('long.txt');
  });

  test("asks for a server's key, and sends it", async () => {
    const locked = await startServing(file('locked'), '--threads', '1', '--api-key', 'sesame');
    try {
      const { page } = await open(locked.url);
      await page.getByLabel('API key').fill('sesame');
      await page.getByRole('button', { name: 'Use the key' }).click();
      await page.locator('#files').setInputFiles(file('one.txt', 'Our roads are awful.'));
      expect(await downloadOf(page, 'Open the report')).toContain('condition of roads');
    } finally {
      locked.child.kill();
      await locked.exited;
    }
  });
});
