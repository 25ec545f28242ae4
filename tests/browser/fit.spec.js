import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import {
  chooseFile,
  createMultithreadCsv,
  expect,
  getFitButton,
  openApp,
  test,
  getButton,
  getTopicTable,
  openModelMenu,
} from './fixtures.js';
import { downloadFromMenu } from './persistence.js';

const getSweepStatus = (page) => page.getByRole('progressbar', { name: 'Sweeps done' });

test('a paused and resumed fit in the page matches a single-threaded fit on the command line', async ({
  page,
}, testInfo) => {
  const file = testInfo.outputPath('input.csv');
  writeFileSync(file, createMultithreadCsv());
  await openApp(page, file);
  await openModelMenu(page, { Sweeps: 1500 });
  await getFitButton(page).click();
  await getButton(page, 'Pause').click();
  await getButton(page, 'Resume').click();
  await expect(getTopicTable(page)).toContainText(/pool/i);

  const outputDirectory = testInfo.outputPath('fit');
  const flags = ['--out', outputDirectory, '--sweeps', '1500', '--threads', '1'];
  execFileSync(process.execPath, ['web/cli/tsam.js', 'fit', file, ...flags], { stdio: 'ignore' });
  const { buffer } = await downloadFromMenu(page, 'Export', 'Your rows as CSV');
  expect(buffer.equals(readFileSync(`${outputDirectory}/reviews.csv`))).toBe(true);
});

test('a fit shows interim topics, and can be paused and cancelled', async ({ page }) => {
  await openApp(page);
  await expect(page.getByRole('banner')).toContainText('Made-up data');
  const finishedTopics = await getTopicTable(page).innerText();

  await openModelMenu(page, { Sweeps: 1_000_000 });
  await getFitButton(page).click();
  await expect(page.getByRole('list', { name: 'Work in progress' })).toBeVisible();
  await expect(page.getByText(/(s|min) left$/)).toBeVisible();

  await getButton(page, 'Pause').click();
  await page.waitForTimeout(500);
  const pausedStatus = await getSweepStatus(page).getAttribute('value');
  await page.waitForTimeout(700);
  await expect(getSweepStatus(page)).toHaveAttribute('value', pausedStatus, { timeout: 1 });
  await getButton(page, 'Resume').click();
  await expect(getSweepStatus(page)).not.toHaveAttribute('value', pausedStatus);

  await getButton(page, 'Cancel').click();
  await expect(getTopicTable(page)).toHaveText(finishedTopics, { useInnerText: true });
});

test('an invalid setting or file is reported, and the previous result is retained', async ({
  page,
}) => {
  await openApp(page);
  const finishedTopics = await getTopicTable(page).innerText();

  await openModelMenu(page, { 'Number of topics': '301' });
  await getFitButton(page).click();
  await expect(page.getByRole('alert')).toContainText('from 1 to 300');
  await openModelMenu(page, { 'Number of topics': '' });

  await chooseFile(page, { name: 'empty.csv', text: 'review,stars\n' });
  await expect(page.getByRole('alert')).toContainText('row');
  await expect(getTopicTable(page)).toHaveText(finishedTopics, { useInnerText: true });

  await chooseFile(page, { name: 'numbers.csv', text: 'stars\n1\n5\n4\n2\n' });
  await expect(page.getByRole('banner')).toContainText('numbers.csv');
  await expect(page.getByRole('alert')).toContainText('no column of review text');
  await getButton(page, 'Undo').click();
  await expect(getTopicTable(page)).toHaveText(finishedTopics, { useInnerText: true });
});
