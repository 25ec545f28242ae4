// What a user feels, with the defaults, on 7,300 hotel reviews in Chromium.
import { parseSettings, DEFAULT_SWEEP_COUNT } from '../../web/src/shared/settings.js';
import { requestGarbageCollection } from '../../web/src/platform/garbage-collection.js';
import { waitForTopics, getButton, runFit, waitForForecast, withPage } from './browser.js';
import { createDataset, readPaperSizedRows, writeReviews } from './inputs.js';
import { importTexts, importTokens, trainLda } from './mallet.js';
import { median, printTable } from './table.js';

const TYPED = 'The room was spotless and the staff were kind, but the street was noisy all night.';

export async function benchmarkWaits() {
  const file = writeReviews('long', 7300);
  const runs = [];
  for (let run = 0; run < 3; run++)
    runs.push(await withPage((page) => measureFirstVisit(page, file)));
  const getMedian = (name) => median(runs.map((times) => times[name]));

  const rows = readPaperSizedRows();
  const { alpha, beta } = parseSettings();
  const tokens = importTokens((await createDataset(rows)).corpus.terms);
  const mallet =
    importTexts(rows.map(({ text }) => text)).seconds +
    (await trainLda(tokens, { topics: 10, alpha, beta, sweeps: DEFAULT_SWEEP_COUNT })).seconds;

  const seconds = (name) => `${(getMedian(name) / 1000).toFixed(2)} s`;
  const figures = {
    'From the drop to the first topics': seconds('forming'),
    'From the drop to the finished topics': seconds('finished'),
    '… as a share of the time MALLET takes to import and fit': (
      getMedian('finished') /
      1000 /
      mallet
    ).toFixed(2),
    'From the drop to the trained forecast': seconds('forecast'),
    'Longest main-thread task during the fit': `${Math.round(getMedian('longestTask')) || 'under 50'} ms`,
    'From a keystroke to its score': `${getMedian('keystroke').toFixed(1)} ms`,
    'Memory after 10 and after 50 fits of the sample': await withPage(measureRepeatedFits),
  };
  printTable(
    'Waits, median of three first visits',
    Object.entries(figures).map(([What, Measured]) => ({ What, Measured })),
  );
}

async function measureFirstVisit(page, file) {
  await page.evaluate(watchFit);
  await page.getByLabel('Reviews file').setInputFiles(file);
  await waitForTopics(page);
  await waitForForecast(page);
  const times = await page.evaluate(() => window.times());

  await getButton(page, 'Predict').click();
  const box = page.getByRole('textbox').and(page.locator('textarea'));
  await box.fill(TYPED);
  await page.waitForTimeout(1000);
  return { ...times, keystroke: median(await box.evaluate(timeKeystrokes, TYPED)) };
}

/** Runs in the page: notes when each thing is first shown. */
function watchFit() {
  const times = {};
  const tasks = [];
  document.addEventListener('change', () => (times.drop ??= performance.now()), true);
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  new MutationObserver(() => {
    const recordFirst = (name, isShown) =>
      isShown && (times[name] ??= performance.now() - times.drop);
    recordFirst('started', document.querySelector('.model-menu'));
    recordFirst('forming', document.querySelector('[aria-label="Work in progress"]'));
    recordFirst('finished', document.querySelector('table[aria-label="Topics"]'));
    recordFirst('forecast', times.finished && !document.querySelector('[data-is-training]'));
  }).observe(document.body, { subtree: true, childList: true });
  window.times = () => {
    const during = ({ startTime }) =>
      startTime >= times.drop + times.started && startTime < times.drop + times.finished;
    return { ...times, longestTask: Math.max(0, ...tasks.filter(during).map((t) => t.duration)) };
  };
}

/** Runs in the page: adds a word at a time, and waits until the page has scored it. */
async function timeKeystrokes(box, text) {
  const times = [];
  for (const word of text.split(' ')) {
    const changed = new Promise((resolve) => {
      const isScored = () => document.querySelector('.pushed-text').textContent === box.value;
      const changes = { subtree: true, childList: true, characterData: true };
      new MutationObserver(() => isScored() && resolve()).observe(document.body, changes);
      setTimeout(resolve, 1000);
    });
    const start = performance.now();
    box.value += ` ${word}`;
    box.dispatchEvent(new Event('input', { bubbles: true }));
    await changed;
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return times;
}

async function measureRepeatedFits(page, readMemory) {
  await getButton(page, 'Try the sample').click();
  const residentSizes = [];
  for (let count = 1; count <= 50; count++) {
    await runFit(page, { sweeps: 100 });
    await waitForForecast(page);
    await page.requestGC();
    await page.workers()[0].evaluate(requestGarbageCollection);
    residentSizes.push(readMemory());
  }
  // Freed pages go back when the browser chooses, so each figure is the minimum of five.
  return [10, 50]
    .map((end) => `${Math.round(Math.min(...residentSizes.slice(end - 5, end)))} MB`)
    .join(', ');
}
