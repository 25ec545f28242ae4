import { generatePlantedRows, toCsv } from '../planted-reviews.js';
import {
  expect,
  runFit,
  openApp,
  openModelSection,
  openTab,
  test,
  getTopicTable,
} from './fixtures.js';

/** Coherence has no chart, since it is not measured with the sentence unit. */
const LIKELIHOOD_CHARTS = ['Held-out likelihood', 'Marginal likelihood'];
const ACCURACY_CHARTS = ['Squared error', 'AUC for the top rating', 'Hit rate within one step'];

const getSearchChartTitles = (page) =>
  page.getByRole('region', { name: 'How many topics?' }).getByRole('figure').getByRole('heading');
const createPlantedFile = (rowCount) => ({
  name: 'planted.csv',
  text: toCsv(generatePlantedRows(rowCount)),
});
const clickButton = (page, name) => page.getByRole('button', { name }).click();

async function openModel(page, file, fields = {}) {
  await openApp(page, file);
  await runFit(page, fields);
  await openTab(page, 'Model');
}

test('a short chain is reported as such, and converges when extended', async ({ page }) => {
  await openModel(page, createPlantedFile(300), { 'Number of topics': '4', Sweeps: '40' });
  await expect(page.getByRole('heading', { name: 'Too short to tell' })).toBeVisible();
  await clickButton(page, 'Run on for 600 sweeps');
  await expect(page.getByRole('heading', { name: /The chain has.* settled/ })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Priors' })).toContainText('0.02');
});

test('the forecast is tested on the newest reviews, which can be read', async ({ page }) => {
  await openModel(page, createPlantedFile(300));
  await page.getByLabel('Set aside').selectOption('The newest reviews');
  await clickButton(page, 'Test the forecast');
  await expect(
    page.getByText(/From the text alone, the forecast of Overall has \d+% less/),
  ).toBeVisible();
  await expect(page.getByText('Tested on the newest 60 reviews')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Accuracy' }).getByRole('row')).toHaveCount(5);
  await expect(page.getByRole('heading', { name: 'Calibration' })).toBeVisible();

  await page.getByRole('combobox', { name: 'Rating' }).selectOption('Service');
  await page.getByRole('combobox', { name: 'Forecast' }).selectOption({ index: 1 });
  await expect(
    page.getByText('Given the other ratings too, the forecast of Service'),
  ).toBeVisible();

  await page.getByRole('link', { name: 'Read them' }).click();
  await expect(page.getByText(/set aside to test the forecast/i)).toBeVisible();
});

test('the recommended number of topics can be used, and its topics are stable across seeds', async ({
  page,
}) => {
  await openModel(page, createPlantedFile(300), { 'Number of topics': '2' });
  await page.getByLabel('Numbers to try').fill('2, 4, 8');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Recommended: 4 topics' })).toBeVisible();
  await expect(getSearchChartTitles(page)).toHaveText([...LIKELIHOOD_CHARTS, ...ACCURACY_CHARTS]);

  await clickButton(page, 'Use 4 topics');
  await expect(getTopicTable(page).locator('tbody tr')).toHaveCount(4);
  await openTab(page, 'Model');
  await expect(page.getByRole('heading', { name: 'Recommended: 4 topics' })).toBeVisible();
  await clickButton(page, 'Try other seeds');
  await expect(page.getByRole('table', { name: 'Stability' }).getByText(/[34] of 4/)).toHaveCount(
    4,
  );
});

test('trials show as they finish and can be stopped; no accuracy is reported for the sample', async ({
  page,
}) => {
  await openModel(page);
  await expect(page.getByText('The sample is made up')).toBeVisible();
  await page.getByLabel('Numbers to try').fill('2, 280-300');
  await clickButton(page, 'Choose the number');
  await expect(page.getByText(/Tried [2-9] of 23/)).toBeVisible();
  await clickButton(page, 'Stop');
  await expect(page.getByText('Not every number has been tried.')).toBeVisible();
  await expect(getSearchChartTitles(page)).toHaveText(LIKELIHOOD_CHARTS);
  await expect(page.getByRole('button', { name: 'Try other seeds' })).toBeEnabled();
});

test('evaluating too small a file shows an error', async ({ page }) => {
  await openModel(page, createPlantedFile(12));
  await clickButton(page, 'Test the forecast');
  await expect(page.getByRole('alert')).toContainText('at least 50 rated reviews');
  await expect(page.getByRole('alert')).toBeInViewport();
});

function countOverlaps(labels) {
  const boxes = labels.map((label) => label.getBoundingClientRect());
  const overlaps = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const overlapping = boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)));
  return { labels: boxes.length, overlaps: overlapping.length };
}

test('the paper’s tables and figures are under Model', async ({ page }) => {
  await page.goto('./#sample&seed=3&fit&view=model');
  await openModelSection(page, 'Ratings (ψ)');
  await page.getByRole('button', { name: 'Cleanliness' }).click();
  const heatmap = page.getByRole('table', { name: 'ψ by topic' });
  await expect(heatmap.locator('tbody tr').last()).toContainText('bathroom');
  await expect(page.locator('section', { hasText: 'Bad topics' })).toContainText('bathroom');

  await openModelSection(page, 'Groups (θ)');
  await expect(page.getByRole('img', { name: /Figure 4/ })).toContainText('ψ Cleanliness');
  await expect(
    page
      .getByRole('row', { name: /Juniper Bay/ })
      .getByRole('cell')
      .first(),
  ).toContainText('pool');
  await expect(page.getByRole('img', { name: /correlation/ })).toContainText('Runway Lodge');

  await openModelSection(page, 'Regression');
  await expect(page.getByRole('table', { name: 'Coefficients' })).toContainText('Returning author');
  await page.setViewportSize({ width: 390, height: 800 });
  await expect
    .poll(() => page.locator('main figure [aria-label=text] text').evaluateAll(countOverlaps))
    .toEqual({ labels: 20, overlaps: 0 });
  await page.getByRole('group', { name: 'Controls' }).getByLabel('Hotel').check();
  await expect(
    page.getByText(/Runway Lodge is left out: it is collinear with Hotel/),
  ).toBeVisible();
});
