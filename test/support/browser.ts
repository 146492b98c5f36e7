import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe } from 'vitest';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** The suite gets a function that opens a page, which notes its requests and errors. */
export function describeInBrowser(name, suite) {
  if (!executablePath) process.stderr.write(`Skipped the tests of "${name}": chromium is not installed.\n`);
  describe.skipIf(!executablePath)(name, () => {
    let browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    });
    afterAll(() => browser?.close());
    suite(async (url, options = {}) => {
      const context = await browser.newContext(options);
      context.setDefaultTimeout(100_000);
      const [page, requests, errors] = [await context.newPage(), [], []];
      context.on('request', (request) => requests.push(request.url()));
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(url);
      return { page, requests, errors };
    });
  });
}
