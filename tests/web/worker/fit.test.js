import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { createApi } from '../../../web/src/worker/api.js';
import { Session } from '../../../web/src/worker/session.js';
import { generatePlantedRows, toCsv } from '../../planted-reviews.js';

const SETTINGS = parseSettings({ topics: 4, sweeps: 40, language: 'en' });
/** Many times the duration of an unpaused fit. */
const PAUSE_DURATION_MS = 300;

/** Opens reviews without ratings, so that no forecaster trains in the background. */
async function openSession() {
  const session = new Session(() => {});
  const api = createApi(session);
  const csv = toCsv(generatePlantedRows(100).map(({ text }) => ({ text })));
  await api.openFile(new File([csv], 'reviews.csv'), SETTINGS);
  return { session, api };
}

test('a paused fit waits, and its result equals that of an uninterrupted fit', async () => {
  const { session, api } = await openSession();
  const fit = api.fitModel(SETTINGS);
  await api.pauseFit();
  await sleep(PAUSE_DURATION_MS);
  expect(session.analysis).toBeNull();

  await api.resumeFit();
  expect(await fit).toBe(true);
  const { reviewTopics } = session.analysis;
  await api.fitModel(SETTINGS);
  expect(session.analysis.reviewTopics).toEqual(reviewTopics);
});

test('a paused fit can be cancelled', async () => {
  const { session, api } = await openSession();
  const fit = api.fitModel(SETTINGS);
  await api.pauseFit();
  await api.cancelFit();
  expect(await fit).toBe(false);
  expect(session.analysis).toBeNull();
});

test('extending a run keeps its burn-in and its topic names', async () => {
  const { session, api } = await openSession();
  await api.fitModel(SETTINGS);
  await api.editTopic(0, { name: 'Mine' });
  await api.extendRun(30);
  const { run, predictor, topicEdits } = session.analysis;
  expect(run).toMatchObject({ sweepCount: 70, burnIn: 20 });
  expect(predictor.settings).toEqual({ ...SETTINGS, sweeps: 70, burnIn: 20 });
  expect(topicEdits[0].name).toBe('Mine');
});
