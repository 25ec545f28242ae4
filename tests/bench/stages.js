// Every stage of an analysis, with its peak memory, through the page and the command line.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickMenuItem } from '../browser/persistence.js';
import {
  waitForElement,
  getButton,
  runFit,
  waitForTopics,
  waitForForecast,
  waitForRemoval,
  withPage,
} from './browser.js';
import { timeCommand } from './command.js';
import { writeReviews } from './inputs.js';
import { TEMP_DIRECTORY } from './temp-directory.js';
import { printTable } from './table.js';
import { timeUntilIdle } from './views.js';

/** Narrow a run with, for example, KINDS=long SIZES=500 SKIP='ISN|Choose|^tsam'. */
const KINDS = process.env.KINDS?.split(',') ?? ['long', 'short', 'japanese'];
const SIZES = process.env.SIZES?.split(',').map(Number);
const SKIP = new RegExp(process.env.SKIP ?? '^$');

const SAVED = join(TEMP_DIRECTORY, 'saved.tsam');

const CHECKS = { Evaluate: 'Test the forecast', 'Choose K': 'Choose the number' };

export async function benchmarkStages(sizes) {
  for (const kind of KINDS) await measureSizes(kind, SIZES ?? sizes, SKIP);
}

export const benchmarkMillion = () =>
  measureSizes('short', [100_000, 1_000_000], /^(?!Read|Split|Fit TSAM)/);

async function measureSizes(kind, sizes, skip) {
  const rows = new Map();
  for (const size of sizes) {
    const record = (stage, { seconds, megabytes }) => {
      const readMemory = megabytes ? `, ${Math.round(megabytes).toLocaleString('en')} MB` : '';
      const cell = `${seconds.toFixed(seconds < 10 ? 2 : 0)} s${readMemory}`;
      console.error(`${kind}, ${size}: ${stage} ${cell}`);
      rows.set(stage, {
        Stage: stage,
        ...rows.get(stage),
        [`${size.toLocaleString('en')} reviews`]: cell,
      });
    };
    const file = writeReviews(kind, size);
    await withPage((page, readMemory) =>
      measurePage(page, file, createTimer(readMemory, record, skip)),
    );
    if (!skip.test('Save')) {
      await withPage((page, readMemory) =>
        createTimer(readMemory, record, skip)('Reopen', () => reopenProject(page)),
      );
    }
    measureCommands(file, record, skip);
  }
  printTable(`Stages, ${kind} reviews`, [...rows.values()]);
}

/** An action that returns a number has timed itself, in milliseconds. */
const createTimer = (readMemory, record, skip) => async (stage, action) => {
  if (skip.test(stage)) return;
  let megabytes = readMemory();
  const memoryTimer = setInterval(() => (megabytes = Math.max(megabytes, readMemory())), 50);
  const start = performance.now();
  const selfReported = await action().finally(() => clearInterval(memoryTimer));
  const milliseconds = typeof selfReported === 'number' ? selfReported : performance.now() - start;
  record(stage, { seconds: milliseconds / 1000, megabytes });
};

const chooseFile = (page, path) => page.getByLabel('Reviews file').setInputFiles(path);

async function reopenProject(page) {
  await chooseFile(page, SAVED);
  await waitForElement(page, '.workspace');
}

async function measurePage(page, file, time) {
  const tabs = page.getByRole('navigation', { name: 'Views' }).getByRole('button');
  const download = (menu, item, path) => async () => {
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      clickMenuItem(page, menu, item),
    ]);
    await (path ? saved.saveAs(path) : saved.path());
  };

  await time('Read', async () => {
    await chooseFile(page, file);
    await page.waitForFunction(() => {
      const step = document.querySelector('.load-progress')?.textContent;
      return /^(Splitting|Loading)/.test(step) || document.querySelector('.workspace');
    });
  });
  await time('Split into words', () => waitForElement(page, '.workspace'));
  await time('Fit TSAM', () => waitForTopics(page));
  await time('Forecast', () => waitForForecast(page));
  for (const name of await tabs.allTextContents()) {
    await time(`View: ${name}`, () => timeUntilIdle(tabs.filter({ hasText: name })));
  }

  await time('Save', download('Save', 'Project', SAVED));
  await time('Save the model alone', download('Save', 'Model alone'));
  await time('Export CSV', download('Export', 'Your rows as CSV'));
  await time('Export xlsx', download('Export', 'Your rows for Excel'));
  await time('Export the report', download('Export', 'Report'));

  for (const [stage, label] of Object.entries(CHECKS)) {
    await time(stage, async () => {
      await tabs.filter({ hasText: 'Model' }).click();
      await getButton(page, label).click();
      await waitForElement(page, '.starter progress');
      await waitForRemoval(page, '.starter progress');
    });
  }
  for (const model of ['LDA', 'SAM', 'ISN']) {
    await time(`Fit ${model}`, async () => {
      await runFit(page, { model: model.toLowerCase() });
      await tabs.filter({ hasText: 'Predict' }).click();
      await page.evaluate(() => document.querySelector('.training-status button')?.click());
      await tabs.filter({ hasText: 'Topics' }).click();
    });
  }
}

function measureCommands(file, record, skip) {
  const out = join(TEMP_DIRECTORY, 'fit');
  const project = join(out, 'project.tsam');
  const commands = {
    'tsam inspect': ['inspect', file],
    'tsam fit': ['fit', file, '--out', out],
    'tsam predict': ['predict', project, file],
    'tsam fit, from the project, with xlsx': ['fit', project, '--out', `${out}-again`, '--xlsx'],
    'tsam evaluate': ['evaluate', file],
    'tsam choose-k': ['choose-k', file],
    'tsam fit, LDA': ['fit', file, '--out', `${out}-lda`, '--model', 'lda'],
    'tsam fit, SAM': ['fit', file, '--out', `${out}-sam`, '--model', 'sam'],
    'tsam fit, ISN': ['fit', file, '--out', `${out}-isn`, '--model', 'isn'],
  };
  for (const [stage, args] of Object.entries(commands)) {
    if (skip.test(stage)) continue;
    record(stage, timeCommand(args));
    if (stage !== 'tsam fit') continue;
    const { seconds } = JSON.parse(readFileSync(join(out, 'summary.json'), 'utf8'));
    record('… of which sampling', { seconds: seconds.sampling });
    record('… of which the forecast', { seconds: seconds.forecast });
  }
}
