// Compares a fit in each browser with the command line's. Playwright cannot drive a stock Firefox.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { firefoxPath, launchFirefox } from './firefox.js';
import { createMultithreadCsv, expect } from './fixtures.js';
import { DIST, test } from './static-host.js';

const SETTINGS = { unit: 'sentence', topics: 6, sweeps: 30, seed: 5 };

let tempDirectory, reviewsPath, expectedCsv;

test.beforeAll(() => {
  tempDirectory = mkdtempSync(join(tmpdir(), 'tsam-'));
  reviewsPath = join(tempDirectory, 'reviews.csv');
  writeFileSync(reviewsPath, createMultithreadCsv());
  const flags = Object.entries(SETTINGS).map(([name, value]) => `--${name}=${value}`);
  const outputDirectory = join(tempDirectory, 'out');
  execFileSync(
    process.execPath,
    ['web/cli/tsam.js', 'fit', reviewsPath, '--out', outputDirectory, ...flags],
    {
      stdio: 'ignore',
    },
  );
  expectedCsv = readFileSync(join(outputDirectory, 'reviews.csv'), 'utf8').replace(/^\uFEFF/, '');
});

test.afterAll(() => rmSync(tempDirectory, { recursive: true }));

/** Runs in the page: exports the rows, and intercepts the download. */
function exportRows() {
  return new Promise((resolve) => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => (resolve(file.text()), createObjectURL(file));
    HTMLAnchorElement.prototype.click = () => {};
    [...document.querySelectorAll('.menu-item')]
      .find((item) => item.textContent.startsWith('Your rows as CSV'))
      .click();
  });
}

/** Each returns a page and a file setter; the rest of the API is common to both drivers. */
const BROWSERS = {
  Chromium: async (page) => ({ tab: page, setFile: (field) => field.setInputFiles(reviewsPath) }),
  async Firefox() {
    const browser = await launchFirefox();
    return {
      tab: await browser.newPage(),
      setFile: (field) => field.uploadFile(reviewsPath),
      close: () => browser.close(),
    };
  },
};

for (const [name, launch] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    test.skip(name === 'Firefox' && !firefoxPath, 'Firefox is not on PATH');

    let driver;
    test.beforeEach(async ({ page }) => (driver = await launch(page)));
    test.afterEach(() => driver?.close?.());

    const hasElement = (selector) =>
      driver.tab.evaluate((query) => document.querySelector(query) !== null, selector);
    // The evaluation fails if the page is reloading.
    const waitForElement = (selector) =>
      expect.poll(() => hasElement(selector).catch(() => false), { timeout: 90_000 }).toBe(true);

    async function expectCliOutput(pageUrl) {
      await driver.tab.goto(`${pageUrl}#${new URLSearchParams(SETTINGS)}&fit`);
      await waitForElement('.landing .notice');
      await driver.setFile(await driver.tab.$('input[type=file]'));
      await waitForElement('table[aria-label=Topics]');
      const rows = await driver.tab.evaluate(exportRows);
      expect(rows.split('\n')).toEqual(expectedCsv.split('\n'));
    }

    test('matches the command line, offline and multithreaded', async ({ host }) => {
      await driver.tab.goto(host.url);
      await waitForElement('.landing');
      await driver.tab.mouse.move(100, 100);
      await waitForElement('[data-offline=stored]');
      host.isOffline = true;
      await driver.tab.goto('about:blank');
      await expectCliOutput(host.url);
      expect(await driver.tab.evaluate(() => crossOriginIsolated)).toBe(true);
      if (name === 'Firefox') return; // its workers are not listed; see launchFirefox
      const threads = driver.tab.workers().filter((worker) => /tsam-threads/.test(worker.url()));
      expect(threads.length > 0).toBe(availableParallelism() > 1);
    });

    test('matches the command line in the single-file build', () =>
      expectCliOutput(new URL('tsam.html', DIST).href));
  });
}
