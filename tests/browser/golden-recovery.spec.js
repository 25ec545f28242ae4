// Browser storage that release 0.1.0 wrote must restore the user's work.
import {
  decryptPageState,
  readBrowserStorage,
  writeBrowserStorage,
} from '../golden/browser-storage.js';
import { normalizeFile, readFixture, readJsonFixture } from '../golden/helpers.js';
import { expect, openTab, test, getTopicTable } from './fixtures.js';
import { waitForAutosave, downloadFromMenu } from './persistence.js';

/** Loads the page over the storage in fixtures/autosave/`name`.json, and returns that storage. */
async function restoreStorage(page, name, { isNewTab = false } = {}) {
  const stored = readJsonFixture('autosave', `${name}.json`);
  // The stored lease expires relative to `savedAt`.
  await page.clock.install({ time: stored.savedAt });
  // An empty document with the server's headers: a reload that changes COOP clears history.state.
  await page.route(
    '**/',
    async (route) => route.fulfill({ response: await route.fetch(), body: '<!doctype html>' }),
    { times: 1 },
  );
  await page.goto('./');
  const tabState = isNewTab && { sessionStorage: {}, historyState: null, fragment: '' };
  await writeBrowserStorage(page, { ...stored, ...tabState });
  await page.reload();
  await waitForAutosave(page);
  return stored;
}

/** A fragment with settings now also names the unit, which in 0.1.0 was always the review. */
const expectSameFragment = (page, { fragment }) =>
  expect
    .poll(() => new URL(page.url()).hash)
    .toBe(fragment.replace(/topics=\d+/, '$&&unit=review'));

/** The page autosaves after it restores, so a key that it fails to read or write shows here. */
async function expectSameAutosave(page, stored) {
  await expectSameFragment(page, stored);
  const actual = await readBrowserStorage(page);
  const expectedState = await decryptPageState(stored);
  delete expectedState.page.view;
  expect(await decryptPageState(actual)).toMatchObject(expectedState);
  expect(actual.records.map(({ key }) => key)).toEqual(
    expect.arrayContaining(stored.records.map(({ key }) => key)),
  );
  expect(actual.sessionStorage).toMatchObject(stored.sessionStorage);
  expect(Object.keys(actual.localStorage)).toEqual(Object.keys(stored.localStorage));
}

async function expectSameProject(page) {
  const { buffer } = await downloadFromMenu(page, 'Save', 'Project');
  const expected = normalizeFile('project.tsam', readFixture('autosave', 'project.tsam'));
  delete expected['tsam.json'].version;
  expect(normalizeFile('project.tsam', buffer)).toMatchObject(expected);
}

test('a reload restores the fit, unsaved names and changed settings', async ({ page }) => {
  const stored = await restoreStorage(page, 'tab');
  await expect(getTopicTable(page)).toContainText('Unsaved name');
  await expectSameAutosave(page, stored);
  await expect(page.getByRole('banner')).toContainText('Made-up data');
  await expect(page.getByRole('banner')).toContainText('unsaved names');
  await expect(page.getByLabel('Number of topics')).toHaveValue('7');
  await openTab(page, 'Data');
  await expect(page.getByLabel('Merge inflections')).not.toBeChecked();
  await expectSameProject(page);
});

test('a new tab restores work kept on the device, with a second file', async ({ page }) => {
  const stored = await restoreStorage(page, 'device', { isNewTab: true });
  await expect(page.getByRole('banner')).toContainText('new-survey.csv');
  await expect(page.getByRole('banner')).toContainText('Kept on this device');
  await expectSameFragment(page, stored);
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(getTopicTable(page)).toContainText('Unsaved name');
  await expectSameProject(page);
});

test('a reload restores a model without its reviews', async ({ page }) => {
  const stored = await restoreStorage(page, 'model');
  await expect(page.getByText('small-model.tsam').first()).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Breakfast');
  await expectSameAutosave(page, stored);
});
