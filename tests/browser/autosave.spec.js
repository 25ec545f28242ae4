import {
  expect,
  runFit,
  getFitButton,
  openApp,
  openTab,
  test,
  getTopicTable,
  openModelMenu,
} from './fixtures.js';
import { waitForAutosave, clickMenuItem } from './persistence.js';

const getFileChooser = (page) => page.getByText('Choose a file');
const getPrivacyMenu = (page) => page.locator('.privacy summary');

async function fitSample(page) {
  await openApp(page);
  await waitForAutosave(page);
  return getTopicTable(page).textContent();
}

/** Every stored file, as Latin-1. */
const readStoredFiles = (page) =>
  page.evaluate(async () => {
    const awaitRequest = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await awaitRequest(indexedDB.open('tsam'));
    const files = await awaitRequest(database.transaction('work').objectStore('work').getAll());
    database.close();
    return Promise.all(
      files.map(async (file) => new TextDecoder('latin1').decode(await file.arrayBuffer())),
    );
  });

/** Loads `url`, if any, and expects the landing page with no autosave to restore. */
async function expectEmpty(tab, url = '././') {
  if (url) await tab.goto(url);
  await expect(tab.locator('.privacy-note')).toHaveAttribute('data-autosave', 'none');
  await expect(getFileChooser(tab)).toBeVisible();
}

test('a reload restores settings that were not fitted yet', async ({ page }) => {
  await openApp(page);
  await openModelMenu(page, { 'Number of topics': '7' });
  await waitForAutosave(page);
  await page.reload();
  await expect(page.getByRole('banner')).toContainText('Made-up data');
  await expect(page.getByLabel('Number of topics')).toHaveValue('7');
});

test('a reload restores stale results beside the changed data', async ({ page }) => {
  const topics = await fitSample(page);
  await openTab(page, 'Data');
  await page.getByLabel('Merge inflections').evaluate((checkbox) => checkbox.click());
  await openTab(page, 'Topics');
  await expect(page.getByText('These results are from earlier settings')).toBeVisible();
  await waitForAutosave(page);
  await page.reload();
  await expect(getTopicTable(page)).toHaveText(topics);
  await expect(page.getByText('These results are from earlier settings')).toBeVisible();
});

test('only the tab itself can read what is stored', async ({ page, context }) => {
  const topics = await fitSample(page);
  const files = await readStoredFiles(page);
  expect(files.length).toBeGreaterThan(0);
  expect(files.join('')).not.toMatch(/breakfast|tsam\.json|topics/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('key');

  await expectEmpty(await context.newPage());
  // A tab opened from this one starts with a copy of its sessionStorage, as a duplicate does.
  const [duplicate] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void window.open('././')),
  ]);
  await expectEmpty(duplicate, null);

  await page.reload();
  await expect(getTopicTable(page)).toHaveText(topics);
});

test('a tab reopened after its lease expires restores nothing, and the autosave is deleted', async ({
  page,
}) => {
  await fitSample(page);
  await page.goto('about:blank');
  await page.clock.install({ time: Date.now() + 120_000 });
  await expectEmpty(page);
  await expect.poll(() => readStoredFiles(page)).toEqual([]);
});

test('a persistent autosave opens in a new tab, until storage is cleared', async ({
  page,
  context,
}) => {
  const topics = await fitSample(page);
  await getPrivacyMenu(page).click();
  await page.getByLabel('Keep my work on this device').check();
  await waitForAutosave(page);
  await page.close();

  const newTab = await context.newPage();
  await newTab.clock.install({ time: Date.now() + 40 * 86_400_000 });
  await newTab.goto('././');
  await expect(getTopicTable(newTab)).toHaveText(topics);
  await clickMenuItem(newTab, 'Kept on this device', 'Forget everything');
  await Promise.all([
    newTab.waitForEvent('load'),
    newTab.getByRole('dialog').getByRole('button', { name: 'Forget' }).click(),
  ]);
  await expectEmpty(newTab, null);
  expect(await readStoredFiles(newTab)).toEqual([]);
  expect(await newTab.evaluate(() => localStorage.length)).toBe(0);
});

test('a terminated worker is reported and replaced, and the last fit is restored', async ({
  page,
}) => {
  const topics = await fitSample(page);
  const [engine] = page.workers();
  await openModelMenu(page, { 'Number of topics': '200' });
  await getFitButton(page).click();
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await engine.evaluate(() => void setTimeout(() => self.close()));

  await expect(page.getByRole('alert')).toContainText('The engine stopped');
  await expect(getTopicTable(page)).toHaveText(topics);
  await openModelMenu(page, { 'Number of topics': '3' });
  await runFit(page);
  await expect(getTopicTable(page).locator('tbody tr')).toHaveCount(3);
});

test('without storage, the page works and reports that nothing is stored', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Storage is blocked', 'SecurityError');
      },
    }),
  );
  await openApp(page);
  await getPrivacyMenu(page).click();
  await expect(page.getByText('Nothing is stored either')).toBeVisible();
});
