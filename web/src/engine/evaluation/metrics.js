// Metrics of held-out forecasts, for each method and for the paper's baselines.
import { scoreToRating } from '../../shared/scale.js';
import { core } from '../core.js';

/** @import {ConfidenceInterval, Corpus, GroundTruth, Matrix, MethodPerformance, Predictions} from '#core' */
/** @import {Scale} from '../../input/types.js' */
/** @import {TrainTestSplit} from './tasks.js' */
/** @import {Accuracy, MetricReport, PredictionMode} from './types.js' */

/** @param {number} value */
export const finiteOrNull = (value) => (Number.isFinite(value) ? value : null);

/**
 * @param {Corpus} corpus
 * @param {number} rating
 * @returns {GroundTruth}
 */
export const getGroundTruth = ({ ratings: { maxScores, scores } }, rating) => ({
  maxScore: maxScores[rating],
  scores: scores.filter((_, cell) => cell % maxScores.length === rating),
});

/**
 * As in the paper, the ordered logit gives the ratings and the binary one the AUC.
 * @param {TrainTestSplit} split
 * @param {number} rating
 * @param {PredictionMode} mode
 */
export function predictBaselines({ training, heldOut }, rating, mode) {
  const { scoreCounts } = core.summarizeRatings(training.ratings)[rating];
  const { ordered, binary } = core.forecastTopWordLogit(
    training,
    heldOut,
    rating,
    mode === 'withOthers',
  );
  return {
    constant: core.makeConstantPredictions(scoreCounts, ordered.rowCount),
    logit: {
      ...core.derivePredictions(ordered),
      topScoreProbabilities: core.derivePredictions(binary).topScoreProbabilities,
    },
  };
}

/**
 * Computes the metrics of the paper's Figure 3, for the first rating.
 * @param {PredictionMode[]} modes
 * @param {(mode: PredictionMode) => Predictions} getPredictions
 * @param {{heldOut: Corpus, scale: Scale}} target
 * @returns {Accuracy}
 */
export const computeAccuracy = (modes, getPredictions, { heldOut, scale }) =>
  Object.fromEntries(
    modes.map((mode) => {
      const { withinOneRate, auc, mse } = core.computeMetrics(
        getPredictions(mode),
        getGroundTruth(heldOut, 0),
      );
      return [
        mode,
        {
          withinOneRate: finiteOrNull(withinOneRate),
          auc: finiteOrNull(auc),
          mse: finiteOrNull(mse * scale.step ** 2),
        },
      ];
    }),
  );

/**
 * @param {TrainTestSplit & {
 *   rating: number, scale: Scale, clusterIds: Uint32Array, seed: number,
 *   forecasts: {mode: PredictionMode, model: Matrix, best: Matrix}[],
 * }} input
 * @returns {MetricReport[]}
 */
export function computeMetrics({ rating, scale, clusterIds, seed, forecasts, ...split }) {
  const truth = getGroundTruth(split.heldOut, rating);
  /** @param {Predictions} predictions */
  const computeQuantiles = ({ means }) =>
    core.computeQuantilesByScore(means, truth).map(({ score, reviewCount, quantiles }) => ({
      actualRating: scoreToRating(scale, score),
      reviewCount,
      quantiles: Array.from(quantiles, (mean) => scoreToRating(scale, mean)),
    }));

  return forecasts.map(({ mode, ...distributions }) => {
    const baselines = predictBaselines(split, rating, mode);
    const predictions = [distributions.model, distributions.best].map((matrix) =>
      core.derivePredictions(matrix),
    );
    const [constant, logit, model, best] = core
      .bootstrapMetrics(
        [baselines.constant, baselines.logit, ...predictions],
        truth,
        clusterIds,
        seed,
      )
      .map((performance) => scaleMetrics(performance, scale));
    return {
      mode,
      methods: { best, model, logit, constant },
      calibration: {
        best: core.computeCalibrationCurve(distributions.best, truth),
        model: core.computeCalibrationCurve(distributions.model, truth),
      },
      quantilesByRating: {
        best: computeQuantiles(predictions[1]),
        model: computeQuantiles(predictions[0]),
      },
    };
  });
}

/**
 * @param {MethodPerformance} performance
 * @param {Scale} scale
 */
const scaleMetrics = (
  { metrics: { mse, mae, exactHitRate, withinOneRate, auc, coverage, intervalWidth }, skillScore },
  { step },
) => ({
  mse: scaleInterval(mse, step ** 2),
  mae: scaleInterval(mae, step),
  exactHitRate: scaleInterval(exactHitRate),
  withinOneRate: scaleInterval(withinOneRate),
  auc: scaleInterval(auc),
  coverage: scaleInterval(coverage),
  intervalWidth: scaleInterval(intervalWidth),
  skill: scaleInterval(skillScore),
});

/** @param {ConfidenceInterval} interval */
const scaleInterval = ({ value, low, high }, factor = 1) =>
  Number.isFinite(value + low + high)
    ? { value: value * factor, low: low * factor, high: high * factor }
    : null;
