import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { generateSample } from '../../web/src/sample/index.js';
import {
  chooseFile,
  expect,
  getFitButton,
  openApp,
  openModelSection,
  openTab,
  test,
  getTopicTable,
  openModelMenu,
} from './fixtures.js';

const LAPTOP = { width: 1366, height: 850 };
const PHONE = { width: 390, height: 800 };
/** Occurs in one review only, so a shared model must omit a topic name that contains it. */
const RARE_WORD = 'zeppelin';
/** The first rows of the sample, as an uploaded file: every column role, and a fast fit. */
const HOTELS = {
  name: 'hotels.csv',
  text: new TextDecoder()
    .decode(generateSample().bytes)
    .split('\r\n')
    .slice(0, 401)
    .join('\n')
    .replace(' pillows', ` ${RARE_WORD} pillows`),
};

const getButton = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
const getTable = (page, name) => page.getByRole('table', { name });
const getHeading = (page, name) => page.getByRole('heading', { name });

// Otherwise a colour could be measured during a transition.
test.use({ reducedMotion: 'reduce' });

/**
 * Waits for `readyLocator`, then audits the page in the light theme at laptop size and in the dark
 * theme at phone size. A narrower `scopeSelector` is much faster.
 */
async function auditAccessibility(page, name, readyLocator, scopeSelector = 'html') {
  await expect(readyLocator.first()).toBeVisible();
  // axe cannot evaluate contrast over a gradient, which the scroll shadows use.
  await page.locator('.scroll').evaluateAll((frames) => {
    for (const frame of frames) frame.style.backgroundImage = 'none';
  });
  for (const [colorScheme, viewport] of Object.entries({ dark: PHONE, light: LAPTOP })) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .include(scopeSelector)
      .options({ resultTypes: ['violations'] })
      .analyze();
    const failures = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes: [first] }) => `${id} at ${first.target}: ${first.failureSummary}`);
    expect.soft(failures, `${name}, ${colorScheme}`).toEqual([]);
    const width = await page.locator('html').evaluate((html) => html.scrollWidth);
    expect.soft(width, `the width of ${name}`).toBeLessThanOrEqual(viewport.width);
    await expect.soft(readyLocator.first(), `${name} stays open`).toBeVisible();
  }
}

test.describe('axe reports no serious violation in', () => {
  test('the landing page and the lessons', async ({ page }) => {
    await page.goto('./');
    await chooseFile(page, { name: 'empty.csv', text: '' });
    await auditAccessibility(page, 'the landing page', page.getByRole('alert'));
    await getButton(page, 'Dismiss').click();
    await getButton(page, 'Paste cells').click();
    await auditAccessibility(page, 'pasting', page.getByRole('dialog'));
    await page.keyboard.press('Escape');

    await getButton(page, 'Learn how it works').click();
    await getButton(page, 'Step').click();
    await auditAccessibility(page, 'the step sampler', page.getByText('The random number is'));
    await getButton(page, 'Edit the reviews').click();
    await auditAccessibility(page, 'the editor', getButton(page, 'Use these reviews'));
    for (const [lesson, readyLocator] of [
      ['Four dials', getTable(page, "Each review's mix")],
      ['Three models', page.getByText('no rating')],
      ['SAM and k-means', page.getByRole('figure')],
      ['Did it work?', page.getByText('It found')],
    ]) {
      await getButton(page, `Next: ${lesson}`).click();
      await auditAccessibility(page, lesson, readyLocator);
    }
  });

  test('an analysis', async ({ page }) => {
    await openApp(page, HOTELS);
    await auditAccessibility(page, 'Topics', getTopicTable(page));
    await openModelMenu(page);
    await auditAccessibility(page, 'the model menu', getFitButton(page), '.model-menu');
    await page.getByText('All groups').click();
    await page.getByRole('checkbox').first().check();
    await auditAccessibility(page, 'the selection', page.getByRole('checkbox'), 'search');
    await page.keyboard.press('Escape');
    await getButton(page, 'Clear').click();
    await getTopicTable(page).getByRole('link').first().click();
    await auditAccessibility(page, 'a topic', page.getByRole('list', { name: 'Words' }));
    await openTab(page, 'Data');
    await page.getByText('Cleaning steps').click();
    await auditAccessibility(page, 'Data', page.getByText('Remove'));
    await openTab(page, 'Reviews');
    await auditAccessibility(
      page,
      'Reviews',
      page.getByRole('list', { name: 'Reviews' }).getByRole('listitem'),
    );

    await openTab(page, 'Predict');
    await page.getByLabel('Type a review').fill('Friendly staff, but a dirty bathroom');
    await expect(getTable(page, 'Disagreements')).toBeVisible();
    await auditAccessibility(page, 'Predict', page.locator('.annotated-text mark'));

    await openTab(page, 'Compare');
    const comparisons = page.getByRole('group', { name: 'Comparisons' }).getByRole('button');
    await expect(comparisons.first()).toBeVisible();
    for (const comparison of await comparisons.all()) {
      await comparison.click();
      await auditAccessibility(
        page,
        await comparison.textContent(),
        page.locator('main :is(table, figure)'),
      );
    }

    await openTab(page, 'Model');
    await getButton(page, 'Test the forecast').click();
    await expect(getTable(page, 'Accuracy')).toBeVisible();
    await page.getByLabel('Numbers to try').fill('2, 4');
    await getButton(page, 'Choose the number').click();
    await getButton(page, 'Try other seeds').click();
    await auditAccessibility(page, 'Model', getTable(page, 'Stability'));
    for (const section of ['Ratings (ψ)', 'Groups (θ)', 'Regression']) {
      await openModelSection(page, section);
      await auditAccessibility(page, section, page.locator('main table'));
    }

    await page.goto('./#view=phrases');
    await auditAccessibility(page, 'the Phrases prompt', getButton(page, 'Find phrases'));
    await getButton(page, 'Find phrases').click();
    await auditAccessibility(page, 'Phrases', getHeading(page, 'The strongest phrases'));
  });

  test('the menus and dialogs', async ({ page }) => {
    await openApp(page, HOTELS);
    await getTopicTable(page).getByRole('link').first().click();
    await page.getByLabel('Name of this topic').fill(RARE_WORD);
    await page.keyboard.press('Enter');

    const menus = page.getByRole('banner').locator('summary');
    await expect(menus).toHaveText([/this device/, 'Link', /Save.*unsaved/, 'Export']);
    const panel = page.locator('.menu[open] > div');
    for (const menu of await menus.all()) {
      await menu.click();
      const name = await menu.textContent();
      await auditAccessibility(page, name, panel, 'header');
      await page.setViewportSize(PHONE);
      await expect.soft(panel, `${name} on a phone`).toBeInViewport({ ratio: 1 });
      await page.setViewportSize(LAPTOP);
      await page.keyboard.press('Escape');
    }

    const getDialog = (name) => page.getByRole('dialog', { name });
    await chooseFile(page, { name: 'other.csv', text: 'Review,Stars\nGood,5' });
    await auditAccessibility(
      page,
      'the unsaved names dialog',
      getDialog('names are not saved'),
      'dialog[open]',
    );
    await getButton(page, 'Cancel').click();
    await menus.filter({ hasText: 'Save' }).click();
    await getButton(page, 'Model alone').click();
    await auditAccessibility(
      page,
      'the omitted names dialog',
      getDialog('without some names'),
      'dialog[open]',
    );
  });
});

