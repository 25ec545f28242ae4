import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import writeWorkbook from 'write-excel-file/node';
import {
  generateCsv,
  cycleValues,
  makeProse,
  generateRecords,
  makeStars,
} from '../web/input/helpers.js';
import { expect, openData, openTab, test, getTopicTable } from './fixtures.js';

const IRREGULAR_FILE = {
  name: 'messy.csv',
  text: `Guest reviews\r\n\r\n${generateCsv({
    When: cycleValues('01/02/2024', '05/02/2024', '11/02/2024'),
    Review: (row) => (row % 20 === 19 ? '' : makeProse(row % 35)),
    Stars: (row) => (row === 39 ? 'N/A' : makeStars(row)),
    Wifi: cycleValues(2, 5, 4, 3, 0),
    Nights: cycleValues(1, 2, 3, 5),
  })}`,
};

const getRoleSelect = (page, column) => page.getByRole('combobox', { name: `Role of ${column}` });
const getPreviewRows = (page) => page.getByRole('table', { name: 'Preview' }).locator('tbody tr');
const getRatingCard = (page, rating) => page.getByRole('group', { name: rating, exact: true });

async function openBytes(page, name, buffer) {
  await page.goto('./');
  await page.getByLabel('Reviews file').setInputFiles({ name, buffer, mimeType: 'text/plain' });
  await openTab(page, 'Data');
}

test('the row summary accounts for every row, and each count selects its rows', async ({
  page,
}) => {
  await openData(page, IRREGULAR_FILE);
  await expect(page.getByRole('heading', { name: '40 rows = 39 used + 1 skipped' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Same text as an earlier row' })).toContainText(
    '4',
  );

  await page.getByRole('button', { name: 'No text and no rating' }).press('Enter');
  await expect(getPreviewRows(page)).toHaveText([/^43.*N\/A/]);
  await page.getByRole('button', { name: 'Show all rows' }).click();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByText('7–12 of 40')).toBeVisible();

  await getRatingCard(page, 'Stars')
    .locator('[aria-label="bar"] rect')
    .last()
    .hover({ force: true });
  await expect(getRatingCard(page, 'Stars').locator('[aria-label="tip"]')).toContainText(
    '5: 12 reviews',
  );
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByText('Stars is 5: 1–6 of 12')).toBeVisible();
});

test('every detected import option can be overridden and reset', async ({ page }) => {
  await openData(page, IRREGULAR_FILE);
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText('"Wifi": "0" (8 rows)');
  await page.getByLabel('Lowest value of Wifi').fill('0');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Notes' })).not.toContainText('Wifi');

  const prompt = page.getByRole('group', { name: /^Which day is/ });
  await prompt.getByRole('button', { name: '2 January 2024' }).click();
  await expect(getTopicTable(page)).toBeVisible();
  await openTab(page, 'Data');
  await expect(prompt).toBeHidden();
  await expect(page.getByText('from 2024-01 to 2024-11')).toBeVisible();

  await getRoleSelect(page, 'Nights').selectOption('Overall rating');
  await expect(getRoleSelect(page, 'Stars')).toHaveValue('rating');
  await expect(page.getByLabel('Date format')).toHaveValue('month-day-year');

  await getRoleSelect(page, 'Review').selectOption('Rating');
  await expect(page.getByRole('alert')).toContainText('"Review" cannot be a rating');
  await expect(getRoleSelect(page, 'Review')).toHaveValue('text');

  await page.getByRole('button', { name: 'Undo my changes' }).click();
  await expect(getRoleSelect(page, 'Nights')).toHaveValue('unused');
  await page.getByLabel('Header', { exact: true }).selectOption('No header');
  await expect(getPreviewRows(page).first()).toContainText('Guest reviews');
});

test('labels can be reordered and marked as not rated', async ({ page }) => {
  const rating = cycleValues('Heavenly', 'Meh', 'No idea', 'Tasty', 'Heavenly');
  const text = generateCsv({ review: (row) => `Dish ${row} came with rice`, rating });
  await openData(page, { name: 'labels.csv', text });
  const question = page.getByRole('group', { name: /in the right order/ });
  await question.getByLabel('No idea is not rated').check();
  await question.getByRole('button', { name: 'Move Meh down' }).click();
  await question.getByRole('button', { name: 'Reverse' }).click();
  await question.getByRole('button', { name: 'Use this order' }).click();
  await expect(getTopicTable(page)).toBeVisible();
  await openTab(page, 'Data');
  await expect(question).toBeHidden();
  await expect(getRatingCard(page, 'rating')).toContainText('Heavenly < Meh < Tasty');
  await expect(getRatingCard(page, 'rating')).toContainText('8 not rated');
});

