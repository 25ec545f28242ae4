// What only a browser shows of the workspace: real tabs, locks and workers. The rest is in
// tests/web/views.
import { expect, getButton, getTopicTable, test } from './fixtures.js';
import { clickMenuItem, downloadFromMenu, waitForAutosave } from './persistence.js';

const getTopicRows = (page) => getTopicTable(page).locator('tbody tr');
const getLink = (topicCount) => `./#sample&topics=${topicCount}&sweeps=10&fit`;

async function followLink(page, topicCount) {
  await page.goto(getLink(topicCount));
  await expect(getTopicRows(page)).toHaveCount(topicCount);
  await waitForAutosave(page);
}

async function keepWork(page) {
  await page.locator('.privacy summary').click();
  await page.getByLabel('Keep my work on this device').check();
  await waitForAutosave(page);
}

test('kept work survives a link, and opens from the list; Undo returns to the link', async ({
  page,
  context,
}) => {
  await followLink(page, 3);
  await keepWork(page);
  await page.close();

  const newTab = await context.newPage();
  await followLink(newTab, 4);
  await newTab.locator('.privacy summary').click();
  const list = newTab.getByRole('list', { name: 'Recent work' });
  await expect(list).toContainText(/3 topics.*kept/);
  await list.getByRole('button').first().click();
  await expect(getTopicRows(newTab)).toHaveCount(3);
  await getButton(newTab, 'Undo').click();
  await expect(getTopicRows(newTab)).toHaveCount(4);
});

test('Forget in one tab is not undone by another, which then asks before it is left', async ({
  page,
  context,
}) => {
  await followLink(page, 3);
  await keepWork(page);
  await page.keyboard.press('Escape');

  const otherTab = await context.newPage();
  await otherTab.goto('./');
  await getButton(otherTab, 'Forget everything').click();
  await Promise.all([
    otherTab.waitForEvent('load'),
    otherTab.getByRole('dialog').getByRole('button', { name: 'Forget' }).click(),
  ]);

  await expect(page.getByRole('banner')).toContainText('No recovery copy');
  await downloadFromMenu(page, 'Save', 'Project');
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  const prompt = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await prompt).type()).toBe('beforeunload');
});

test('the death of the forecast’s worker fails an export, which can be retried', async ({
  page,
}) => {
  // While a cache of this name exists, each background worker closes itself on receiving its task.
  const closeOnTask = `
    const { addEventListener: listen } = self;
    self.addEventListener = (type, listener) =>
      listen(type, async (event) =>
        event.data?.type === 'APPLY' && (await caches.has('fail')) ? close() : listener(event));`;
  await page.context().route('**/browser-worker*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: closeOnTask + (await response.text()) });
  });
  await page.goto('./');
  await expect(page.getByText('Choose a file')).toBeVisible();
  await page.evaluate(async () => void (await caches.open('fail')));
  await followLink(page, 3);
  await clickMenuItem(page, 'Export', 'Your rows as CSV');
  await expect(page.getByRole('alert')).toContainText('A background worker stopped');

  await page.evaluate(() => caches.delete('fail'));
  const { name } = await downloadFromMenu(page, 'Export', 'Your rows as CSV');
  expect(name).toMatch(/reviews\.csv$/);
});
