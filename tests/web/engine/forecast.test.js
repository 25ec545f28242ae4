import * as fc from 'fast-check';
import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { getRow } from '../../../web/src/engine/core.js';
import { trainForecast } from '../../../web/src/engine/forecast-training.js';
import {
  predictRatings,
  predictTable,
  predictTrainingReviews,
} from '../../../web/src/engine/predict.js';
import { getDuplicateGroupIds } from '../../../web/src/engine/duplicates.js';
import { partitionIntoShards } from '../../../web/src/engine/shards.js';
import { readTable } from '../../../web/src/input/index.js';
import { runTask } from '../../../web/src/platform/worker-pool/pool.js';
import { generateSample } from '../../../web/src/sample/index.js';
import { UserError } from '../../../web/src/shared/errors.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { createApi } from '../../../web/src/worker/api.js';
import { Session } from '../../../web/src/worker/session.js';

const SETTINGS = parseSettings({ sweeps: 40 });
const sample = Papa.parse(new TextDecoder().decode(generateSample().bytes), { header: true }).data;
const rows = sample
  .slice(0, 600)
  .map(({ Review, Overall, Service }) => ({ Review, Overall, Service }));
const createFile = (records) => new File([Papa.unparse(records)], 'reviews.csv');
const POSITIVE_TEXT =
  'Wonderful stay. The staff were friendly and helpful, and the room was spotless.';

async function createFittedSession(records, settings = SETTINGS) {
  const status = {};
  const session = new Session((changes) => Object.assign(status, changes));
  const api = createApi(session);
  await api.openFile(createFile(records), settings);
  await api.fitModel(settings);
  return { session, api, status };
}

let trained;
beforeAll(async () => {
  trained = await createFittedSession([
    ...rows,
    { Review: POSITIVE_TEXT, Overall: 1, Service: '' },
  ]);
  await trained.session.waitForForecast();
}, 60_000);

test('training follows the fit, can be stopped, and preserves concurrent topic edits', async () => {
  const { session, api, status } = await createFittedSession(rows.slice(0, 60));
  expect(status.trainingStatus).toEqual({ fraction: 0 });
  expect(predictTrainingReviews(session.analysis).method).toBe('model');
  const rejection = expect(session.waitForForecast()).rejects.toThrow(/stopped/);
  await api.stopForecastTraining();
  await rejection;
  expect(status.trainingStatus).toEqual({ error: null });
  expect((await api.predictText('clean room', {})).bestPrediction).toBeNull();

  await api.startForecastTraining();
  await api.editTopic(0, { name: 'Mine' });
  expect(predictTrainingReviews(await session.waitForForecast()).method).toBe('best');
  expect(status.analysis.topics[0].name).toBe('Mine');
  expect(status.trainingStatus).toBeNull();
}, 30_000);

test('a new fit trains a new forecaster', async () => {
  const { session, api } = await createFittedSession(rows.slice(0, 60));
  await api.openFile(createFile(rows.slice(0, 90)), SETTINGS);
  await api.fitModel(SETTINGS);
  expect((await session.waitForForecast()).outOfFold.knownWordCounts).toHaveLength(90);
}, 30_000);