test('typing in the fields of a scale survives the import of the previous field', async ({
  page,
}) => {
  await openData(page, IRREGULAR_FILE);
  await page.getByLabel('Lowest value of Wifi').fill('0');
  await page.keyboard.press('Tab');
  await page.keyboard.type('1');
  await expect(page.getByRole('list', { name: 'Notes' })).not.toContainText('Wifi');
  await page.keyboard.type('0\n');
  await expect(getRatingCard(page, 'Wifi').locator('[aria-label="bar"] rect')).toHaveCount(11);

  await page.getByLabel('Highest value of Wifi').fill('');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('highest value of "Wifi" must be a number');
});

test('another sheet of a workbook can be selected', async ({ page }) => {
  const reviews = generateRecords({ text: makeProse, stars: makeStars }, 6000).map(Object.values);
  const workbook = writeWorkbook([
    { sheet: 'Pilot', data: [['comment', 'score'], ...reviews.slice(0, 12)] },
    { sheet: 'Survey', data: [['text', 'stars'], ...reviews] },
  ]);
  await openBytes(page, 'survey.xlsx', await workbook.toBuffer());
  await expect(page.getByRole('heading', { name: '6,000 rows' })).toBeVisible();
  await getRoleSelect(page, 'stars').selectOption('Not used');
  await page.getByLabel('Sheet', { exact: true }).selectOption('Pilot');
  await expect(page.getByRole('heading', { name: '12 rows' })).toBeVisible();
  await expect(getRoleSelect(page, 'score')).toHaveValue('overall');
});

test('several files are joined, with their names as the group', async ({ page }) => {
  const buffer = Buffer.from(generateCsv({ text: makeProse, stars: makeStars }));
  await page.goto('./');
  await page.getByLabel('Reviews file').setInputFiles([
    { name: 'north.csv', mimeType: 'text/csv', buffer },
    { name: 'south.csv.gz', mimeType: 'application/gzip', buffer: gzipSync(buffer) },
  ]);
  await openTab(page, 'Data');
  await expect(page.getByRole('heading', { name: '80 rows' })).toBeVisible();
  await expect(getRoleSelect(page, 'Source')).toHaveValue('group');
});

test('a dropped directory is rejected with the cause', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [import.meta.dirname], dragOperationsMask: 1 };
  await page.goto('./');
  await expect(page.getByLabel('Reviews file')).toBeAttached();
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await expect(page.getByRole('alert')).toContainText('browser is a folder, not a file');
});

for (const [encoding, text] of Object.entries({
  'windows-1252': 'It’s a quiet café, and the crème brûlée is good.',
  'windows-1251': 'Очень хороший отель, чистый номер и вежливый персонал.',
  'utf-16': 'Das Frühstück war gut und die Straße war ruhig.',
  gb18030: '房间很干净，早餐也很好吃，服务员非常热情。',
  cp932: '部屋がとても綺麗で快適でした。朝食も美味しかったです。',
})) {
  test(`the worker decodes ${encoding}`, async ({ page }) => {
    await openBytes(
      page,
      'a.csv',
      iconv.encode(generateCsv({ text: () => text, stars: makeStars }), encoding),
    );
    await expect(getPreviewRows(page).first()).toContainText(text);
  });
}

test('cells pasted from a spreadsheet can be fitted', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('./');
  const cells = generateRecords({ prose: makeProse, stars: makeStars }).map((review) =>
    Object.values(review).join('\t'),
  );
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `Café\tRating\n${cells.join('\n')}`,
  );
  await page.getByRole('button', { name: 'Paste cells' }).press('Enter');
  await page.keyboard.press('ControlOrMeta+V');
  await expect(getTopicTable(page)).toBeVisible();
  await openTab(page, 'Data');
  await expect(getRoleSelect(page, 'Café')).toHaveValue('text');
});
