import {
  expect,
  getButton,
  getMatchCount,
  getTopicTable,
  openApp,
  openTab,
  test,
} from './fixtures.js';
import { waitForAutosave } from './persistence.js';

const getCurrentTab = (page) =>
  page.getByRole('navigation', { name: 'Views' }).locator('[aria-current=page]');
const getScrollTop = (page) => page.evaluate(() => window.scrollY);

test('Back, Forward and reload restore the view, the selection, the order and the position', async ({
  page,
}) => {
  await openApp(page);
  await getTopicTable(page).getByRole('button', { name: 'Share' }).click();
  await openTab(page, 'Reviews');
  await page.getByLabel('Search the reviews').fill('room');
  await expect(page.locator('.chip')).toHaveText([/Search: room/]);
  await page.getByLabel('Order').selectOption('Lowest rated');
  await getButton(page, 'Next').click();
  await getButton(page, 'Next').click();
  const pages = page.getByRole('navigation', { name: 'Pages' });
  await expect(pages).toContainText('51 to 75');
  const matchCount = await getMatchCount(page).textContent();
  await page.mouse.wheel(0, 600);
  await page.waitForFunction(() => window.history.state.scrollY === 600);

  async function expectThirdPage() {
    await expect(pages).toContainText('51 to 75');
    await expect(getMatchCount(page)).toHaveText(matchCount);
    await expect(page.getByLabel('Order')).toHaveValue('lowest');
    await expect.poll(() => getScrollTop(page)).toBe(600);
  }
  await waitForAutosave(page);
  await page.reload();
  await expectThirdPage();

  await page.goBack();
  await expect(getMatchCount(page)).toHaveText('3,000 reviews');
  await page.goBack();
  await expect(getTopicTable(page).locator('[aria-sort]')).toContainText('Share');
  await page.goForward();
  await page.goForward();
  await expectThirdPage();

  await getButton(page, 'Topics').dispatchEvent('click');
  await getTopicTable(page).locator('[data-topic]').first().click();
  const name = await page.getByLabel('Name of this topic').inputValue();
  await page.reload();
  await expect(page.getByLabel('Name of this topic')).toHaveValue(name);
  await page.goBack();
  await page.goBack();
  await expectThirdPage();
});

test('a link holds the selection as positions, and Back returns to an earlier link’s fit', async ({
  page,
}) => {
  const createLink = (seed) =>
    `./#sample&topics=5&sweeps=20&seed=${seed}&fit&view=reviews&select=rating/2,from/2024-01-01,complaint/4`;
  const chips = page.locator('.chip');
  await page.goto(createLink(1));
  await expect(chips).toHaveText([/From 2024/, /Complaints about/]);
  await expect(page).toHaveURL(/check=/);
  const [firstUrl, firstCount] = [page.url(), await getMatchCount(page).textContent()];

  await page.goto(createLink(2));
  await expect(page).toHaveURL(/seed=2.*check=.*complaint\/4/);
  await expect(getMatchCount(page)).not.toHaveText(firstCount);
  await page.goBack();
  await expect(getMatchCount(page)).toHaveText(firstCount);
  await expect(page).toHaveURL(firstUrl);
});

test('the address names the view and the lesson, or the page says why it cannot', async ({
  page,
}) => {
  const currentLesson = page.getByRole('group', { name: 'Lessons' }).locator('[aria-current=true]');
  for (const view of ['Learn', 'learn.']) {
    await page.goto('about:blank');
    await page.goto(`./#view=${view}`);
    await expect(currentLesson).toContainText('1.');
  }
  await page.getByRole('button', { name: /^Next:/ }).click();
  await page.reload();
  await expect(currentLesson).toContainText('2.');
  await page.goBack();
  await expect(currentLesson).toContainText('1.');

  await page.goto('./#sample&sweeps=10&fit&view=nope');
  await expect(page.getByRole('alert')).toContainText('"nope", is not one of topics');
  await expect(getCurrentTab(page)).toHaveText('Topics');
});

test('choosing a file shows progress before the engine has loaded', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await page.context().route(/\.wasm$/, () => {});
  await page.goto('./');
  await getButton(page, 'Try the sample').click();
  await expect(page.getByRole('status')).toContainText('Reading the sample');
  await page.close();
});
