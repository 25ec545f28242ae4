// Descriptions of evaluation results, shared by the page, the command line and the report.
import { formatCount, formatCountWithNoun, formatHeading, formatPercent } from '../format.js';
import { isReproduced } from '../stability.js';

/** @import {Run, ConvergenceDiagnostic} from '#core' */
/**
 * @import {
 *   ConfidenceInterval, Evaluation, EvaluationMethod, MetricName, MetricReport, PredictionMode,
 *   RatingEvaluation, Stability, TopicCountSearch,
 * } from '../../engine/evaluation/types.js'
 */

/** @type {Record<PredictionMode, string>} */
export const PREDICTION_MODE_LABELS = {
  fromText: 'From the text alone',
  withOthers: 'Given the other ratings too',
};

/**
 * @param {string} modelLabel
 * @returns {Record<EvaluationMethod, string>}
 */
export const getMethodLabels = (modelLabel) => ({
  best: 'Best forecast',
  model: `${modelLabel}’s own forecast`,
  logit: 'Logit on the top 50 words',
  constant: 'Always the same answer',
});

/** @param {number} value */
const formatError = (value) => value.toFixed(value < 1 ? 3 : 2);
/** @param {number} value */
const formatRate = (value) => `${(100 * value).toFixed(1)}%`;

/** @typedef {{label: string, help: string, format: (value: number) => string}} MetricDisplay */

/** @type {Record<Exclude<MetricName, 'intervalWidth'>, MetricDisplay>} */
export const METRICS = {
  mse: { label: 'MSE', help: 'mean squared error; lower is better', format: formatError },
  mae: { label: 'MAE', help: 'mean absolute error; lower is better', format: formatError },
  exactHitRate: {
    label: 'Exact',
    help: 'how often the likely rating is right',
    format: formatRate,
  },
  withinOneRate: {
    label: 'Within 1',
    help: 'how often it is at most one step off',
    format: formatRate,
  },
  auc: {
    label: 'AUC',
    help: 'how well it picks out the top rating; 0.5 is guessing',
    format: (value) => value.toFixed(3),
  },
  coverage: {
    label: 'In 80% range',
    help: 'how often the range holds the rating',
    format: formatRate,
  },
};

/**
 * The table of methods, with a cell for each of METRICS.
 * @param {MetricReport} report
 * @param {string} modelLabel
 */
export const buildMethodRows = ({ methods }, modelLabel) =>
  Object.entries(getMethodLabels(modelLabel)).map(([method, name]) => ({
    name,
    cells: Object.entries(METRICS).map(([metric, { format }]) => {
      const estimate =
        methods[/** @type {EvaluationMethod} */ (method)][/** @type {MetricName} */ (metric)];
      if (!estimate) return { value: '–', interval: '' };
      return {
        value: format(estimate.value),
        interval: `${format(estimate.low).replace('%', '')}–${format(estimate.high)}`,
      };
    }),
  }));

/** @param {Evaluation} evaluation */
export function describeSplit({ holdOut, heldOutReviews, trainingCount, unusedCount }) {
  const testSet = `${holdOut === 'newest' ? 'the newest' : 'a random'} ${formatCount(heldOutReviews.length)}`;
  const trainingSet =
    unusedCount > 0
      ? `${formatCount(trainingCount)} of the others`
      : `the other ${formatCount(trainingCount)}`;
  return `Tested on ${testSet} reviews, after learning everything again from ${trainingSet}.`;
}

/**
 * Compares the default prediction method with the constant baseline.
 * @param {RatingEvaluation} rating
 * @param {MetricReport} report
 */
export function describeMetricReport({ scale }, { mode, methods: { best, constant } }) {
  const name = formatHeading(scale.column);
  if (!best.skill) {
    return `Every tested review has the same ${name}, so there is nothing to forecast.`;
  }
  const subject = `${PREDICTION_MODE_LABELS[mode]}, the forecast of ${name}`;
  const baseline = 'always giving the same answer';
  if (best.skill.value <= 0) return `${subject} does not beat ${baseline}. Do not rely on it.`;
  if (best.skill.low <= 0) {
    return `${subject} does not clearly beat ${baseline}: its lead could be chance. Do not rely on it.`;
  }
  const [bestMae, constantMae] = [best, constant].map(
    ({ mae }) => /** @type {ConfidenceInterval} */ (mae).value,
  );
  return (
    `${subject} has ${formatPercent(best.skill.value)} less squared error than ${baseline}. ` +
    `It is off by ${bestMae.toFixed(2)} on average, against ${constantMae.toFixed(2)}.`
  );
}

