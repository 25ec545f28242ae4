import { gzipSync } from 'node:zlib';
import {
  chooseFile,
  createMultithreadCsv,
  expect,
  runFit,
  openApp,
  openEveryTab,
  openTab,
  getTopicTable,
} from './fixtures.js';
import { readBuiltFile, test } from './static-host.js';

const JAPANESE = 'tests/web/fixtures/shift_jis_unquoted_tabs.txt';
const WORKBOOK = 'tests/web/fixtures/out_of_5_stars.xlsx';

const getSampleButton = (page) => page.getByRole('button', { name: 'Try the sample' });
const isIsolated = (page) => page.evaluate(() => crossOriginIsolated);
const waitForOfflineCache = (page) =>
  page.locator('[data-offline=stored]').waitFor({ state: 'attached' });
const countPageRequests = (host) =>
  host.requests.filter(({ name }) => name === 'index.html').length;
const listCachedUrls = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });

async function visitUntilCached(page) {
  await page.goto('./');
  await getSampleButton(page).hover();
  await waitForOfflineCache(page);
}

test('at most 250 kB is fetched before the first interaction', async ({ page, host }) => {
  await page.goto('./');
  await expect(getSampleButton(page)).toBeVisible();
  await page.waitForTimeout(2000);
  const sizes = host.requests.map(({ content }) => gzipSync(content).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(250_000);
  expect(page.workers()).toEqual([]);
});

test('a first visit reloads at most once, before anything is rendered', async ({ page }) => {
  const events = [];
  await page.exposeFunction('recordEvent', (event) => events.push(event));
  await page.addInitScript(() => {
    addEventListener('beforeunload', () =>
      window.recordEvent(
        document.querySelector('button') ? 'unloaded a rendered page' : 'unloaded a blank page',
      ),
    );
  });
  await openApp(page);
  expect(events).toEqual((await isIsolated(page)) ? ['unloaded a blank page'] : []);

  await page.goto('./');
  await expect(page.getByRole('main')).toBeVisible();
  expect(await isIsolated(page)).toBe(true);
});

test('a slow service worker never reloads the page later', async ({ page, host }) => {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  host.read = async (name) => {
    if (name === 'service-worker.js') await gate;
    return readBuiltFile(name);
  };
  await openApp(page);
  await page.evaluate(() => (window.isSamePage = true));
  release();
  await waitForOfflineCache(page);
  await runFit(page);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test('without a service worker, a fit runs on one thread', async ({ page, host }) => {
  host.read = (name) => (name === 'service-worker.js' ? undefined : readBuiltFile(name));
  await openApp(page);
  expect(await isIsolated(page)).toBe(false);
  expect(countPageRequests(host)).toBe(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [failureMode, respond] of [
  ['never loads', () => new Promise(() => {})],
  ['is missing', () => undefined],
  ['is missing after a delay', () => new Promise((resolve) => setTimeout(resolve, 800))],
]) {
  test(`a fit falls back to one thread if the thread script ${failureMode}`, async ({
    page,
    host,
  }) => {
    // The build has two copies of the script; the engine imports the one that references the other.
    const isThreadScript = (name) =>
      /tsam-threads.*\.js$/.test(name) && !/tsam-threads-[\w-]+\.js/.test(readBuiltFile(name));
    host.read = (name) => (isThreadScript(name) ? respond() : readBuiltFile(name));
    await openApp(page, { name: 'reviews.csv', text: createMultithreadCsv() });
    await runFit(page, { Sweeps: 20 });
    expect(await isIsolated(page)).toBe(true);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('after one visit the whole workflow runs offline', async ({ page, host }) => {
  await visitUntilCached(page);
  host.isOffline = true;

  await openApp(page, WORKBOOK);
  expect(await isIsolated(page)).toBe(true);
  await openEveryTab(page);
  const download = page.waitForEvent('download');
  await page.getByText('Export', { exact: true }).click();
  await page.getByRole('button', { name: 'Your rows for Excel' }).click();
  await download;
  await expect(page.getByRole('alert')).toHaveCount(0);

  await chooseFile(page, JAPANESE);
  await expect(page.getByRole('alert')).toContainText(
    /Japanese dictionary.*Connect to the network/,
  );
});

test('the dictionaries can be cached before a file needs them', async ({ page, host }) => {
  await visitUntilCached(page);
  expect(host.requests.filter(({ name }) => /(lindera|jieba).*wasm/.test(name))).toEqual([]);
  await page.getByRole('button', { name: 'Add Japanese and Chinese' }).click();
  await waitForOfflineCache(page);
  host.isOffline = true;
  await openApp(page, JAPANESE);
});

test('an update does not affect an open tab, and a reload applies it and restores the fit', async ({
  page,
  context,
  host,
}) => {
  await openApp(page);
  await waitForOfflineCache(page);
  const topics = await getTopicTable(page).textContent();

  // Simulates a new version: every asset is renamed, and the old names return 404.
  const { program } = JSON.parse(await page.locator('#files').textContent());
  const renameAssets = (text) =>
    program
      .map((path) => path.slice('assets/'.length))
      .reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  host.read = (name) => {
    if (program.includes(name)) return undefined;
    const content = readBuiltFile(name.replace('next-', ''));
    return content && /\.(html|js)$/.test(name) ? renameAssets(String(content)) : content;
  };
  const getScriptUrl = (tab) => tab.locator('script[src]').getAttribute('src');

  const second = await context.newPage();
  await visitUntilCached(second);
  expect(await getScriptUrl(second)).toContain('next-');
  await second.close();

  await openTab(page, 'Reviews');
  await openTab(page, 'Predict');
  await expect(page.locator('main > *').first()).toBeVisible();
  await openTab(page, 'Topics');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await getScriptUrl(page)).not.toContain('next-');

  await expect(page.locator('[data-autosave=saved]')).toBeVisible();
  host.isOffline = true;
  await page.reload();
  await expect(getTopicTable(page)).toHaveText(topics);
  expect(await getScriptUrl(page)).toContain('next-');
  await waitForOfflineCache(page);
  expect((await listCachedUrls(page)).filter((name) => !name.includes('next-'))).toEqual([
    host.url,
  ]);
});

test('an unsupported browser is shown the missing feature', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./');
  await expect(page.getByText('This browser lacks WebAssembly,')).toBeVisible();
  await expect(page.getByText(/It needs Chrome/)).toBeVisible();
});