test('predictText and predictTable agree, and ignore the rating being predicted', async () => {
  const { predictor } = trained.session.analysis;
  const stars = fc.integer({ min: 1, max: 5 });
  const text = fc.oneof(
    fc.constantFrom(...sample.slice(700, 720).map((row) => row.Review)),
    fc.string(),
  );
  await fc.assert(
    fc.asyncProperty(text, stars, stars, async (words, Overall, Service) => {
      const Review = `Stay: ${words}.`;
      const bytes = Buffer.from(Papa.unparse([...rows.slice(0, 3), { Review, Overall, Service }]));
      const table = await readTable(bytes, { name: 'new.csv' });
      const textResult = await trained.api.predictText(Review, { Service: Service - 1 });
      for (const [method, expected] of [
        ['best', textResult.bestPrediction],
        ['model', textResult.modelPrediction],
      ]) {
        const { forecasts } = await predictTable(predictor, table, method);
        expect(forecasts[0].means[3]).toBeCloseTo(expected.forecasts[0].means[0], 4);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a forecast is explained by passages, and by phrases with their negation', async () => {
  const text = 'The breakfast was delicious, but the staff were not very friendly.';
  const { phrases, passages } = (await trained.api.predictText(text, {})).explanation;
  const getText = ({ start, end }) => text.slice(start, end);
  const signs = phrases.map((phrase) => [getText(phrase), Math.sign(phrase.contributions[0])]);
  expect(Object.fromEntries(signs)).toMatchObject({ delicious: 1, 'not very friendly': -1 });
  expect(passages.map(getText)).toEqual([
    'The breakfast was delicious',
    'but the staff were not very friendly.',
  ]);
  expect(passages[0].means[0]).toBeGreaterThan(passages[1].means[0]);
});

test('missing ratings are predicted, and a rating that contradicts its text is listed', async () => {
  const { session, api } = trained;
  expect(predictTrainingReviews(session.analysis).forecasts[1].means.every(Number.isFinite)).toBe(
    true,
  );
  const { quotes } = await api.findDisagreements(0);
  expect(quotes[0]).toMatchObject({ text: POSITIVE_TEXT, observedRating: 1 });
});

test('scoreFile counts rows with no known word and rows seen in training', async () => {
  const texts = [rows[0].Review, 'qwxz zzqy', 'The room was dirty.'];
  await trained.api.openFileToScore(createFile(texts.map((Review, id) => ({ id, Review }))));
  const { scores: result } = await trained.api.scoreFile();
  expect(result).toMatchObject({ rowCount: 3, noKnownWordCount: 1, trainingOverlapCount: 1 });
  const { data } = Papa.parse((await result.csv.text()).trim(), { header: true });
  const rated = trained.session.analysis.dataset.reviews.scores.filter(
    (score, i) => i % 2 === 0 && score >= 0,
  );
  const mean = 1 + rated.reduce((sum, score) => sum + score, 0) / rated.length;
  expect(Number(data[1].predicted_Overall)).toBeCloseTo(mean, 1);
});

test('a large corpus trains on one shard, and the others are forecast as new reviews', async () => {
  const unrated = rows.slice(0, 100).map(({ Review }) => ({ Review: `${Review} Again.` }));
  const { session, api } = await createFittedSession([...rows, ...rows.slice(0, 200), ...unrated]);
  await api.stopForecastTraining();
  const { predictor, dataset } = session.analysis;
  const shardTokenCount = dataset.corpus.surfaceTokens.wordIds.length / 3;
  const [trainingShard, ...otherShards] = partitionIntoShards(
    dataset.corpus,
    getDuplicateGroupIds(dataset),
    shardTokenCount,
  ).map((shard) => [...shard]);
  const rest = otherShards.flat();
  expect([...trainingShard, ...rest].sort((a, b) => a - b)).toEqual([...Array(900).keys()]);
  expect(trainingShard.filter((review) => review >= 800)).toEqual([]);
  const trainingTexts = new Set(trainingShard.map((review) => dataset.reviews.texts[review]));
  expect(rest.filter((review) => trainingTexts.has(dataset.reviews.texts[review]))).toEqual([]);

  const { forecaster, outOfFold } = await trainForecast(session.analysis, {
    shardTokenCount,
  });
  const newReviewDistributions = predictRatings({ ...predictor, forecaster }, dataset, 'best')
    .forecasts[0].distributions;
  const getRows = (matrix, reviews) => reviews.map((review) => getRow(matrix, review));
  expect(getRows(outOfFold.withOthers[0], rest)).toEqual(getRows(newReviewDistributions, rest));
  expect(getRows(outOfFold.withOthers[0], trainingShard)).not.toEqual(
    getRows(newReviewDistributions, trainingShard),
  );
}, 60_000);

test("the pool propagates a task's error, and an abort frees every worker", async () => {
  const { predictor, dataset } = trained.session.analysis;
  const input = {
    model: 'tsam',
    fittedModel: predictor.fittedModel,
    corpus: dataset.corpus,
    tokenStrings: [],
  };
  const controller = new AbortController();
  const queued = Array.from({ length: 9 }, () => runTask('trainOnShard', input, controller));
  controller.abort();
  for (const { reason } of await Promise.allSettled(queued)) expect(reason.name).toBe('AbortError');
  await expect(runTask('trainOnShard', input)).rejects.toThrow(UserError);
}, 30_000);
