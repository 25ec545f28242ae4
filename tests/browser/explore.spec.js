import { generatePlantedRows, toCsv } from '../planted-reviews.js';
import {
  expect,
  runFit,
  openApp,
  openTab,
  test,
  getButton,
  getTopicTable,
  getMatchCount,
} from './fixtures.js';
import { downloadFromMenu } from './persistence.js';

const getReviews = (page) => page.getByRole('list', { name: 'Reviews' }).getByRole('listitem');
const getTopicRow = (page, word) =>
  getTopicTable(page)
    .getByRole('row')
    .filter({ has: page.locator(`th[title*="${word}"]`) })
    .first();
const getNameField = (page) => page.getByLabel('Name of this topic');

test('the first screen names the costliest complaint, and quotes it', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await openApp(page);
  const headline = page.getByRole('region', { name: 'Findings' }).getByRole('heading');
  await expect(headline).toHaveText(
    /^Reviews give \d\.\d of 5\. Complaints about .+ cost the most\. Praise for/,
  );
  const name = await headline.locator('.complaint').first().textContent();
  const row = getTopicTable(page).locator('tbody tr').first();
  await expect(row.getByRole('link').first()).toHaveText(name);
  await expect(row.locator('blockquote.is-complaint').first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('body')).not.toContainText(/[α-ω]/, { useInnerText: true });
});

test('with shuffled ratings nothing is claimed, and the page says why', async ({ page }) => {
  const rows = generatePlantedRows(300);
  const shuffled = rows.map(({ text }, index) => ({
    text,
    overall: rows[(index * 149 + 7) % rows.length].overall,
  }));
  await openApp(page, { name: 'shuffled.csv', text: toCsv(shuffled) });
  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText('No topic, group or period clearly affects the rating.');
  await expect(findings).toContainText('do not predict their ratings');
  await expect(getTopicTable(page)).not.toContainText('impact');
});

test('a file with an open question is fitted once it is answered', async ({ page }) => {
  const rows = generatePlantedRows(60).map(({ text, overall }, index) => ({
    text,
    overall,
    date: `0${1 + (index % 9)}/0${1 + (index % 7)}/2024`,
  }));
  await openApp(page, { name: 'dates.csv', text: toCsv(rows) });
  await expect(page.getByText('No topics yet')).toBeVisible();
  await page.locator('.question').getByRole('button').last().click();
  await expect(getTopicTable(page)).toBeVisible();
});

test('a topic is renamed and hidden, and keeps its name elsewhere', async ({ page }) => {
  await openApp(page);
  await getTopicRow(page, 'pool').getByRole('link').first().press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await getNameField(page).fill('<b>Spa</b>');
  await getNameField(page).press('Enter');

  await page
    .getByRole('list', { name: 'Words' })
    .getByRole('link', { name: 'pool', exact: true })
    .click();
  await expect(getReviews(page).first().locator('mark').first()).toHaveText(/pool/i);
  await expect(getReviews(page).first()).toContainText('<b>Spa</b>');
  await page.goBack();

  await getButton(page, 'Hide this topic').press('Enter');
  await expect(getButton(page, 'Show again')).toBeFocused();
  await getButton(page, '← All topics').press('Enter');
  await expect(page.getByText('Hidden:')).toContainText('<b>Spa</b>');
  await expect(getTopicTable(page)).not.toContainText('<b>Spa</b>');
});

test('extending the run does not mark saved topic edits as unsaved', async ({ page }) => {
  await openApp(page);
  // Few enough sweeps that extending the run changes the suggested names.
  await runFit(page, { Sweeps: 4 });
  await getTopicTable(page).locator('[data-topic]').first().click();
  await getButton(page, 'Hide this topic').click();
  await expect(page.getByRole('banner')).toContainText('unsaved names');
  await downloadFromMenu(page, 'Save', 'Project');
  await openTab(page, 'Model');
  await page.getByRole('button', { name: /^Run on/ }).click();
  await expect(page).toHaveURL(/sweeps=\d{3}/);
  await expect(page.getByRole('banner')).not.toContainText('unsaved names');
});