/** Presses Tab until `target` has the focus. */
async function tabTo(page, target, key = 'Tab') {
  await expect(target).toBeAttached();
  const hasFocus = () => target.evaluate((element) => element.matches(':focus-visible'));
  for (let pressCount = 0; pressCount < 60 && !(await hasFocus()); pressCount++) {
    await page.keyboard.press(key);
  }
  expect(await hasFocus()).toBe(true);
}

test('opening, fitting, renaming, predicting and exporting work by keyboard only', async ({
  page,
}) => {
  const { keyboard } = page;
  async function activateByKeyboard(target, key) {
    await tabTo(page, target, key);
    await keyboard.press('Enter');
  }
  await page.goto('./');
  const fileChooser = page.waitForEvent('filechooser');
  await activateByKeyboard(page.getByLabel('Reviews file'));
  const buffer = Buffer.from(HOTELS.text);
  await (await fileChooser).setFiles({ name: HOTELS.name, mimeType: 'text/csv', buffer });

  await expect(getTopicTable(page)).toBeVisible();
  await activateByKeyboard(page.locator('.model-menu summary').first());
  await tabTo(page, page.getByLabel('Number of topics'));
  await keyboard.type('4');
  await activateByKeyboard(getFitButton(page));
  await expect(getTopicTable(page).locator('tbody tr')).toHaveCount(4);
  await activateByKeyboard(getButton(page, 'Skip to the content'), 'Shift+Tab');
  await expect(page.getByRole('main')).toBeFocused();

  await activateByKeyboard(getTopicTable(page).getByRole('link').first());
  await tabTo(page, page.getByLabel('Name of this topic'));
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('Named by keys\n');

  await activateByKeyboard(getButton(page, 'Predict'), 'Shift+Tab');
  await tabTo(page, page.getByLabel('Type a review'));
  await keyboard.type('Dirty bathroom');
  await expect(page.getByRole('main')).toContainText('What it is about');
  await activateByKeyboard(page.getByLabel('Download this chart, or show its numbers'));
  await activateByKeyboard(getButton(page, 'Show the numbers'));
  await expect(getTable(page, /^The numbers of Overall/).locator('tbody tr')).toHaveCount(5);

  await activateByKeyboard(page.getByText('Export', { exact: true }), 'Shift+Tab');
  const download = page.waitForEvent('download');
  await activateByKeyboard(getButton(page, 'Topic list as CSV'));
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Named by keys');
});
