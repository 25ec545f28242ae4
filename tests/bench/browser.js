import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumPath } from '../browser/chromium.js';
import { servePage } from '../browser/server.js';

/** Opens the page as a visitor who has moved the pointer, and closes it after `use`. */
export async function withPage(use) {
  const { url, stop } = await servePage();
  const browser = await chromium.launch({ executablePath: chromiumPath });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 850 } });
    page.setDefaultTimeout(3_600_000);
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(url);
    await page.mouse.move(10, 10);
    await page.waitForTimeout(2000);
    return await use(page, await createMemoryReader(browser));
  } finally {
    await browser.close();
    stop();
  }
}

/** Gives a function for the megabytes that the tab's process holds, its workers included. Linux only. */
async function createMemoryReader(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const readResidentMegabytes = ({ id }) => {
    try {
      return readFileSync(`/proc/${id}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1] / 1024;
    } catch {
      return 0;
    }
  };
  return () => Math.max(...renderers.map(readResidentMegabytes));
}

export const getButton = (page, name) => page.getByRole('button', { name, exact: true });

/** Resolves once the page has an element that matches, with no polling delay. */
export const waitForElement = (page, selector) =>
  page.waitForFunction((query) => document.querySelector(query), selector);

export const waitForRemoval = (page, selector) =>
  page.waitForFunction((query) => !document.querySelector(query), selector);

export const waitForTopics = (page) => waitForElement(page, 'table[aria-label="Topics"]');

/** Fits again, with the given settings, and waits for the finished topics. */
export async function runFit(page, { sweeps, model }) {
  await waitForTopics(page);
  const fitId = await page.locator('.model-menu').getAttribute('data-fit-id');
  await page.$$eval('.model-menu details', (menus) => menus.forEach((menu) => (menu.open = true)));
  if (model) await page.getByRole('combobox', { name: 'Model', exact: true }).selectOption(model);
  if (sweeps) await page.getByLabel('Sweeps', { exact: true }).fill(String(sweeps));
  await getButton(page, 'Fit').click();
  await waitForRemoval(page, `[data-fit-id="${fitId}"]`);
  await waitForTopics(page);
}

export const waitForForecast = (page) => waitForRemoval(page, '[data-is-training]');
