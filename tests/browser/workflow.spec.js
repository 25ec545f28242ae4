// The end-to-end workflow on synthetic hotel reviews: import, fit, explore, export and reopen.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { readSheet } from 'read-excel-file/universal';
import { generateSample } from '../../web/src/sample/index.js';
import {
  chooseFile,
  expect,
  runFit,
  openApp,
  openModelSection,
  openTab,
  test,
  getButton,
  getTopicTable,
} from './fixtures.js';
import { waitForAutosave, parseCsvRecords, downloadFromMenu } from './persistence.js';
import { CLI_PATH } from './server.js';

const { bytes: SAMPLE_BYTES } = generateSample();
const HOTELS = { name: 'hotels.csv', text: new TextDecoder().decode(SAMPLE_BYTES) };
const TOPIC_NAME = 'Propreté & bathroom';
const HIDDEN_NAME = 'Hidden topic';

const runCli = (...args) => promisify(execFile)(process.execPath, [CLI_PATH, ...args]);

async function renameTopic(page, name) {
  await page.getByLabel('Name of this topic').fill(name);
  await page.getByLabel('Name of this topic').press('Enter');
}

test('a file is fitted, explored, exported and reopened with consistent results', async ({
  page,
  context,
}) => {
  test.slow();
  const getOutputPath = (...names) => test.info().outputPath(...names);
  const hotels = parseCsvRecords(SAMPLE_BYTES);

  await test.step('fit, then name the worst topic and hide the smallest', async () => {
    await openApp(page, HOTELS);
    await runFit(page, { Sweeps: 60 });
    await getTopicTable(page).locator('th[title*=bathroom]').getByRole('link').first().click();
    await expect(page.getByRole('list', { name: 'Words' })).toContainText('bathroom');
    await expect(page.getByRole('region', { name: 'Complaints' })).toBeVisible();
    await renameTopic(page, TOPIC_NAME);
    await getButton(page, '← All topics').click();

    await getTopicTable(page).locator('[data-topic]').last().click();
    await renameTopic(page, HIDDEN_NAME);
    await getButton(page, 'Hide this topic').click();
    await getButton(page, '← All topics').click();
    await expect(page.getByText('Hidden:')).toContainText(HIDDEN_NAME);
  });
  const topics = await getTopicTable(page).textContent();

  await test.step('regress the share of the renamed topic', async () => {
    await openTab(page, 'Model');
    await openModelSection(page, 'Regression');
    await page
      .getByRole('group', { name: 'Covariates' })
      .getByLabel('Cleanliness', { exact: true })
      .check();
    const coefficients = page.getByRole('table', { name: 'Coefficients' });
    await expect(coefficients).toContainText('Cleanliness');
    const headers = await coefficients.getByRole('columnheader').allTextContents();
    const column = headers.findIndex((header) => header.startsWith('Cleanliness'));
    const cells = coefficients.getByRole('row', { name: TOPIC_NAME }).locator('th, td');
    // The planted topic "Dirty bathroom" lowers Cleanliness.
    await expect(cells.nth(column)).toHaveText(/^−[\d.]+\*/);
    await expect(coefficients).not.toContainText(HIDDEN_NAME);
  });

  await test.step('decline to open a file over unsaved names, and restore after a reload', async () => {
    await openTab(page, 'Topics');
    await chooseFile(page, { name: 'other.csv', text: 'Review,Stars\nGood,5' });
    await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
    await expect(page.locator('[data-is-training]')).toBeHidden({ timeout: 240_000 });
    await waitForAutosave(page);
    page.once('dialog', (dialog) => dialog.accept());
    await page.reload();
    await expect(getTopicTable(page)).toHaveText(topics);
  });

  const project = await downloadFromMenu(page, 'Save', 'Project');
  const model = await downloadFromMenu(page, 'Save', 'Model alone');
  const report = await downloadFromMenu(page, 'Export', 'Report');
  const csv = await downloadFromMenu(page, 'Export', 'Your rows as CSV');

  await test.step('export every row intact', async () => {
    const rows = parseCsvRecords(csv.buffer);
    const isIntact = (row, index) =>
      Object.entries(hotels[index]).every(([name, cell]) => [cell, `'${cell}`].includes(row[name]));
    expect(rows.filter(isIntact).length).toBe(hotels.length);

    const workbook = await downloadFromMenu(page, 'Export', 'Your rows for Excel');
    const sheet = await readSheet(new Blob([workbook.buffer]), { trim: false });
    expect(sheet.length).toBe(1 + hotels.length);
    expect(sheet[0]).toEqual(Object.keys(rows[0]));
    expect(sheet.at(-1).slice(0, 2)).toEqual([hotels.at(-1).Review, +hotels.at(-1).Overall]);
  });

  await test.step('read and print the report', async () => {
    const reportPage = await context.newPage();
    await reportPage.setContent(String(report.buffer));
    await expect(reportPage.getByRole('main')).toContainText(TOPIC_NAME);
    await expect(reportPage.getByRole('main')).not.toContainText(HIDDEN_NAME);
    const pages = String(await reportPage.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g);
    expect(pages.length).toBeLessThan(16);
    await reportPage.close();
  });

  await test.step('reopen the project on the command line', async () => {
    writeFileSync(getOutputPath('hotels.tsam'), project.buffer);
    await runCli('fit', getOutputPath('hotels.tsam'), '--out', getOutputPath('results'));
    expect(readFileSync(getOutputPath('results', 'report.html'), 'utf8')).toBe(
      String(report.buffer),
    );
    expect(readFileSync(getOutputPath('results', 'reviews.csv')).equals(csv.buffer)).toBe(true);
  });

  await page.close();
  const newTab = await context.newPage();

  await test.step('reopen it in a new tab, and extend the run', async () => {
    await openApp(newTab, project);
    await expect(getTopicTable(newTab)).toHaveText(topics);
    await openTab(newTab, 'Model');
    await openModelSection(newTab, 'Checks');
    await newTab.getByRole('button', { name: /^Run on/ }).click();
    await expect(newTab).toHaveURL(/sweeps=\d{3}/, {
      timeout: 240_000,
    });
    const exportedTopics = parseCsvRecords(
      (await downloadFromMenu(newTab, 'Export', 'Topic list as CSV')).buffer,
    );
    expect(exportedTopics.map(({ name }) => name)).toContain(TOPIC_NAME);
    expect(exportedTopics.filter(({ hidden }) => +hidden).map(({ name }) => name)).toEqual([
      HIDDEN_NAME,
    ]);
  });

  await test.step('score a review with the shared model', async () => {
    await chooseFile(newTab, model);
    await expect(newTab.getByRole('heading', { name: /^A shared model of/ })).toBeVisible();
    await newTab
      .getByLabel('Type a review')
      .fill(
        'The bathroom was filthy, with mould in the shower, and the rude manager refused a refund.',
      );
    // Below 2.5: the measured prediction is 2.1, and that for an empty text about 3.5.
    const overallRow = newTab.getByRole('row', { name: /^Overall/ }).last();
    await expect(overallRow).toContainText(/(1\.\d|2\.[0-4]) of 5/);
    await expect(getTopicTable(newTab)).toContainText(TOPIC_NAME);
  });
});