test("a topic's quotes and phrases open their reviews", async ({ page }) => {
  await openApp(page);
  await getTopicRow(page, 'bathroom').getByRole('link').first().click();
  const words = page.getByRole('list', { name: 'Words' }).getByRole('link');
  await expect(words).toHaveCount(14);
  const before = await words.allTextContents();
  await page.getByRole('slider').press('End');
  await expect(words).not.toHaveText(before);

  const quote = page
    .getByRole('region', { name: 'Complaints' })
    .locator('blockquote > .link')
    .first();
  const quoteText = await quote.textContent();
  await quote.click();
  await expect(getMatchCount(page)).toHaveText('1 review');
  await expect(page.locator('.passage.is-complaint', { hasText: quoteText })).toBeVisible();

  await page.goBack();
  const phrase = page.getByRole('list', { name: 'Phrases' }).getByRole('link').first();
  const phraseText = await phrase.textContent();
  await phrase.click();
  await expect(getReviews(page).first().locator('mark').first()).toHaveText(
    new RegExp(phraseText, 'i'),
  );
});

test('reviews are searched, filtered, sorted and paged, with predictions', async ({ page }) => {
  await openApp(page);
  await openTab(page, 'Reviews');
  await expect(getMatchCount(page)).toHaveText('3,000 reviews');
  await expect(getReviews(page).first()).toContainText(/predicted \d\.\d/, { timeout: 60_000 });
  await getButton(page, 'Next').click();
  await expect(getReviews(page).first()).toContainText('row 27');

  await page.getByLabel('Search the reviews').fill('volcano OR parking');
  await page.getByText('All groups').click();
  await page.getByLabel('Foxglove Inn').check();
  await page.getByText('All scores').click();
  await page.getByLabel('Highest rating').selectOption('3');
  await page.getByText('All dates').click();
  await page.getByLabel('First date').fill('2025-01-01');
  await page.getByLabel('Order').selectOption('Highest rated');
  await expect(page.locator('.chip')).toHaveText([
    /Hotel: Foxglove Inn/,
    /From 2025/,
    /Overall: 1 to 3/,
    /Search: volcano OR parking/,
  ]);
  await expect(getReviews(page).first().locator('strong')).toHaveText('3');
  await expect(getReviews(page).last()).toContainText(/Foxglove Inn · 2025/);
  await expect(getReviews(page).last().locator('mark').first()).toHaveText(/parking/i);
  expect(page.url()).not.toMatch(/foxglove|parking/i);

  await page.getByLabel('Search the reviews').fill('volcano');
  await expect(page.getByRole('heading', { name: 'No review matches' })).toBeVisible();
  await getButton(page, 'Clear').click();
  await expect(getMatchCount(page)).toHaveText('3,000 reviews');
  await expect(page.getByLabel('Search the reviews')).toHaveValue('');
});

test('markup in a review is escaped, and a new fit clears the selected topic', async ({ page }) => {
  const rows = ['<img src=x onerror=alert(1)> lovely garden', 'noisy street and noisy lift'];
  await openApp(page, {
    name: 'plain.csv',
    text: ['review', ...Array(20).fill(rows).flat()].join('\n'),
  });
  await getTopicTable(page).getByRole('link', { name: '%' }).first().click();
  await expect(getMatchCount(page)).not.toHaveText('40 reviews');
  await runFit(page, { Seed: 2 });
  await openTab(page, 'Reviews');
  await expect(getMatchCount(page)).toHaveText('40 reviews');
  await expect(getReviews(page).first()).toContainText('<img src=x onerror=alert(1)>');
});

test('a long review shows the passage that matches the query, and can be expanded', async ({
  page,
}) => {
  const longText = `It began well. ${'The garden was green. '.repeat(80)}Then a peacock bit me.`;
  await openApp(page, {
    name: 'long.csv',
    text: ['review', ...Array(12).fill(longText)].join('\n'),
  });
  await openTab(page, 'Reviews');
  await page.getByLabel('Search the reviews').fill('peacock');
  await expect(getReviews(page).first().locator('mark')).toHaveText('peacock');
  expect(await getReviews(page).first().locator('.passage').count()).toBeLessThan(40);
  await getReviews(page).first().getByRole('button', { name: 'Read all' }).click();
  await expect(getReviews(page).first()).toContainText('It began well');
  await expect(getReviews(page).first().locator('.passage')).toHaveCount(82);
});
