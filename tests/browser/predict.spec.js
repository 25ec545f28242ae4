import { readFile } from 'node:fs/promises';
import { generateAspectRows } from '../planted-aspects.js';
import { toCsv } from '../planted-reviews.js';
import { expect, openApp, openTab, test } from './fixtures.js';

const getSummary = (page) => page.locator('.prediction-summary');
const readPrediction = async (page) =>
  Number(await getSummary(page).locator('strong').textContent());
const typeReview = (page, text) => page.getByLabel('Type a review').fill(text);

async function openPredict(page, file) {
  await openApp(page, file);
  await openTab(page, 'Predict');
}

test('predicts a typed review and a second file, and lists the disagreements', async ({ page }) => {
  await openPredict(page);
  const disagreements = page.getByRole('table', { name: 'Disagreements' });
  await expect(disagreements).toBeVisible({ timeout: 60_000 });

  await typeReview(page, 'qwxz zzqy');
  await expect(getSummary(page)).toContainText('knows none of these words');
  const baseline = await readPrediction(page);

  await typeReview(page, 'The staff were rude and the room was dirty. <b>Awful</b> <img src=x>');
  await expect(page.locator('.annotated-text mark.down', { hasText: 'rude' })).toBeVisible();
  await expect(page.locator('.annotated-text')).toContainText('<img src=x>');
  // Measured: 2.7, against a baseline of 3.5, each rounded to one decimal. The drop is small because
  // the sample uses "staff" and "room" in both praise and complaints.
  expect(await readPrediction(page)).toBeLessThan(baseline - 0.35);

  await typeReview(page, 'The breakfast was fine.');
  await page.getByLabel('Known Service').selectOption({ label: '1' });
  await expect(page.locator('.annotated-text')).toHaveText('The breakfast was fine.');
  const withPoorService = await readPrediction(page);
  await page.getByLabel('Known Service').selectOption({ label: '5' });
  await expect.poll(() => readPrediction(page)).toBeGreaterThan(withPoorService);

  await page.getByRole('radio', { name: 'Overall' }).focus();
  await page.keyboard.press('ArrowDown');
  await expect(getSummary(page)).toContainText('Rooms');

  const scoreFile = (text) =>
    page
      .getByLabel('File to score')
      .setInputFiles({ name: 'new.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await scoreFile('id,price\n1,20\n2,30');
  await expect(page.getByText(/text column .Review./)).toBeVisible();
  await scoreFile('id,Review\n1,Rude staff and a dirty room\n2,Friendly staff and a spotless room');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download CSV' }).click();
  const [header, poor, good] = (await readFile(await (await download).path(), 'utf8'))
    .split('\r\n')
    .map((line) => line.split(','));
  const column = header.indexOf('predicted_Overall');
  // Measured: 4.11 and 3.34. The sample and the seed are fixed, so the result is deterministic.
  expect(good[column] - poor[column]).toBeGreaterThan(0.7);

  const quote = await disagreements.getByRole('link').first().textContent();
  await page.getByRole('button', { name: /furthest apart/ }).click();
  await expect(page.getByText('Text and Rooms disagree')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(quote.slice(0, 30));
});

test('a model without ratings still infers the topic of each passage', async ({ page }) => {
  const rows = generateAspectRows(100).map(({ text }) => ({ text }));
  await openPredict(page, { name: 'plain.csv', text: toCsv(rows) });
  await typeReview(page, 'The crew was great. The seat was awful.');
  await expect(page.getByText('No ratings to forecast')).toBeVisible();
  await expect(page.locator('.passage-topics')).toHaveText([/Crew$/, /Seat$/]);
});
