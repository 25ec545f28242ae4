import { mean } from 'd3-array';
import { generateSample } from '../../web/src/sample/index.js';
import { formatPercent } from '../../web/src/shared/format.js';
import { toCsv } from '../planted-reviews.js';
import {
  expect,
  getButton,
  getMatchCount,
  openApp,
  openCompareSection,
  openTab,
  test,
} from './fixtures.js';
import { downloadFromMenu, parseCsvRecords } from './persistence.js';

/** Half of the sample, with a second group column, gaps in Service and one outlying date. */
const ROWS = parseCsvRecords(generateSample().bytes)
  .filter((_, index) => index % 2 === 0)
  .map(({ Review, Overall, Service, Hotel, Date }, index) => ({
    Review: Review.replaceAll(/[",\n]/g, ''),
    Overall,
    Service: index % 5 === 0 ? '' : Service,
    Hotel,
    Channel: ['Web', 'Phone', 'Agent'][index % 3],
    Date: index === 1 ? '2099-01-01' : Date,
  }));

const filterRated = (rows) => rows.filter(({ Service }) => Service !== '');
const computeMean = (rows) => mean(filterRated(rows), ({ Service }) => +Service);
const getTable = (page, name) => page.getByRole('table', { name, exact: true });

test('each number in Compare opens its reviews, on the second rating and under a selection', async ({
  page,
}) => {
  await openApp(page, { name: 'hotels.csv', text: toCsv(ROWS) });
  const mentions = parseCsvRecords(
    (await downloadFromMenu(page, 'Export', 'Mentions as CSV')).buffer,
  );
  function filterComplaining(rows, topicName) {
    const complaints = mentions.filter(
      (mention) => mention.topic_name === topicName && mention.polarity === 'complaint',
    );
    const complainingRows = new Set(complaints.map(({ row }) => ROWS[row - 2]));
    return rows.filter((row) => complainingRows.has(row));
  }
  async function expectOpenedReviews(rows) {
    await expect(getMatchCount(page)).toHaveText(
      new RegExp(`^${rows.length.toLocaleString('en')} reviews?$`),
    );
    await page.goBack();
  }
  async function expectLink(link, text, rows) {
    await expect(link).toContainText(text);
    await link.click();
    await expectOpenedReviews(rows);
  }

  await openTab(page, 'Compare');
  await page.getByLabel('Rating', { exact: true }).selectOption('Service');
  await page.getByText('All groups').click();
  await page.getByLabel('Column to group by').selectOption('Channel');
  await page.getByRole('checkbox', { name: 'Web' }).check();
  await page.getByRole('checkbox', { name: 'Phone' }).check();
  await page.keyboard.press('Escape');
  const selected = ROWS.filter(({ Channel }) => Channel !== 'Agent');
  const rowsOf2024 = selected.filter(({ Date }) => Date.startsWith('2024'));
  let topicName = '';

  await test.step('a year against the rest', async () => {
    await page.getByRole('combobox', { name: 'A', exact: true }).selectOption('2024');
    await page.getByRole('combobox', { name: 'B', exact: true }).selectOption('All the rest');
    const sides = [rowsOf2024, selected.filter((row) => !rowsOf2024.includes(row))].map(
      filterRated,
    );
    const table = getTable(page, 'The difference, by topic');
    const difference = computeMean(sides[0]) - computeMean(sides[1]);
    await expect(table.getByRole('row', { name: 'A minus B' })).toContainText(
      Math.abs(difference).toFixed(2),
    );
    const topicRow = table.locator('tbody tr').first();
    topicName = (await topicRow.getByRole('rowheader').textContent()).replace(/^\d+ /, '');
    for (const [index, rows] of sides.entries()) {
      const side = page.getByRole('region', { name: `Side ${'AB'[index]}` });
      await expectLink(side.getByRole('link'), computeMean(rows).toFixed(1), rows);
      const complaining = filterComplaining(rows, topicName);
      const link = topicRow.locator('.number').nth(index).getByRole('link');
      await expectLink(link, formatPercent(complaining.length / rows.length), complaining);
    }
  });

  await test.step('a period', async () => {
    await openCompareSection(page, 'Over time');
    await page.getByLabel('Period').selectOption('Year');
    await expect(page.getByText('1 review dated far from all the others')).toBeVisible();
    const dots = page.locator('figure', { hasText: 'Service by year' }).locator('circle');
    await expect(dots).toHaveCount(3);
    await dots.nth(1).hover({ force: true });
    await expect(page.locator('[aria-label=tip]').first()).toContainText(
      computeMean(rowsOf2024).toFixed(1),
    );
    await dots.nth(1).click({ force: true });
    await expectOpenedReviews(filterRated(rowsOf2024));
  });

  await test.step('a group', async () => {
    await openCompareSection(page, 'Groups');
    const table = getTable(page, 'Groups');
    await table.getByRole('button', { name: topicName, exact: true }).click();
    const headers = await table.getByRole('columnheader').allTextContents();
    const rows = selected.filter(({ Hotel }) => Hotel === 'Runway Lodge');
    const links = table.getByRole('row', { name: 'Runway Lodge' }).getByRole('link');
    await expectLink(links.nth(1), `${rows.length}`, rows);
    await expectLink(links.nth(2), computeMean(rows).toFixed(1), filterRated(rows));
    const complaining = filterComplaining(rows, topicName);
    await expectLink(
      links.nth(headers.indexOf(topicName)),
      formatPercent(complaining.length / rows.length),
      complaining,
    );
    await expect(table.locator('[aria-sort]')).toHaveText(topicName);
    await links.first().click();
    await expect(page.getByRole('region', { name: 'Side A' })).toContainText(
      `${filterRated(rows).length} reviews`,
    );
  });

  await test.step('the selection as a side', async () => {
    await getButton(page, 'Use the selection as A').click();
    const agentRows = filterRated(ROWS.filter(({ Channel }) => Channel === 'Agent'));
    await expect(page.getByRole('region', { name: 'Side B' })).toContainText(
      `${agentRows.length} reviews`,
    );
  });
});

test('a file without groups or dates says what is missing, and compares a search with the rest', async ({
  page,
}) => {
  const lines = Array.from({ length: 40 }, (_, row) =>
    row % 2
      ? `The bed was soft and the room quiet ${row},${4 + (row % 3 ? 1 : 0)}`
      : `The rude manager lost our booking ${row},${1 + (row % 3)}`,
  );
  await openApp(page, { name: 'plain.csv', text: ['review,stars', ...lines].join('\n') });
  await openTab(page, 'Compare');
  await expect(page.getByText('One side has no reviews')).toBeVisible();
  await page.getByLabel('Search the reviews').fill('manager');
  await getButton(page, 'Use the selection as A').click();
  await expect(page.getByText(/^Stars is 2\.\d\d lower in A than in B/)).toBeVisible();
  await openCompareSection(page, 'Groups');
  await expect(page.getByRole('heading', { name: 'No groups to compare' })).toBeVisible();
  await openCompareSection(page, 'Over time');
  await expect(page.getByRole('heading', { name: 'No dates to follow' })).toBeVisible();
});
