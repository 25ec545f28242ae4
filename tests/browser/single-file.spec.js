import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chooseFile, expect, test, getTopicTable } from './fixtures.js';
import { DIST } from './static-host.js';

const JAPANESE = 'tests/web/fixtures/shift_jis_unquoted_tabs.txt';
const CHINESE = {
  name: 'chinese.csv',
  text: `评论,评分\n${'房间很干净，服务态度很好,5\n房间太小，早餐不好吃,2\n'.repeat(10)}`,
};

/** Opens a copy of the file `name` in an otherwise empty directory. */
async function openStandalone(page, name) {
  const copy = test.info().outputPath(name);
  copyFileSync(new URL(name, DIST), copy);
  await page.goto(pathToFileURL(copy).href);
}

test('tsam.html is under 14 MB, and includes the licences', () => {
  const file = new URL('tsam.html', DIST);
  expect(statSync(file).size).toBeLessThan(14e6);
  expect(/Mozilla Public License[^]*preact \d/.test(readFileSync(file, 'utf8'))).toBe(true);
});

test('tsam.html reads Chinese, and refers to tsam-japanese.html for Japanese', async ({ page }) => {
  await openStandalone(page, 'tsam.html');
  await chooseFile(page, JAPANESE);
  await expect(page.getByRole('alert')).toContainText('in tsam-japanese.html');
  await chooseFile(page, CHINESE);
  await expect(getTopicTable(page)).toContainText('房间');
});

test('tsam-japanese.html reads Japanese', async ({ page }) => {
  await openStandalone(page, 'tsam-japanese.html');
  await chooseFile(page, JAPANESE);
  await expect(getTopicTable(page).getByRole('link', { name: '朝食', exact: true })).toBeVisible();
});

test('tsam.html opens and saves files where workers cannot read a Blob, as in WebKit', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const blobReadStub = `{
      const rejectRead = () => Promise.reject(new DOMException('', 'NotReadableError'));
      const stream = () => new ReadableStream({ pull: rejectRead });
      Object.assign(Blob.prototype, { arrayBuffer: rejectRead, text: rejectRead, stream });
    }`;
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) =>
      createObjectURL(
        /javascript/.test(blob.type) ? new Blob([blobReadStub, blob], { type: blob.type }) : blob,
      );
  });
  await openStandalone(page, 'tsam.html');
  await chooseFile(page, 'tests/web/fixtures/out_of_5_stars.xlsx');
  await expect(getTopicTable(page)).toBeVisible();
  expect(await page.workers()[0].evaluate(() => 'stream' in Blob.prototype)).toBe(false);
  const topics = await getTopicTable(page).textContent();
  const download = page.waitForEvent('download');
  await page.getByText('Save', { exact: true }).click();
  await page.getByRole('button', { name: 'Project' }).click();
  const project = await (await download).path();

  await page.getByText('Stays on this device').click();
  await page.getByRole('button', { name: 'Forget everything' }).click();
  const reloaded = page.waitForEvent('load');
  await page.getByRole('dialog').getByRole('button', { name: 'Forget' }).click();
  await reloaded;
  await chooseFile(page, project);
  await expect(getTopicTable(page)).toHaveText(topics);
});

test('index.html, opened from disk, points to tsam.html', async ({ page }) => {
  await page.goto(new URL('index.html', DIST).href);
  await expect(page.getByText('open tsam.html instead')).toBeVisible();
});
