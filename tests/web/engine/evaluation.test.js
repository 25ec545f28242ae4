import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { core, loadCore } from '../../../web/src/engine/core.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { evaluateForecasts } from '../../../web/src/engine/evaluation/evaluate.js';
import { checkStability } from '../../../web/src/engine/evaluation/stability.js';
import { splitDataset } from '../../../web/src/engine/evaluation/split.js';
import { EVALUATION_TASKS } from '../../../web/src/engine/evaluation/tasks.js';
import { searchTopicCounts } from '../../../web/src/engine/evaluation/topic-count-search.js';
import { fitModel, runToCompletion } from '../../../web/src/engine/fit.js';
import { MODEL_ADAPTERS } from '../../../web/src/engine/models/index.js';
import { createBlob } from '../../../web/src/platform/streams.js';
import { readProject, writeProject } from '../../../web/src/project/project.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { parseTopicCounts } from '../../../web/src/shared/topic-count-range.js';
import {
  describeMetricReport,
  describeRecommendation,
} from '../../../web/src/shared/wording/evaluation.js';
import { createApi } from '../../../web/src/worker/api.js';
import { Session } from '../../../web/src/worker/session.js';
import { generatePlantedRows, toCsv } from '../../planted-reviews.js';

const SUITE_OPTIONS = { timeout: 60_000 };
const MODELS = Object.keys(MODEL_ADAPTERS);

async function loadDataset(rows, overrides = {}) {
  const settings = parseSettings({ topics: 4, sweeps: 120, language: 'en', ...overrides });
  const source = { name: 'planted.csv', bytes: new TextEncoder().encode(toCsv(rows)) };
  return [await prepareDataset({ source, importOptions: {}, settings }), settings];
}

const RANDOM_HOLD_OUT = { holdOut: 'random' };

beforeAll(loadCore);

describe.each(MODELS)('with %s', SUITE_OPTIONS, (model) => {
  /** Trains on the training set, and returns the forecasts of the first held-out review. */
  async function forecastFirstHeldOut(rows) {
    const [dataset, settings] = await loadDataset(rows, { model, sweeps: 20 });
    const { forecastHeldOut } = EVALUATION_TASKS;
    const partition = await splitDataset(dataset, settings, {
      holdOut: 'random',
      maxTrainingCount: 1000,
    });
    const tokenStrings = Array.from(
      partition.originalTokenIds,
      (id) => dataset.tokens.tokenStrings[id],
    );
    const { model: modelForecasts, best } = forecastHeldOut(
      { ...partition, settings, tokenStrings },
      () => {},
    );
    const firstRows = [
      modelForecasts.fromText,
      modelForecasts.withOthers,
      best.fromText,
      best.withOthers,
    ].map(([{ columnCount, values }]) => values.slice(0, columnCount));
    return { heldOut: partition.split.heldOut, firstRows };
  }

  test('a forecast depends on no other held-out review, nor on its own rating', async () => {
    const rows = generatePlantedRows(150);
    const before = await forecastFirstHeldOut(rows);
    const [first, ...others] = before.heldOut;
    rows[first].overall = (rows[first].overall % 5) + 1;
    for (const review of others) {
      const text = `Zebra quokka ${rows[review].text.split(' ').reverse().join(' ')} zebra`;
      rows[review] = { ...rows[review], text, overall: 3, service: 1 };
    }
    expect(await forecastFirstHeldOut(rows)).toEqual(before);
  });

  test('planted ratings are forecast better than by a constant', async () => {
    const evaluation = await evaluateForecasts(
      ...(await loadDataset(generatePlantedRows(300), { model })),
      RANDOM_HOLD_OUT,
    );
    expect(evaluation).toMatchObject({ trainingCount: 240, unusedCount: 0 });
    expect(JSON.parse(JSON.stringify(evaluation))).toEqual(evaluation);
    const [overall] = evaluation.ratings;
    expect(overall.reports.map(({ mode }) => mode)).toEqual(['fromText', 'withOthers']);
    expect(overall.reports[0].methods.best.skill.low).toBeGreaterThan(0.4);
    expect(overall.reports[1].methods.model.skill.low).toBeGreaterThan(0.2);
    expect(describeMetricReport(overall, overall.reports[0])).toMatch(/\d+% less squared error/);
  });

  test('more than one topic is recommended for planted ones', async () => {
    const search = await searchTopicCounts(
      ...(await loadDataset(generatePlantedRows(300), { model })),
      {
        topicCounts: [1, 4],
      },
    );
    expect(search.recommendation.topicCount).toBe(4);
    expect(search.trials[1].harmonicMean).toBeGreaterThan(search.trials[0].harmonicMean);
  });
});

