import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createBrowser, readWorkspace } from './fake-browser.js';
import { createFile, FILES, followClassLink, runAndAnswer, startFit } from './review-files.js';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

let browser, page;
beforeEach(async () => {
  browser = await createBrowser(FILES);
  page = browser.getPage();
});
afterEach(async () => {
  vi.useRealTimers();
  await browser.getPage().engine.close();
});

async function openAndFit(file) {
  await page.actions.openFile(file);
  await page.waitUntilIdle();
  await startFit(page, 2);
  await page.waitUntilIdle();
}

async function loadPage(options) {
  await page.waitUntilIdle();
  page = await browser.loadPage(options);
}

async function saveAndReopen() {
  await page.files.downloadProject();
  const { name, content } = page.downloads.pop();
  await loadPage({ isNewTab: true });
  await page.actions.openFile(new File([content], name));
}

const getOpenName = () => page.signals.dataset.value?.name;
const listRecentNames = () => page.recent.recentWork.value.map(({ name }) => name);
const advanceClock = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);

describe('replacing the work', () => {
  test('Save and Export deliver the fit of the click, though another replaces it during training', async () => {
    await page.actions.openFile(createFile('hotel.csv'));
    await startFit(page, 2);
    expect(page.signals.trainingStatus.value).toHaveProperty('fraction');
    await Promise.all([
      page.files.downloadProject(),
      page.files.downloadExport('reviews.csv'),
      startFit(page, 4),
    ]);
    const getDownload = (name) => page.downloads.find((download) => download.name === name).content;
    const { analysis } = await readWorkspace(getDownload('hotel.tsam'), 'hotel.tsam');
    expect(analysis.topicEdits).toHaveLength(2);
    expect(analysis.predictor.forecaster).toBeTruthy();
    expect(await getDownload('hotel-reviews.csv').text()).toContain('topic_2,predicted_stars');
  });

  test('Undo brings back corrections and removed words after a wrong file', async () => {
    await openAndFit(createFile('airline.csv'));
    page.actions.changeSetting('remove', ['pilot']);
    await page.actions.changeImportOptions({ group: 'shift' });
    await page.actions.openFile(new File(['Region,Units\nNorth,1200\nSouth,3450'], 'sales.csv'));
    expect(getOpenName()).toBe('sales.csv');
    await page.actions.undo();
    expect(page.signals.dataset.value).toMatchObject({ name: 'airline.csv', group: 'shift' });
    expect(page.signals.settingsForm.value.remove).toEqual(['pilot']);
  });

  test('Fit, pressed while a file is read, uses that file’s settings', async () => {
    await openAndFit(createFile('airline.csv'));
    page.actions.changeSetting('language', 'de');
    page.actions.changeSetting('remove', ['lesson']);
    await Promise.all([page.actions.openFile(createFile('class.csv')), page.actions.startFit()]);
    await page.waitUntilIdle();
    expect(page.signals.fitResult.value).toMatchObject({
      dataset: { name: 'class.csv' },
      settings: { language: 'auto', remove: [] },
    });
  });

  test('an invalid setting does not stop a file from opening', async () => {
    page.actions.changeSetting('topics', '500');
    await page.actions.openFile(createFile('airline.csv'));
    expect(getOpenName()).toBe('airline.csv');
  });

  test('another header row has no results but its own', async () => {
    await openAndFit(createFile('airline.csv'));
    const { fitId } = page.signals.fitResult.value;
    await page.actions.changeImportOptions({ headerRow: 0 });
    expect(page.signals.fitResult.value?.fitId).not.toBe(fitId);
    await page.actions.undo();
    expect(page.signals.fitResult.value.fitId).toBe(fitId);
  });

  test('a local file that is named like a published one is not linked to it', async () => {
    await followClassLink(page);
    expect(page.signals.workspace.value.publishedUrl).toBe('class.csv');
    await page.actions.openFile(new File([FILES['airline.csv']], 'class.csv'));
    expect(page.signals.workspace.value.publishedUrl).toBeNull();
  });

  test('declining a link changes nothing', async () => {
    await openAndFit(createFile('airline.csv'));
    await page.signals.engine.editTopic(0, { name: 'Crew' });
    await page.waitUntilIdle();
    const { workspace } = page.engine.session;
    expect(await runAndAnswer(page, false, () => followClassLink(page))).toBe(true);
    expect(page.engine.session.workspace).toBe(workspace);
  });
});

