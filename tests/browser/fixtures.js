import { test as base, expect } from '@playwright/test';
import { generateSample } from '../../web/src/sample/index.js';
import { servePage } from './server.js';

export { expect };

const FIT_TIMEOUT_MS = 120_000;

export const test = base.extend({
  serverUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const { url, stop } = await servePage();
      await use(url);
      stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ serverUrl }, use) => use(serverUrl),
  // Any uncaught error in the page fails the test.
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** The sample twice over, as CSV, which has enough tokens for multithreaded sampling. */
export function createMultithreadCsv() {
  const sample = new TextDecoder().decode(generateSample().bytes).trimEnd();
  return sample + sample.slice(sample.search(/\r?\n/));
}

/**
 * Loads the page, opens `file` (a path, or {name, text}) or by default the sample, and waits for
 * its automatic fit, or for the question or error that prevents it.
 */
export async function openApp(page, file) {
  await page.goto('./');
  if (file) await chooseFile(page, file);
  else await page.getByRole('button', { name: 'Try the sample' }).click();
  await expect(getTopicTable(page).or(page.locator('.question, [role=alert]')).first()).toBeVisible(
    { timeout: FIT_TIMEOUT_MS },
  );
}

export async function openData(page, file) {
  await openApp(page, file);
  await openTab(page, 'Data');
}

export const chooseFile = (page, file) =>
  page
    .getByLabel('Reviews file')
    .setInputFiles(
      file.text === undefined
        ? file
        : { name: file.name, mimeType: 'text/csv', buffer: Buffer.from(file.text) },
    );

export const getButton = (page, name) => page.getByRole('button', { name, exact: true });

/** The Reviews view's heading, which states the number of matching reviews. */
export const getMatchCount = (page) => page.getByRole('heading', { name: /^[\d,]+ reviews?$/ });

export const getFitButton = (page) => page.getByRole('button', { name: 'Fit', exact: true });

export const getTopicTable = (page) => page.getByRole('table', { name: 'Topics', exact: true });

/** Opens the model menu with all its settings, and fills in `fields`: values by label. */
export async function openModelMenu(page, fields = {}) {
  for (const details of await page.locator('.model-menu details').all()) {
    if (!(await details.evaluate(({ open }) => open)))
      await details.locator('summary').first().click();
  }
  for (const [name, value] of Object.entries(fields)) {
    const select = page.getByRole('combobox', { name, exact: true });
    if (await select.count()) await select.selectOption(value);
    else await page.getByRole('textbox', { name, exact: true }).fill(String(value));
  }
}

/** Fits again with `fields` changed, and waits for the new topics. */
export async function runFit(page, fields) {
  await openModelMenu(page, fields);
  const menu = page.locator('.model-menu');
  await expect(getFitButton(page)).toBeEnabled({ timeout: FIT_TIMEOUT_MS });
  const previousId = await menu.getAttribute('data-fit-id');
  await getFitButton(page).click();
  await expect
    .poll(() => menu.getAttribute('data-fit-id'), { timeout: FIT_TIMEOUT_MS })
    .not.toBe(previousId);
  await expect(getTopicTable(page)).toBeVisible();
}

export const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'Views' }).getByRole('button', { name }).click();

/** Opens a section of the Compare view. */
export const openCompareSection = (page, name) =>
  page.getByRole('group', { name: 'Comparisons' }).getByRole('button', { name }).click();

export const openModelSection = (page, name) =>
  page.getByRole('group', { name: 'Parts of the model' }).getByRole('button', { name }).click();

export async function openEveryTab(page) {
  for (const tab of await page
    .getByRole('navigation', { name: 'Views' })
    .getByRole('button')
    .all()) {
    await tab.click();
    await expect(page.locator('main > *').first()).toBeVisible();
  }
}
