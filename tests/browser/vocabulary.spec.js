import { chooseFile, expect, runFit, openData, openTab, test, getTopicTable } from './fixtures.js';

const createFile = (name, rows) => ({
  name,
  text: ['text,stars', ...Array(15).fill(rows).flat()].join('\n'),
});
const JAPANESE = createFile('ja.csv', [
  'エアコンが動かないので困りました。,1',
  '朝食が美味しかったです。,5',
]);
const CHINESE = createFile('zh.csv', ['房间不干净，空调也很吵。,1', '早餐很好吃，位置方便。,5']);

const getPanel = (page) => page.getByRole('region', { name: 'Vocabulary' });
const getTerm = (page, name) => getPanel(page).getByRole('rowheader', { name, exact: true });
const getButton = (page, name) =>
  getPanel(page).getByRole('table').getByRole('button', { name, exact: true });

test('a removed term leaves the topics, and can be restored', async ({ page }) => {
  await openData(page);
  await page.getByLabel('Find a term').fill('Breakfasts');
  await getButton(page, 'Remove breakfast').press('Enter');
  await expect(getButton(page, 'Restore breakfast')).toBeFocused();
  await runFit(page);
  await expect(getTopicTable(page).locator('th[title*=buffet]').first()).toBeVisible();
  await expect(getTopicTable(page).locator('th[title*=breakfast]')).toHaveCount(0);

  await openTab(page, 'Data');
  await page.getByRole('group', { name: 'Removed' }).getByRole('button').click();
  await expect(getButton(page, 'Remove breakfast')).toBeVisible();
});

test('a phrase is removed where it occurs, and its words stay elsewhere', async ({ page }) => {
  await openData(page, createFile('en.csv', ['Acme Air was late,1', 'The air was fresh,5']));
  await page.getByLabel('Find a term').fill('acme air');
  await page.getByRole('button', { name: 'Remove the phrase' }).click();
  await expect(page.getByRole('button', { name: 'Restore acme air' })).toBeVisible();
  await page.getByLabel('Find a term').fill('');
  await expect(getTerm(page, 'air')).toBeVisible();
  await expect(getTerm(page, 'acme')).toHaveCount(0);
});

test('a large Japanese file is tokenized by workers', async ({ page }) => {
  // Padding makes the file long enough to be split, and costs the analyzer nothing.
  const rows = [`エアコンが動かない${' '.repeat(25_000)}です。,1`, '朝食が美味しい。,5'];
  await openData(page, createFile('ja.csv', rows));
  await expect(getTerm(page, '動く·ない')).toBeVisible();
});

test('the cleaning steps change the terms', async ({ page }) => {
  await openData(page);
  await page.getByLabel('Find a term').fill('sleep');
  await expect(getTerm(page, 'not·sleep')).toBeVisible();
  await page.getByText('Cleaning steps', { exact: true }).click();
  await page.getByLabel('Attach negation').uncheck();
  await expect(getTerm(page, 'not·sleep')).toBeHidden();
});

test('Japanese and Chinese are segmented, and the language setting resets for each file', async ({
  page,
}) => {
  await openData(page, JAPANESE);
  await expect(getTerm(page, '動く·ない')).toBeVisible();
  await expect(getTerm(page, '美味しい')).toBeVisible();
  await getPanel(page).getByLabel('Language').selectOption('en');
  await expect(getPanel(page)).toContainText('Read as English');

  await chooseFile(page, CHINESE);
  await expect(page.getByRole('banner')).toContainText(CHINESE.name);
  await openTab(page, 'Data');
  await expect(getPanel(page)).toContainText('Read as Chinese');
  await expect(getTerm(page, '不·干净')).toBeVisible();
});

test.describe('a dictionary', () => {
  test.use({ serviceWorkers: 'block' });

  test('loads only when needed, shows progress, and can be retried', async ({ page, context }) => {
    const requests = [];
    await context.route(/(lindera|jieba).*\.wasm/, (route) => requests.push(route));
    await openData(page);
    expect(requests).toEqual([]);

    await chooseFile(page, JAPANESE);
    await expect(page.getByRole('progressbar', { name: /Japanese dictionary/ })).toBeVisible();
    await expect.poll(() => requests.length).toBe(1);
    await requests[0].abort();
    await expect(page.getByRole('alert')).toContainText('dictionary could not be loaded');

    await context.unrouteAll();
    await chooseFile(page, JAPANESE);
    await expect(page.getByRole('banner')).toContainText(JAPANESE.name);
    await openTab(page, 'Data');
    await expect(getTerm(page, '動く·ない')).toBeVisible();
  });
});
