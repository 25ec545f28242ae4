// The views and exports target TSAM with every column role. These tests cover the other models, and
// a text-only file.
import { generatePlantedRows, toCsv } from '../planted-reviews.js';
import {
  chooseFile,
  expect,
  runFit,
  openApp,
  openCompareSection,
  openModelSection,
  openTab,
  test,
  getTopicTable,
} from './fixtures.js';
import { parseCsvRecords, downloadFromMenu } from './persistence.js';

const ROWS = generatePlantedRows(240).map((row, index) => ({
  ...row,
  hotel: `Hotel ${index % 3}`,
}));
const TEXTS = ROWS.map(({ text }) => ({ text }));
const FORMATTING_ERRORS = /NaN|undefined|Infinity|\[object/;

for (const [title, model, rows] of [
  ['LDA', 'lda', ROWS],
  ['SAM', 'sam', ROWS],
  ['ISN', 'isn', ROWS],
  ['a text-only file', 'tsam', TEXTS],
]) {
  test(`every view, export and saved file works for ${title}`, async ({ page }) => {
    const hasAllColumns = rows === ROWS;
    const main = page.getByRole('main');
    async function expectText(text) {
      await expect(main).toContainText(text);
      await expect(main).not.toContainText(FORMATTING_ERRORS);
    }

    await openApp(page, { name: 'planted.csv', text: toCsv(rows) });
    await runFit(page, { Model: model, 'Number of topics': 4, Sweeps: 60 });
    await getTopicTable(page).locator('[data-topic]').first().click();
    await expectText('Mentioned in');
    await page.getByLabel('Name of this topic').fill('My topic');
    await page.getByRole('button', { name: '← All topics' }).click();
    await expect(getTopicTable(page)).toContainText('My topic');
    await expectText(hasAllColumns ? 'Reviews give' : 'has no rating column');
    const topics = await getTopicTable(page).textContent();

    await openTab(page, 'Reviews');
    await expectText(rows[0].text.split(' ')[0]);
    await openTab(page, 'Predict');
    await page.getByLabel('Type a review').fill('mould stain smell dirt');
    await expectText(hasAllColumns ? 'the chance of each rating' : 'No ratings to forecast');
    await openTab(page, 'Compare');
    for (const [section, expectedText, emptyStateText] of [
      ['Groups', 'All selected', 'No groups'],
      ['Over time', 'Reviews over time', 'No dates'],
      ['Side by side', 'in A than in B', 'One side has no reviews'],
    ]) {
      await openCompareSection(page, section);
      await expectText(hasAllColumns ? expectedText : emptyStateText);
    }
    await openTab(page, 'Model');
    for (const [section, expectedText, emptyStateText] of [
      ['Ratings (ψ)', 'Good topics', 'Of all words'],
      ['Groups (θ)', 'talk about the same things', 'No groups'],
      ['Regression', 'Least squares on 240 reviews', 'Nothing to explain'],
      ['Checks', 'How many topics?', 'How many topics?'],
    ]) {
      await openModelSection(page, section);
      await expectText(hasAllColumns ? expectedText : emptyStateText);
    }

    const exported = parseCsvRecords(
      (await downloadFromMenu(page, 'Export', 'Your rows as CSV')).buffer,
    );
    expect(exported.map(({ text }) => text)).toEqual(rows.map(({ text }) => text));
    expect(exported.every((row) => row.predicted_overall >= 1)).toBe(hasAllColumns);
    expect(exported.map((row) => row.main_topic_name)).toContain('My topic');
    expect(String((await downloadFromMenu(page, 'Export', 'Report')).buffer)).toContain('My topic');

    const project = await downloadFromMenu(page, 'Save', 'Project');
    await chooseFile(page, await downloadFromMenu(page, 'Save', 'Model alone'));
    await expectText('A shared model of 4 topics');
    await chooseFile(page, project);
    await expect(getTopicTable(page)).toHaveText(topics);
  });
}
