import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { generateAspectRows } from '../planted-aspects.js';
import { toCsv } from '../planted-reviews.js';
import { expect, getButton, getTopicTable, openApp, runFit, test } from './fixtures.js';
import { waitForAutosave } from './persistence.js';

const ROWS = generateAspectRows(300);
const FILE = { name: 'reviews.csv', text: toCsv(ROWS) };
const CATEGORIES = 'name,keywords\nFood,meal\nSeating,"seat, xyzzy"\nRelaxing,"lounge, sofa"\n';

const countRows = (pattern) => ROWS.filter(({ text }) => pattern.test(text)).length;
const getTopicLink = (page, name) => getTopicTable(page).getByRole('link', { name, exact: true });
const getShare = (page) => page.getByText(/^Mentioned in/);

async function importCategories(page) {
  const file = { name: 'categories.csv', mimeType: 'text/csv', buffer: Buffer.from(CATEGORIES) };
  await page.getByLabel('Import categories').setInputFiles(file);
  await expect(page.getByText(/^Imported the categories.*Not found: “xyzzy”/)).toBeVisible();
}

test('a category is previewed, added, downloaded and undone, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openApp(page, FILE);
  await getButton(page, 'Add a category').press('Enter');
  await page.keyboard.type('Baggage');
  await page.keyboard.press('Tab');
  await page.keyboard.type('suitcase, xyzzy');
  const dialog = page.getByRole('dialog', { name: 'New category' });
  await expect(dialog).toContainText(`are in ${countRows(/suitcase/)} reviews`);
  await expect(dialog).toContainText('Not found: “xyzzy”');
  await expect(dialog.getByRole('blockquote').first()).toContainText('suitcase');
  await getButton(page, 'Reject trolley').press('Enter');
  await getButton(page, 'Add luggage').press('Enter');
  await expect(dialog).toContainText(`are in ${countRows(/luggage/)} reviews`);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('dialog').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await getButton(page, 'Add category').press('Enter');
  await expect(getTopicLink(page, 'Baggage')).toBeVisible();

  const download = page.waitForEvent('download');
  await getButton(page, 'Download categories').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(
    'Baggage,"suitcase, xyzzy, luggage"',
  );
  await getButton(page, 'Undo this').click();
  await expect(getTopicLink(page, 'Baggage')).toBeHidden();
});

test('a merge, an exclusion and a wrong mention apply in place, and survive a reload', async ({
  page,
}) => {
  await openApp(page, FILE);
  await importCategories(page);
  await getTopicLink(page, 'Relaxing').click();
  await getButton(page, 'Merge…').click();
  await page.getByRole('combobox', { name: 'Into' }).selectOption('Seating');
  await getButton(page, 'Merge').click();
  await expect(page.getByLabel('Name of this topic')).toHaveValue('Seating');
  await expect(getShare(page)).toContainText(`${countRows(/seat|lounge/)} reviews`);

  await getButton(page, 'Exclude sofa').click();
  await expect(page.getByText('Excluded: sofa.')).toBeVisible();
  await expect(getButton(page, 'Exclude sofa')).toBeHidden();
  const quote = page.getByRole('region', { name: 'Complaints' }).getByRole('blockquote').first();
  const sentence = await quote.getByRole('link').innerText();
  await quote.getByRole('button', { name: 'Not about Seating' }).click();
  await expect(page.getByText(sentence)).toBeHidden();

  await page.getByText('Link', { exact: true }).click();
  await expect(page.locator('.link-menu')).toContainText('categories and edits are not in it');
  await expect(page.locator('.link-menu')).not.toContainText('same topics');
  expect(page.url()).not.toMatch(/seating|xyzzy|sofa/i);

  await waitForAutosave(page);
  await page.reload();
  await expect(page.getByText('Excluded: sofa.')).toBeVisible();
  await expect(quote).toBeVisible();
  await expect(page.getByText(sentence)).toBeHidden();
  await getButton(page, 'Edit category').click();
  await getButton(page, 'Remove category').click();
  await expect(getTopicLink(page, 'Food')).toBeVisible();
  await expect(getTopicLink(page, 'Seating')).toBeHidden();
});

test('a fit by review offers the sentence unit, which restores the categories', async ({
  page,
}) => {
  await openApp(page, FILE);
  await importCategories(page);
  await runFit(page, { Unit: 'review', Sweeps: 20 });
  await expect(getTopicLink(page, 'Seating')).toBeHidden();
  await getButton(page, 'Add a category').click();
  await getButton(page, 'Fit by sentence').click();
  await expect(getTopicLink(page, 'Seating')).toBeVisible();
});
