// The ISN paper's Table 3 on our Amazon sets, and what each preset makes of the same reviews.
import { core, getRow } from '../../web/src/engine/core.js';
import { runToCompletion, fitModel, runSampler } from '../../web/src/engine/fit.js';
import { trainOnShard } from '../../web/src/engine/forecaster.js';
import { getNgramIndex } from '../../web/src/engine/phrases/ngrams.js';
import { encodeReviews, predictRatings } from '../../web/src/engine/predict.js';
import { parseSettings } from '../../web/src/shared/settings.js';
import { createDataset, readRows } from './inputs.js';
import { mean, printTable } from './table.js';

/** With the paper's numbers of topics. */
const SETS = { dvd: 24, books: 30, music: 30 };
const MAX_SCORE = 4;
const IMPORT_OPTIONS = { text: ['text'], ratings: ['stars'] };
const FUNCTION_WORDS =
  'the and of a to is it in that this i for with was as on but you are have'.split(' ');
const PHRASES = ['highly recommend', 'not worth', 'waste of time'];

const isHeldOut = (_, row) => row % 5 === 0;
const readAmazonRows = (name) => readRows(`amazon_${name}.csv`);

/** The paper's forecasts, for which the held-out reviews join the chain with no rating. */
async function predictAsInPaper(rows, settings) {
  const hidden = rows.map((row, index) => (isHeldOut(row, index) ? { ...row, stars: '' } : row));
  const { corpus } = await createDataset(hidden, IMPORT_OPTIONS);
  const predictFromCurves = (isnPreset) => {
    const { fittedModel, reviewTopics } = runToCompletion(
      runSampler(corpus, { ...settings, isnPreset }),
    );
    return core
      .predictFromCurves(fittedModel.phraseModel.curves, reviewTopics, MAX_SCORE)
      .filter(isHeldOut);
  };
  return {
    'Naive Bayes': core.predictNaiveBayes(corpus, 0).filter(isHeldOut),
    'Topical n-grams': predictFromCurves('tng'),
    sTOT: predictFromCurves('stot'),
    'ISN as in the paper': predictFromCurves('paper'),
    "Standard ISN, the paper's forecast": predictFromCurves('standard'),
  };
}

/** The product's forecasts, from a fit that never saw the held-out reviews. */
async function predictAsInProduct(rows, settings) {
  const training = rows.filter((row, index) => !isHeldOut(row, index));
  const dataset = await createDataset(training, IMPORT_OPTIONS);
  const texts = rows.filter(isHeldOut).map(({ text }) => text);
  const scores = new Int16Array(texts.length).fill(-1);
  const predictMedians = async (predictor, method) =>
    predictRatings(
      predictor,
      await encodeReviews(predictor, { texts, scores }),
      method,
    ).forecasts[0].medians.map((stars) => stars - 1);

  const { predictor } = runToCompletion(fitModel(dataset, settings));
  const phraseless = runToCompletion(
    fitModel(dataset, { ...settings, isnPreset: 'stot', sweeps: 1 }),
  );
  const { corpus, tokens } = dataset;
  const { forecaster } = trainOnShard(
    { model: 'isn', fittedModel: predictor.fittedModel, corpus, tokenStrings: tokens.tokenStrings },
    () => {},
  );
  return {
    'Standard ISN': await predictMedians(predictor, 'model'),
    'Its forecast with no phrases': await predictMedians(phraseless.predictor, 'model'),
    'The best forecast on its topics': await predictMedians({ ...predictor, forecaster }, 'best'),
  };
}

/** Stars for a paired t-test. With some 780 pairs, the normal distribution's limits serve. */
function formatSignificance(errors, others) {
  const differences = errors.map((error, index) => error - others[index]);
  const meanDifference = mean(differences);
  const variance = mean(differences.map((difference) => (difference - meanDifference) ** 2));
  const t = Math.abs(meanDifference) / Math.sqrt(variance / (differences.length - 1));
  return ['', '\\*', '\\*\\*'][(t > 1.96) + (t > 2.58)];
}