describe('hold-out evaluation', SUITE_OPTIONS, () => {
  test('near-duplicates do not leak across the split', async () => {
    const rows = generatePlantedRows(200, { isNoise: true });
    const reposted = rows.map((row) => ({ ...row, text: `Again: ${row.text.toUpperCase()}` }));
    const { heldOutReviews, ratings } = await evaluateForecasts(
      ...(await loadDataset([...rows, ...reposted])),
      RANDOM_HOLD_OUT,
    );
    expect(heldOutReviews.slice(40)).toEqual(
      heldOutReviews.slice(0, 40).map((review) => review + 200),
    );
    expect(describeMetricReport(ratings[0], ratings[0].reports[0])).toMatch(
      /does not (clearly )?beat/,
    );
  });

  test('the newest reviews can be held out', async () => {
    const { heldOutReviews } = await evaluateForecasts(
      ...(await loadDataset(generatePlantedRows(100))),
      {
        holdOut: 'newest',
      },
    );
    expect(heldOutReviews).toEqual(Array.from({ length: 20 }, (_, i) => 80 + i));
  });

  test('errors are on the user’s scale', async () => {
    const rows = generatePlantedRows(100);
    const [dataset, settings] = await loadDataset(rows);
    const ratings = dataset.layout.ratings.map((scale) => ({
      ...scale,
      min: 20,
      max: 100,
      step: 20,
    }));
    const scaled = { ...dataset, layout: { ...dataset.layout, ratings } };
    const {
      heldOutReviews,
      ratings: [overall],
    } = await evaluateForecasts(scaled, settings, RANDOM_HOLD_OUT);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const trainingMean = mean(
      rows.filter((_, i) => !heldOutReviews.includes(i)).map((row) => 20 * row.overall),
    );
    const expected = mean(heldOutReviews.map((i) => (20 * rows[i].overall - trainingMean) ** 2));
    expect(overall.reports[0].methods.constant.mse.value).toBeCloseTo(expected, 2);
  });

  test.each([
    ['12 reviews', generatePlantedRows(12), 'random', /at least 50 rated reviews/],
    [
      'no ratings',
      generatePlantedRows(60).map(({ text }) => ({ text })),
      'random',
      /no rating column/,
    ],
    [
      'no dates',
      generatePlantedRows(60).map(({ text, overall }) => ({ text, overall })),
      'newest',
      /no date column/,
    ],
  ])('a file with %s is rejected with the reason', async (_, rows, holdOut, reason) => {
    await expect(evaluateForecasts(...(await loadDataset(rows)), { holdOut })).rejects.toThrow(
      reason,
    );
  });
});

