// A monthly report: fit with the analyst's categories, then add each month under frozen topics.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import AxeBuilder from '@axe-core/playwright';
import Papa from 'papaparse';
import { getRealDataPath, hasRealData } from '../real-data.js';
import { expect, getButton, getMatchCount, getTopicTable, openApp, test } from './fixtures.js';

const CATEGORIES = {
  Food: 'food, meal, breakfast, snack',
  Seat: 'seat, legroom, recline',
  Crew: 'crew, attendant, steward',
  Baggage: 'baggage, bag, luggage, suitcase',
  Delays: 'delay, late',
  Refunds: 'refund, voucher, compensation',
};
const parseCsv = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

async function downloadRows(page, name) {
  await page.getByText('Export', { exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    getButton(page, name).click(),
  ]);
  return parseCsv(readFileSync(await download.path(), 'utf8'));
}

const downloadResults = async (page) => ({
  reviews: await downloadRows(page, 'Your rows as CSV'),
  mentions: await downloadRows(page, 'Mentions as CSV'),
});

test('October and November are added, and the figures up to September do not change', async ({
  page,
}, testInfo) => {
  test.skip(!hasRealData, 'The real review sets are not in ../shared/data');
  const rows = parseCsv(readFileSync(getRealDataPath('british_airways.csv'), 'utf8'));
  const selectRows = (from, to) => rows.filter(({ date }) => date >= from && date < to);
  function writeRows(name, content) {
    writeFileSync(testInfo.outputPath(name), Papa.unparse(content));
    return testInfo.outputPath(name);
  }
  const addRows = (name, content) =>
    page.getByLabel('Add reviews').setInputFiles(writeRows(name, content));

  const categories = Object.entries(CATEGORIES).map(([name, keywords]) => ({ name, keywords }));
  await promisify(execFile)(process.execPath, [
    ...['web/cli/tsam.js', 'fit', writeRows('september.csv', selectRows('', '2023-10'))],
    ...['--categories', writeRows('categories.csv', categories)],
    ...['--out', testInfo.outputPath('results')],
  ]);
  await openApp(page, testInfo.outputPath('results/project.tsam'));
  const table = getTopicTable(page);
  for (const name of Object.keys(CATEGORIES)) await expect(table).toContainText(name);
  const figures = await table.textContent();
  const before = await downloadResults(page);

  const summary = page.getByRole('group', { name: 'What moved' });
  await addRows('october.csv', selectRows('2023-09', '2023-11'));
  await expect(summary).toContainText('Added 28 reviews from october.csv. Skipped 26 rows');
  await addRows('november.csv', selectRows('2023-11', '2024'));
  await expect(summary).toContainText('Added 11 reviews from november.csv.');
  await addRows('again.csv', selectRows('2023-10', '2024'));
  await expect(page.getByText('again.csv has no new review. Skipped 39 rows')).toBeVisible();
  expect((await new AxeBuilder({ page }).include('.addition').analyze()).violations).toEqual([]);

  const after = await downloadResults(page);
  expect(after.reviews).toHaveLength(rows.length);
  expect(after.reviews.slice(0, before.reviews.length)).toEqual(
    before.reviews.map((row) => ({ ...row, Source: 'september.csv' })),
  );
  expect(after.mentions.slice(0, before.mentions.length)).toEqual(before.mentions);
  const newMentions = after.mentions.slice(before.mentions.length);
  expect(newMentions.map((mention) => mention.topic_name)).toEqual(
    expect.arrayContaining(Object.keys(CATEGORIES)),
  );

  await summary.getByRole('link', { name: '11 reviews' }).click();
  await expect(getMatchCount(page)).toHaveText('11 reviews');
  await page.goBack();
  await getButton(page, 'Undo').click();
  await expect(summary).toContainText('october.csv');
  await getButton(page, 'Undo').click();
  await expect(summary).toBeHidden();
  await expect(table).toHaveText(figures);
});