describe('changing the work', () => {
  test('another group column needs no refit', async () => {
    await openAndFit(createFile('airline.csv'));
    const { fitId } = page.signals.fitResult.value;
    await page.actions.changeImportOptions({ group: 'shift' });
    expect(page.signals.fitResult.value).toMatchObject({ fitId, dataset: { group: 'shift' } });
    expect(page.signals.isStale.value).toBe(false);
  });

  test('another encoding keeps the corrections, under the columns’ new names', async () => {
    await page.actions.openFile(
      new File([FILES['airline.csv'].replace('shift', 'équipe')], 'a.csv'),
    );
    await page.actions.changeImportOptions({ group: 'équipe', author: 'site' });
    await page.actions.changeImportOptions({ encoding: 'Windows-1252' });
    expect(page.signals.dataset.value).toMatchObject({ group: 'Ã©quipe', author: 'site' });
  });

  test('running on keeps the finished checks', async () => {
    await openAndFit(createFile('airline.csv'));
    await page.signals.engine.checkStability();
    const { stability } = page.signals.fitResult.value;
    await page.actions.extendRun(4);
    expect(page.signals.fitResult.value).toMatchObject({ run: { sweepCount: 12 }, stability });
  });

  test('a reload and a saved project both bring back the checks, the source and the inputs', async () => {
    await openAndFit(
      new File(
        [
          FILES['hotel.csv'] +
            FILES['hotel.csv'].replace(/.*/, '').replaceAll('\n', '\nbig ').repeat(3),
        ],
        'hotel.csv',
      ),
    );
    const { engine } = page.signals;
    await engine.searchTopicCounts('2,3');
    await engine.openFileToScore(createFile('hotel.csv'));
    page.inputs.draftText.value = 'A soft pillow';
    page.inputs.knownScores.value = { stars: 3 };
    page.inputs.editedLessonCorpus.value = { language: 'en', reviews: [{ text: 'Tea', stars: 4 }] };
    const readState = async () => ({
      search: page.signals.topicCountSearch.value,
      overview: await page.signals.engine.getOverview(),
      scoredCsv: await (await page.signals.engine.scoreFile()).scores.csv.text(),
      inputs: page.inputs.workspaceInputs.value,
    });
    const expected = await readState();
    expect(expected).toMatchObject({
      search: { search: { trials: expect.any(Array) } },
      overview: { hasBytes: true },
    });
    await loadPage();
    expect(await readState()).toEqual(expected);
    await saveAndReopen();
    expect(await readState()).toEqual(expected);
  });

  test('a reload brings back edits in Learn with no file open', async () => {
    const corpus = { language: 'en', reviews: [{ text: 'Tea', stars: 4 }] };
    page.inputs.editedLessonCorpus.value = corpus;
    await loadPage();
    expect(page.inputs.editedLessonCorpus.value).toEqual(corpus);
  });
});

describe('recovery copies', () => {
  test('a link in a new tab leaves kept work intact', async () => {
    await openAndFit(createFile('airline.csv'));
    await page.signals.engine.editTopic(0, { name: 'Crew' });
    await page.autosave.setPersistent(true);
    await loadPage({ isNewTab: true, hasLink: true });
    await followClassLink(page);
    await page.waitUntilIdle();
    expect(listRecentNames()).toEqual(['class.csv', 'airline.csv']);
    await page.actions.openRecentWork(page.recent.recentWork.value[1]);
    expect(page.signals.fitResult.value.topics[0].name).toBe('Crew');
  });

  test('the list is short, and a new file never evicts kept work', async () => {
    for (let index = 1; index <= 12; index++) {
      await page.actions.openFile(new File([FILES['airline.csv']], `${index}`));
      await page.waitUntilIdle();
      if (index === 1) await page.autosave.setPersistent(true);
      if (index === 6) expect(page.signals.errorMessage.value).toMatch(/will not be kept/);
    }
    expect(listRecentNames().join()).toBe('12,11,10,9,8,5,4,3,2,1');
    await loadPage({ isNewTab: true });
    expect(listRecentNames().join()).toBe('5,4,3,2,1');
  });

  test.each([
    ['50 s', 50, {}, 'airline.csv'],
    ['70 s', 70, {}, undefined],
    ['a day in a discarded tab', 86_400, { wasDiscarded: true }, 'airline.csv'],
  ])(
    'with no pagehide, after %s the tab restores what the privacy page says',
    async (_, seconds, options, expectedName) => {
      await openAndFit(createFile('airline.csv'));
      advanceClock(3600);
      page.sendHeartbeat();
      advanceClock(seconds);
      await loadPage(options);
      expect(getOpenName()).toBe(expectedName);
      if (expectedName) return;
      expect({ ...page.sessionStorage, ...browser.localStorage }).toEqual({});
    },
  );

  test('after Forget in another tab, no action stores the work again, and leaving asks first', async () => {
    await openAndFit(createFile('airline.csv'));
    await page.autosave.setPersistent(true);
    await page.waitUntilIdle();
    expect(page.dispatchEvent('beforeunload')).toBe(false);
    for (const name of Object.keys(browser.localStorage)) browser.localStorage.removeItem(name);
    page.dispatchEvent('storage');
    expect(page.dispatchEvent('beforeunload')).toBe(true);

    await startFit(page, 3);
    page.sendHeartbeat();
    await page.waitUntilIdle();
    expect({ ...page.sessionStorage, ...browser.localStorage }).toEqual({});
    expect(page.dispatchEvent('beforeunload')).toBe(true);
  });
});