describe('topic count search', SUITE_OPTIONS, () => {
  test('recovers the planted count without ratings', async () => {
    const rows = generatePlantedRows(300).map(({ text }) => ({ text }));
    const trialCounts = [];
    const onUpdate = ({ trials }) => trialCounts.push(trials.length);
    const search = await searchTopicCounts(...(await loadDataset(rows, { unit: 'review' })), {
      topicCounts: [1, 2, 3, 4, 6, 12],
      onUpdate,
    });
    expect(search.recommendation.topicCount).toBe(4);
    expect(describeRecommendation(search)).toMatch(/fewest/);
    expect([...new Set(trialCounts)]).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  test('parses lists and ranges, and rejects invalid ones', () => {
    expect(parseTopicCounts(' 20; 5 ,8 - 10', 0)).toEqual([1, 5, 8, 9, 10, 20]);
    expect(parseTopicCounts('２ to 3、7', 0)).toEqual([1, 2, 3, 7]);
    expect(parseTopicCounts('', 120)).toEqual([1, 2, 3, 5, 8, 10]);
    for (const invalidText of ['0', '301', '9-4', '2.5', 'ten', '-3', '1', '2-200']) {
      expect(() => parseTopicCounts(invalidText, 0), invalidText).toThrow(/topics/);
    }
  });
});

describe('stability across seeds', SUITE_OPTIONS, () => {
  test('planted topics are reproduced, and surplus topics are not', async () => {
    const [dataset, settings] = await loadDataset(generatePlantedRows(300));
    const countRecoveries = async (topics) => {
      const stability = await checkStability(
        runToCompletion(fitModel(dataset, { ...settings, topics })),
      );
      return stability.topics.map(({ recoveredCount }) => recoveredCount);
    };
    expect(Math.min(...(await countRecoveries(4)))).toBeGreaterThanOrEqual(3);
    expect(Math.min(...(await countRecoveries(9)))).toBeLessThan(2);
  });
});

describe('in a session', SUITE_OPTIONS, () => {
  async function createFittedSession() {
    const status = {};
    const session = new Session((changes) => Object.assign(status, changes));
    const [dataset, settings] = await loadDataset(generatePlantedRows(100));
    session.commit({ dataset, analysis: runToCompletion(fitModel(dataset, settings)) }, null);
    return { status, session, settings, engine: createApi(session) };
  }

  test('results survive a topic edit and saving, but not a new fit', async () => {
    const { status, session, settings, engine } = await createFittedSession();
    await Promise.all([engine.evaluateForecasts('random'), engine.editTopic(0, { name: 'Mine' })]);
    await engine.checkStability();
    expect(status.analysis.topics[0].name).toBe('Mine');
    const { evaluation, stability } = status.analysis;
    expect([evaluation.heldOutReviews.length, stability.topics.length]).toEqual([20, 4]);

    const saved = await createBlob(writeProject(await session.waitForForecast()));
    expect(await readProject(saved, { name: 'saved.tsam' })).toMatchObject({
      evaluation,
      stability,
    });

    await Promise.all([
      engine.evaluateForecasts('random'),
      engine.fitModel({ ...settings, seed: 2, sweeps: 2 }),
    ]);
    expect(status.analysis.evaluation).toBeUndefined();
  });

  test('a cancelled check leaves no progress or result', async () => {
    const { status, engine } = await createFittedSession();
    await Promise.all([engine.evaluateForecasts('random'), engine.cancelCheck()]);
    expect(status.checkProgress).toBeNull();
    expect(status.analysis.evaluation).toBeUndefined();
  });
});

test('the AUC is the fraction of concordant pairs', async () => {
  const review = fc.record({ probability: fc.nat(4), score: fc.integer({ min: -1, max: 1 }) });
  const checkAuc = (reviews) => {
    const values = Float32Array.from(
      reviews.flatMap(({ probability }) => [1 - probability / 4, probability / 4]),
    );
    const predictions = core.derivePredictions({
      rowCount: reviews.length,
      columnCount: 2,
      values,
    });
    const { auc } = core.computeMetrics(predictions, {
      maxScore: 1,
      scores: Int16Array.from(reviews, ({ score }) => score),
    });
    const [negatives, positives] = [0, 1].map((expectedScore) =>
      reviews.filter(({ score }) => score === expectedScore),
    );
    const wins = positives.flatMap((positive) =>
      negatives.map((negative) => (1 + Math.sign(positive.probability - negative.probability)) / 2),
    );
    expect(auc).toBe(wins.reduce((sum, win) => sum + win, 0) / wins.length);
  };
  await fc.assert(fc.property(fc.array(review, { maxLength: 30 }), checkAuc), { seed: 1 });
});
