import { expect, openApp, openTab, test, getTopicTable } from './fixtures.js';

const clickButton = (page, name) => page.getByRole('button', { name, exact: true }).click();
const openLesson = (page, name) =>
  page.getByRole('group', { name: 'Lessons' }).getByRole('button', { name }).click();
const getDrawPanel = (page) => page.getByRole('region', { name: 'The draw' });
const getReviewTable = (page) => page.getByRole('table', { name: 'Reviews and their counts' });

test.describe('with no file open', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('./');
    await clickButton(page, 'Learn how it works');
    await expect(getDrawPanel(page)).toContainText('Which topic for “fresh”?');
  });

  test('the step sampler steps, undoes, plays and resets to the same initial state', async ({
    page,
  }) => {
    const initialText = await getReviewTable(page).textContent();
    // The lesson plan computes this draw manually.
    await expect(getDrawPanel(page).getByRole('row').last()).toContainText(/1\.3.*0\.17.*80%/);
    await clickButton(page, 'Step');
    await expect(getDrawPanel(page)).toContainText(/“fresh” goes to topic \d/);
    await page.keyboard.press('ArrowRight');
    await expect(getDrawPanel(page)).toContainText('Which topic for “coffee”?');
    await clickButton(page, 'Back');
    await expect(getDrawPanel(page)).toContainText('“fresh” goes to');

    await getReviewTable(page).getByRole('button', { name: '2★' }).click();
    await expect(getDrawPanel(page)).toContainText('How likely it makes 2★');

    await clickButton(page, 'By sweep');
    await page.getByLabel('Speed').press('End');
    await clickButton(page, 'Play');
    await expect(page.getByText(/^Sweep \d\d/)).toBeVisible();
    await clickButton(page, 'Pause');
    await expect(getReviewTable(page)).not.toHaveText(initialText);
    await page.getByRole('slider', { name: 'K' }).press('End');
    await expect(getDrawPanel(page).locator('tbody tr')).toHaveCount(6);
    await clickButton(page, 'Reset');
    await expect(getReviewTable(page)).toHaveText(initialText);
  });

  test('on a phone, the focus follows the arrow keys, and a word shares the screen with its draw', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await getReviewTable(page)
      .getByRole('button', { name: /^Music/ })
      .click();
    await expect(getDrawPanel(page)).toContainText('Which topic for “music”?');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    const word = getReviewTable(page).locator('[aria-current=true]');
    await expect(word).toContainText('traffic');
    await expect(word).toBeFocused();
    await getDrawPanel(page).evaluate((panel) => panel.scrollIntoView({ block: 'end' }));
    await expect(word).toBeInViewport({ ratio: 1 });
  });

  test('edited reviews are sampled, and invalid ones stay in the editor', async ({ page }) => {
    await clickButton(page, 'Edit the reviews');
    for (const field of await page.getByRole('textbox').all()) await field.fill('');
    const first = page.getByLabel('Review 1', { exact: true });
    await first.fill('12 345');
    await clickButton(page, 'Use these reviews');
    await expect(page.getByRole('alert')).toContainText('no word to model');
    await expect(first).toHaveValue('12 345');
    await first.fill('Pillows were lumpy and the pillows were damp');
    await clickButton(page, 'Use these reviews');
    await expect(getDrawPanel(page)).toContainText('Which topic for “pillows”?');
  });

  test('each later lesson shows its result', async ({ page }) => {
    await openLesson(page, 'Four dials');
    await page.getByLabel('Turn α').press('End');
    await expect(page.getByRole('columnheader', { name: 'α = 30' })).toBeVisible();
    await openLesson(page, 'Three models');
    await expect(page.getByRole('region', { name: 'LDA' })).toContainText('no rating');
    await expect(page.getByRole('region', { name: 'SAM', exact: true })).toContainText('no words');
    await openLesson(page, 'SAM and k-means');
    await expect(page.getByText(/They agree on (39\d|400) of 400/)).toBeVisible();
    await openLesson(page, 'Did it work?');
    await expect(page.getByText(/It found ([7-9]|10) of 10/)).toBeVisible();
    await page.getByRole('button', { name: 'Next: Review or sentence' }).press('Enter');
    await expect(page.getByRole('button', { name: '6. Review or sentence' })).toBeFocused();
    await expect(page.getByRole('region', { name: 'By review' }).locator('mark')).toHaveCount(12);
    await expect(page.getByRole('region', { name: 'By sentence' })).toContainText('breakfast');
    await clickButton(page, 'Leave the lessons');
    await expect(page.getByRole('button', { name: 'Try the sample' })).toBeVisible();
  });
});

test('the lessons do not modify an open analysis', async ({ page }) => {
  await openApp(page);
  const before = await getTopicTable(page).textContent();
  await openTab(page, 'Learn');
  await clickButton(page, 'Step');
  await openLesson(page, 'Did it work?');
  await page.getByRole('slider', { name: 'K' }).press('Home');
  await expect(page.getByText(/It found [0-3] of 10/)).toBeVisible();
  await openTab(page, 'Topics');
  await expect(getTopicTable(page)).toHaveText(before);
  await expect(page.getByText('These results are from')).toBeHidden();
});