export async function benchmarkIsnTable() {
  const table = {};
  const ratios = { Forecast: 'Standard ISN ÷ naive Bayes' };
  for (const [name, topics] of Object.entries(SETS)) {
    const rows = readAmazonRows(name);
    const truth = rows.filter(isHeldOut).map(({ stars }) => stars - 1);
    const settings = parseSettings({ model: 'isn', topics });
    const predictions = {
      ...(await predictAsInPaper(rows, settings)),
      ...(await predictAsInProduct(rows, settings)),
    };
    const computeErrors = (forecast) =>
      truth.map((score, review) => Math.abs(predictions[forecast][review] - score) / MAX_SCORE);
    const ours = computeErrors('Standard ISN');
    for (const forecast of Object.keys(predictions)) {
      const errors = computeErrors(forecast);
      table[forecast] ??= { Forecast: forecast };
      table[forecast][name] = mean(errors).toFixed(3) + formatSignificance(errors, ours);
    }
    ratios[name] = (mean(ours) / mean(computeErrors('Naive Bayes'))).toFixed(2);
  }
  printTable('Mean absolute error on 0..1; stars compare with Standard ISN', [
    ...Object.values(table),
    ratios,
  ]);
}

export async function benchmarkIsnRoutes() {
  const rows = [];
  for (const name of Object.keys(SETS)) {
    const dataset = await createDataset(readAmazonRows(name));
    for (const isnPreset of ['standard', 'paper']) {
      const analysis = runToCompletion(
        fitModel(dataset, parseSettings({ model: 'isn', isnPreset })),
      );
      const { wordRouteCounts } = analysis.predictor.fittedModel.phraseModel;
      const uses = FUNCTION_WORDS.map((word) =>
        getRow(wordRouteCounts, dataset.tokens.tokenStrings.indexOf(word)),
      );
      const share = mean(uses.map(([background]) => background)) / mean(uses.map(mean)) / 4;
      const { phrases } = getNgramIndex(analysis);
      const formatPhrase = (text) => {
        const phrase = phrases.find((each) => each.text === text);
        return phrase ? `${phrase.rating.toFixed(1)} (${phrase.reviewCount})` : 'not found';
      };
      rows.push({
        Reviews: name,
        Preset: isnPreset,
        'Function words in the background': `${(100 * share).toFixed(0)}%`,
        Phrases: phrases.length,
        ...Object.fromEntries(PHRASES.map((text) => [text, formatPhrase(text)])),
      });
    }
  }
  printTable('Routes, and phrases with their stars (reviews)', rows);
}

export async function benchmarkIsnRunLength() {
  const rows = [];
  for (const name of Object.keys(SETS)) {
    const reviews = readAmazonRows(name);
    const heldOut = reviews.filter(isHeldOut);
    const dataset = await createDataset(
      reviews.filter((row, index) => !isHeldOut(row, index)),
      IMPORT_OPTIONS,
    );
    const unrated = {
      texts: heldOut.map(({ text }) => text),
      scores: new Int16Array(heldOut.length).fill(-1),
    };
    for (const sweeps of [null, 1000]) {
      const analysis = runToCompletion(fitModel(dataset, parseSettings({ model: 'isn', sweeps })));
      const { predictor, run } = analysis;
      const [{ medians }] = predictRatings(
        predictor,
        await encodeReviews(predictor, unrated),
        'model',
      ).forecasts;
      rows.push({
        Reviews: name,
        Sweeps: run.sweepCount,
        'Log joint a token': (run.logJoints.at(-1) / dataset.tokens.surfaceTokens.length).toFixed(
          3,
        ),
        Phrases: getNgramIndex(analysis).phrases.length,
        'Held-out error, stars': mean(
          heldOut.map(({ stars }, d) => Math.abs(medians[d] - stars)),
        ).toFixed(3),
      });
    }
  }
  printTable('The default run against a long one', rows);
}
