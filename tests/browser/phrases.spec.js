import { SeededRandom } from '../../web/src/sample/seeded-random.js';
import { hasRealData, getRealDataPath } from '../real-data.js';
import { expect, openApp, openTab, test, getMatchCount, runFit } from './fixtures.js';
import { parseCsvRecords, downloadFromMenu } from './persistence.js';

const PRAISE = ['not disappointed', 'highly recommend'];
const COMPLAINTS = ['very disappointed', 'not worth'];
const NOUNS = 'kettle lamp chair rug clock vase desk shelf mirror blanket pillow basket'.split(' ');

/**
 * Synthetic reviews in which only the phrases predict the rating. Shop North gets most of the
 * praise.
 */
const random = new SeededRandom(1);
const ROWS = Array.from({ length: 400 }, (_, row) => {
  const shop = row % 2 ? 'North' : 'South';
  const isPositive = random.nextBernoulli(shop === 'North' ? 0.8 : 0.2);
  const pickNoun = () => random.pickItem(NOUNS);
  const phrase = random.pickItem(isPositive ? PRAISE : COMPLAINTS);
  const text = `The ${pickNoun()} and the ${pickNoun()}. ${phrase}. The ${pickNoun()} and a ${pickNoun()}.`;
  return { text, stars: random.pickItem(isPositive ? [4, 5] : [1, 2]), shop };
});
const FILE = {
  name: 'shops.csv',
  text: ['review,stars,shop', ...ROWS.map(Object.values)].join('\n'),
};

const getTable = (page, name) => page.getByRole('table', { name, exact: true });
const getHighlights = (page) => page.getByRole('list', { name: 'Reviews' }).locator('mark');

async function findPhrases(page, file) {
  await openApp(page, file);
  await runFit(page, { Model: 'isn', Sweeps: 100 });
  await openTab(page, 'Phrases');
  await expect(page.getByRole('heading', { name: 'Phrases along the scale' })).toBeVisible();
}

test('planted phrases have the expected polarity, and link to their reviews', async ({ page }) => {
  await findPhrases(page, FILE);
  for (const phrase of PRAISE) await expect(getTable(page, 'Praise')).toContainText(phrase);
  for (const phrase of COMPLAINTS) await expect(getTable(page, 'Complaint')).toContainText(phrase);

  const expectedCount = ROWS.filter(({ text }) => text.includes('not disappointed')).length;
  const exported = parseCsvRecords(
    (await downloadFromMenu(page, 'Export', 'Phrases as CSV')).buffer,
  );
  const { rating, reviews } = exported.find(({ phrase }) => phrase === 'not disappointed');
  expect(+reviews).toBe(expectedCount);
  expect(+rating).toBeGreaterThan(4);

  await page.getByLabel('Find a phrase').fill('Disappoint');
  await expect(getTable(page, 'Phrase')).not.toContainText('recommend');
  await getTable(page, 'Phrase')
    .getByRole('link', { name: 'not disappointed', exact: true })
    .click();
  await expect(getMatchCount(page)).toHaveText(`${expectedCount} reviews`);
  await expect(getHighlights(page).first()).toHaveText('not disappointed');

  await page.goBack();
  await page.getByText('All groups').click();
  await page.getByRole('checkbox', { name: 'South' }).check();
  await page.keyboard.press('Escape');
  const southCount = ROWS.filter(
    ({ text, shop }) => shop === 'South' && text.includes('not disappointed'),
  ).length;
  const row = getTable(page, 'Phrase').getByRole('row', { name: /^not disappointed \d/ });
  await expect(row.getByRole('cell').first()).toHaveText(`${southCount}`);
  await row.getByRole('link').click();
  await expect(getMatchCount(page)).toHaveText(`${southCount} reviews`);
});

test('a rating’s phrases, a review’s routes and the groups’ ranking are shown', async ({
  page,
}) => {
  await findPhrases(page, FILE);
  await expect(getTable(page, 'Phrases')).toContainText('not worth');
  await page.getByRole('group', { name: 'Stars' }).getByRole('button', { name: '5' }).click();
  await expect(getTable(page, 'Phrases')).toContainText('highly recommend');
  await expect(getTable(page, 'Phrases')).not.toContainText('not worth');

  await page.getByRole('button', { name: 'Next review' }).click();
  await expect(page.locator('.routed-text')).toHaveText(ROWS[1].text);
  await expect(page.getByText(`Rated ${ROWS[1].stars} of 5; its text implies`)).toBeVisible();
  await expect(page.getByRole('heading', { name: /^Set aside as background/ })).toBeVisible();

  const ranking = getTable(page, 'Groups by implied rating').getByRole('link');
  await expect(ranking).toHaveText(['North', 'South']);
  await ranking.first().click();
  await expect(getMatchCount(page)).toHaveText('200 reviews');
});

test('finding phrases in a file without ratings shows an error', async ({ page }) => {
  await openApp(page, {
    name: 'plain.csv',
    text: ['review', ...ROWS.map(({ text }) => text)].join('\n'),
  });
  await page.goto('./#view=phrases');
  await page.getByRole('button', { name: 'Find phrases' }).click();
  await expect(page.getByRole('alert')).toContainText('ISN needs a rating');
});

test('Japanese phrases are shown as written, and found in their reviews', async ({ page }) => {
  test.skip(!hasRealData, 'The real review sets are not in ../shared/data');
  await findPhrases(page, getRealDataPath('ja_rakuten_travel.csv'));
  await expect(getTable(page, 'Complaint')).toContainText(/二度と|残念/);
  const first = getTable(page, 'Complaint').locator('tbody tr').first();
  const phrase = await first.getByRole('link').textContent();
  const reviews = await first.getByRole('cell').first().textContent();
  await first.getByRole('link').click();
  await expect(getMatchCount(page)).toHaveText(`${reviews} reviews`);
  await expect
    .poll(async () => (await getHighlights(page).allTextContents()).join(''))
    .toContain(phrase);
});
