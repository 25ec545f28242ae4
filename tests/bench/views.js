// How long the page takes to answer a click, from the click to the last frame that it changes.
import { getRealDataPath } from '../real-data.js';
import { runFit, waitForForecast, withPage } from './browser.js';
import { median, printTable } from './table.js';

/** The length of the run has no bearing on the views. */
const SWEEPS = 60;
const ROUNDS = 4;
const QUIET_MILLISECONDS = 1500;

export const benchmarkViews = () =>
  withPage(async (page) => {
    await page.getByLabel('Reviews file').setInputFiles(getRealDataPath('tripadvisor_hotels.csv'));
    await runFit(page, { sweeps: SWEEPS });
    await waitForForecast(page);

    const times = new Map();
    for (let round = 0; round < ROUNDS; round++) {
      await visitViews(page, round, (step, time) =>
        times.set(step, [...(times.get(step) ?? []), time]),
      );
    }
    printTable(
      'Views, 20,560 hotel reviews',
      [...times].map(([step, [first, ...later]]) => ({
        Step: step,
        'First, ms': Math.round(first),
        'Later (median), ms': Math.round(median(later)),
      })),
    );
  });

/** Clicks an element, or gives it a value, and gives the milliseconds until the last paint. */
export const timeUntilIdle = (target, value) =>
  target.evaluate(timeChange, { value, quiet: QUIET_MILLISECONDS });

async function visitViews(page, round, record) {
  const time = async (step, target, value) => record(step, await timeUntilIdle(target, value));
  const tabs = page.getByRole('navigation', { name: 'Views' }).getByRole('button');
  const getTab = (name) => tabs.filter({ hasText: name });
  for (const name of await tabs.allTextContents()) await time(name, getTab(name));

  await getTab('Topics').click();
  await time('Open a topic', page.locator('[data-topic]').nth(round));
  await time('Move the relevance slider', page.getByRole('slider'), `0.${round + 5}`);
  await time(
    "A word's reviews",
    page.getByRole('list', { name: 'Words' }).getByRole('link').first(),
  );
  await page.getByRole('button', { name: 'Clear' }).click();
  await time('Sort all reviews by date', page.getByLabel('Order'), 'newest');
  await time('Next page', page.getByRole('button', { name: 'Next' }));
  await time('Search all reviews', page.getByLabel('Search the reviews'), 'breakfast');
  await page.getByRole('button', { name: 'Clear' }).click();
  await getTab('Topics').click();
  await time(
    'Topics, for another rating',
    page.getByLabel('Rating', { exact: true }),
    `${round + 1}`,
  );
}

/** Runs in the page: clicks the element, or gives it a value, and waits until nothing changes. */
function timeChange(element, { value, quiet }) {
  const { MutationObserver, requestAnimationFrame } = element.ownerDocument.defaultView;
  const start = performance.now();
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, 20 * quiet, NaN);
    const observer = new MutationObserver(() =>
      // A task queued from a frame's callback runs once that frame is laid out and painted.
      requestAnimationFrame(() =>
        setTimeout(() => {
          const elapsed = performance.now() - start;
          clearTimeout(timer);
          timer = setTimeout(() => {
            observer.disconnect();
            resolve(elapsed);
          }, quiet);
        }),
      ),
    );
    observer.observe(element.ownerDocument.querySelector('main'), {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    if (value === undefined) return element.click();
    element.value = value;
    for (const type of ['input', 'change'])
      element.dispatchEvent(new Event(type, { bubbles: true }));
  });
}
