import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { expect } from './fixtures.js';

/** Clicks `item` in the header's `menu`. */
export async function clickMenuItem(page, menu, item) {
  const header = page.getByRole('banner');
  await header.locator('summary', { hasText: menu }).click();
  await header.getByRole('button', { name: item, exact: true }).click();
}

/** Returns the file that `action` downloads, in the form that `setInputFiles` accepts. */
async function captureDownload(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}

export const downloadFromMenu = (page, menu, item) =>
  captureDownload(page, () => clickMenuItem(page, menu, item));

/** Parses CSV bytes into objects keyed by the header's names. */
export const parseCsvRecords = (bytes) =>
  Papa.parse(new TextDecoder().decode(bytes), { header: true, skipEmptyLines: true }).data;

/** Waits until the autosave is up to date. */
export const waitForAutosave = (page) =>
  expect(page.locator('.privacy')).toHaveAttribute('data-autosave', 'saved');
