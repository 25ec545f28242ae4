// The default forecast against ridge regression, on the split that baselines.json was scored on.
import { readFileSync } from 'node:fs';
import { runToCompletion, fitModel } from '../../web/src/engine/fit.js';
import { ensureForecast } from '../../web/src/engine/forecast-training.js';
import { encodeReviews, toRatingForecast, predictRatings } from '../../web/src/engine/predict.js';
import { parseSettings } from '../../web/src/shared/settings.js';
import { applyForecaster } from '../../web/src/engine/forecaster.js';
import { scoreToRating } from '../../web/src/shared/scale.js';
import { getRealDataPath } from '../real-data.js';
import { createDataset, readPaperSizedRows, readRows } from './inputs.js';
import { mean, printTable } from './table.js';

const computeGeometricMean = (values) => Math.exp(mean(values.map(Math.log)));
const computeMse = ({ means }, truth) => mean(truth.map((y, i) => (y - means[i]) ** 2));
const computeCoverage = ({ lowerBounds, upperBounds }, truth) =>
  mean(truth.map((y, i) => y >= lowerBounds[i] && y <= upperBounds[i]));

async function scoreDataset(name, { text, target, others, ridge_text_mse, ridge_others_mse }) {
  const columns = [target, ...others];
  const rows = readRows(`${name}.csv`);
  const selectRows = (isHeldOut) =>
    rows.filter((row, index) => (index % 5 === 0) === isHeldOut && row[text] && row[target]);
  const dataset = await createDataset(selectRows(false), { text: [text], ratings: columns });
  const { predictor, outOfFold } = await ensureForecast(
    runToCompletion(fitModel(dataset, parseSettings())),
  );
  const scales = predictor.layout.ratings;

  const heldOut = selectRows(true);
  const getScores = (row) =>
    scales.map(({ column, min, step }) => (row[column] ? (row[column] - min) / step : -1));
  const reviews = await encodeReviews(predictor, {
    texts: heldOut.map((row) => row[text]),
    scores: Int16Array.from(heldOut.flatMap(getScores)),
  });
  const { topicProportions } = predictRatings(predictor, reviews, 'model');
  const forecasts = applyForecaster(
    predictor.forecaster,
    reviews.corpus,
    reviews.tokens.tokenStrings,
    topicProportions,
  );
  const [fromText, withOthers, inFile] = [
    forecasts.fromText,
    forecasts.withOthers,
    outOfFold.fromText,
  ].map(([distributions]) => toRatingForecast(scales[0], distributions));
  const truth = heldOut.map((row) => Number(row[target]));
  const observed = Array.from(dataset.reviews.texts, (_, review) =>
    scoreToRating(scales[0], dataset.reviews.scores[review * scales.length]),
  );
  return {
    'From text': computeMse(fromText, truth) / ridge_text_mse,
    'With other ratings': computeMse(withOthers, truth) / ridge_others_mse,
    'Out of fold, from text': computeMse(inFile, observed) / ridge_text_mse,
    'In range, from text': computeCoverage(fromText, truth),
    'In range, with others': others.length > 0 ? computeCoverage(withOthers, truth) : NaN,
  };
}

export async function benchmarkForecast() {
  const baselines = JSON.parse(readFileSync(getRealDataPath('baselines.json'), 'utf8'));
  const sets = new Map();
  for (const [name, baseline] of Object.entries(baselines))
    sets.set(name, await scoreDataset(name, baseline));
  const results = [...sets.values()];
  const averageColumn = (heading) =>
    computeGeometricMean(results.map((row) => row[heading]).filter(Number.isFinite));
  sets.set(
    'Geometric mean',
    Object.fromEntries(Object.keys(results[0]).map((heading) => [heading, averageColumn(heading)])),
  );
  printTable(
    "Squared error as a share of ridge's, and the share of ratings in the 80% range",
    [...sets].map(([name, row]) => ({
      Set: name,
      ...Object.fromEntries(
        Object.entries(row).map(([heading, value]) => [heading, value ? value.toFixed(3) : '']),
      ),
    })),
  );

  const { seconds } = await ensureForecast(
    runToCompletion(fitModel(await createDataset(readPaperSizedRows()), parseSettings())),
  );
  printTable('Seconds for 7,300 hotel reviews with six ratings', [
    { Topics: seconds.sampling.toFixed(1), Forecast: seconds.forecast.toFixed(1) },
  ]);
}
