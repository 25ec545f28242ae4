import { readFileSync } from 'node:fs';
import { generateSample } from '../../web/src/sample/index.js';
import {
  chooseFile,
  expect,
  runFit,
  openApp,
  openTab,
  getTopicTable,
  openModelMenu,
} from './fixtures.js';
import { test } from './static-host.js';

const ROWS = new TextDecoder().decode(generateSample().bytes).split('\n').slice(0, 301);
const USER_FILE = { name: 'confidential.csv', text: ROWS.join('\n') };

async function waitForFittedUrl(page) {
  await expect(page).toHaveURL(/&fit&view=topics/);
  return page.url();
}

/** Opens the link in a new browser context, with empty storage and cache. */
async function openInNewContext(browser, link) {
  const page = await browser.newPage();
  await page.goto(link);
  return page;
}

test('a link to the sample reproduces the fit and the open topic', async ({ page, browser }) => {
  await openApp(page);
  await runFit(page, { 'Number of topics': 6, Seed: 77, Sweeps: 60 });
  const topics = await getTopicTable(page).textContent();
  const link = await waitForFittedUrl(page);
  expect(link).toMatch(
    /#sample&topics=6&unit=sentence&sweeps=60&seed=77&check=\w{4}&fit&view=topics$/,
  );

  await openModelMenu(page, { Seed: 78 });
  await page.getByText('Link', { exact: true }).click();
  await expect(page.getByLabel('Link to this page')).toHaveValue(link);

  const otherPage = await openInNewContext(browser, `${link}&topic=4`);
  await expect(otherPage.getByText('Topic 4 in the exports')).toBeVisible();
  await openTab(otherPage, 'Reviews');
  await otherPage.goBack();
  await expect(otherPage).toHaveURL(`${link}&topic=4`);
  await otherPage.goto(link);
  await expect(getTopicTable(otherPage)).toHaveText(topics);
  await otherPage.close();
});

test('a link to a local file contains none of its data, and reproduces the fit', async ({
  page,
  browser,
}) => {
  await page.goto('./#remove=room&rating=Value&rating=Overall&sweeps=40');
  await chooseFile(page, USER_FILE);
  await expect(page).toHaveURL(/rating=@7&rating=@2&remove=@\d+&check/);
  const topics = await getTopicTable(page).textContent();
  const link = await waitForFittedUrl(page);
  expect(new URL(link).hash).not.toMatch(/confidential|room|value|overall/i);

  const otherPage = await openInNewContext(browser, link);
  await expect(otherPage.getByText('holds settings but no reviews')).toBeVisible();
  await chooseFile(otherPage, { ...USER_FILE, name: 'renamed.csv' });
  await expect(getTopicTable(otherPage)).toHaveText(topics);
  await otherPage.close();

  const mismatchedPage = await openInNewContext(browser, link);
  await chooseFile(mismatchedPage, { ...USER_FILE, text: ROWS.slice(0, 200).join('\n') });
  await expect(mismatchedPage.getByText('made with another file')).toBeVisible();
  await mismatchedPage.close();
});

test('a published file is linked by URL, until a local file is opened', async ({ page, host }) => {
  host.publish({ 'data/week 3.csv': USER_FILE.text });
  await page.goto('./#file=data/week 3.csv&topics=4&sweeps=40&fit');
  await expect(getTopicTable(page).locator('tbody tr')).toHaveCount(4);
  await expect(page).toHaveURL(/#file=data\/week%203.csv&topics=4.*check/);
  const link = page.url();

  await expect(page.locator('[data-autosave=saved]')).toBeVisible();
  await page.reload();
  await expect(getTopicTable(page)).toBeVisible();
  expect(host.requests.filter(({ name }) => name.endsWith('.csv'))).toHaveLength(1);
  await expect(page).toHaveURL(link);

  host.publish({ 'data/week 3.csv': ROWS.slice(0, 200).join('\n') });
  await page.goto(link.replace('seed=1', 'seed=2'));
  await expect(page.getByText('not as they were when the link was made')).toBeVisible();
  await expect(getTopicTable(page)).toBeVisible();

  await chooseFile(page, USER_FILE);
  await expect(page).not.toHaveURL(/file=/);
});

test('a published project opens as it was saved, with no new fit', async ({
  page,
  browser,
  host,
}) => {
  await openApp(page, USER_FILE);
  const topics = await getTopicTable(page).textContent();
  const download = page.waitForEvent('download');
  await page.getByText('Save', { exact: true }).click();
  await page.getByRole('button', { name: 'Project' }).click();
  host.publish({ 'class.tsam': readFileSync(await (await download).path()) });

  let link = `${host.url}#file=class.tsam`;
  for (const kind of ['typed by hand', 'written by the page']) {
    const otherPage = await browser.newPage();
    await otherPage.addLocatorHandler(otherPage.getByText('Finding the topics'), () => {
      throw new Error(`The link ${kind} started a fit.`);
    });
    await otherPage.goto(link);
    await expect(getTopicTable(otherPage), kind).toHaveText(topics);
    link = await waitForFittedUrl(otherPage);
    expect(link).toContain('#file=class.tsam&');
    await otherPage.close();
  }
});

test('only same-origin files are fetched, and an invalid link shows an error', async ({
  page,
  host,
  otherHost,
}) => {
  const crossOriginUrl = `${otherHost.url}reviews.csv`;
  otherHost.publish({ 'reviews.csv': USER_FILE.text });
  host.publish({ 'moved.csv': { redirect: crossOriginUrl } });
  const messages = {
    [`file=${crossOriginUrl}`]: 'only files on',
    'file=moved.csv': 'could not be fetched',
    [`file=${crossOriginUrl.replace('http:', '')}`]: 'only files on',
    'file=missing.csv': 'no such file',
    'file=data:text/csv,Review': 'only files on',
    'sample&topics=many': 'Number of topics must be',
  };
  for (const [fragment, message] of Object.entries(messages)) {
    await page.goto(`./#${fragment}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  expect(otherHost.requests).toEqual([]);
});