/** @param {TopicCountSearch} search */
export function describeRecommendation({ recommendation, trials, topicCounts, criterion }) {
  if (!recommendation) return 'Too few have finished to recommend one.';
  const isLargest = recommendation.topicCount === trials.at(-1)?.topicCount;
  const reason = explainRecommendation(
    recommendation,
    `the ${criterion} of unseen reviews`,
    isLargest,
  );
  return trials.length < topicCounts.length ? `${reason} Not every number has been tried.` : reason;
}

/**
 * @param {import('#core').TopicCountRecommendation} recommendation
 * @param {string} target what the trials predict
 * @param {boolean} isLargest
 */
function explainRecommendation(
  { topicCount, minLossTopicCount, gainFraction, isNearMinLoss, isLimitedByCoherence },
  target,
  isLargest,
) {
  if (isLargest) {
    return `It is the largest number tried, and predicts ${target} best, so more may do better still.`;
  }
  if (isLimitedByCoherence) {
    return `More topics predict ${target} better, but make less sense: their top words occur together less.`;
  }
  if (topicCount === 1) {
    return `More topics do not predict ${target} clearly better: the reviews are too few, or too alike.`;
  }
  if (isNearMinLoss) return `It is the fewest that predict ${target} as well as any number tried.`;
  return (
    `In predicting ${target} it has ${formatPercent(gainFraction)} of the gain of ${minLossTopicCount} topics, the best. ` +
    'Past it, each doubling adds less than half as much as the earlier ones did.'
  );
}

/** @param {Stability} stability */
export function describeStability(stability) {
  const topics = stability.topics.filter((topic) => topic !== null);
  const seedCount = topics[0].matches.length;
  const stableCount = topics.filter(({ recoveredCount }) => recoveredCount === seedCount).length;
  const unstableCount = topics.filter((topic) => !isReproduced(topic)).length;
  const otherSeeds = `all ${seedCount} other seeds`;
  if (stableCount === topics.length)
    return `Every ${topics.length < stability.topics.length ? 'checked ' : ''}topic came back with ${otherSeeds}.`;
  const caution =
    unstableCount > 0
      ? ` ${formatCount(unstableCount)} mostly did not: do not build on ${unstableCount === 1 ? 'it' : 'them'}.`
      : '';
  return `${formatCount(stableCount)} of ${formatCountWithNoun(topics.length, 'topic')} came back with ${otherSeeds}.${caution}`;
}

/**
 * @param {ConvergenceDiagnostic} diagnostic
 * @param {Run} run
 * @returns {{hasConverged: boolean, headline: string, detail: string}}
 */
export function describeConvergence(
  { hasEnoughSamples, isStationary, isNearlyStationary, plateauSweep },
  { burnIn, sweepCount },
) {
  if (!hasEnoughSamples) {
    const detail = `${formatCountWithNoun(sweepCount, 'sweep')} cannot show whether the topics have stopped changing. Run on.`;
    return { hasConverged: false, headline: 'Too short to tell', detail };
  }
  if (!isNearlyStationary) {
    const detail = 'The topics were still changing in the last half of the run. Run on.';
    return { hasConverged: false, headline: 'Not settled yet', detail };
  }
  const plateauNote = `It reached its level by sweep ${formatCount(plateauSweep)}`;
  const isBurnInTooShort = plateauSweep - burnIn > (sweepCount - burnIn) / 3;
  const burnInWarning = isBurnInTooShort
    ? ` But averaging began at sweep ${formatCount(burnIn)}: set Burn-in to ${formatCount(plateauSweep)} under More, and fit again.`
    : '';
  return {
    hasConverged: !isBurnInTooShort,
    headline: isStationary ? 'The chain has settled' : 'The chain has all but settled',
    detail: `${plateauNote}, and has ${isStationary ? 'only wandered around it' : 'only crept'} since.${burnInWarning}`,
  };
}
