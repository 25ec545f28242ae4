// The JSON that the command line prints or writes. Its keys and their order are a released format,
// so each is spelled out here, and no in-memory name reaches the output.
import { getNoSentimentReason } from '../src/engine/sentiment.js';
import { formatChoiceFlags } from './questions.js';
import { listAllFindings } from '../src/engine/findings.js';

/** @import {CalibrationBin, TopicCountRecommendation} from '#core' */
/** @import {Accuracy, ConfidenceInterval, Evaluation, MetricReport, TopicCountSearch} from '../src/engine/evaluation/types.js' */
/** @import {Analysis} from '../src/engine/types.js' */
/** @import {Scale} from '../src/input/types.js' */

/** @typedef {ReturnType<typeof import('../src/engine/dataset-summary.js').summarizeDataset>} DatasetSummary */

/** @param {unknown} json */
const stringify = (json) => JSON.stringify(json, null, 2);

/**
 * The output of `tsam inspect`.
 * @param {DatasetSummary} summary
 */
export const formatInspectJson = (summary) => stringify(serializeDatasetSummary(summary));

/**
 * The contents of summary.json.
 * @param {DatasetSummary} summary
 * @param {Analysis} analysis
 * @param {import('./output-directory.js').FileHashes} files the other results
 */
export function formatSummaryJson(summary, analysis, files) {
  const { model } = analysis.predictor.fittedModel;
  return stringify({
    ...serializeDatasetSummary(summary),
    // The keys of SETTINGS are themselves released names.
    settings: analysis.predictor.settings,
    topics: model.topicShares.length,
    alpha: model.alpha,
    beta: model.beta,
    sweeps: analysis.run.sweepCount,
    burnIn: analysis.run.burnIn,
    logJoint: analysis.run.logJoints.at(-1),
    seconds: { sampling: analysis.seconds.sampling, forecast: analysis.seconds.forecast },
    sentiment: {
      reviews: analysis.sentimentSkill.reviewCount,
      correlation: analysis.sentimentSkill.correlation,
      unavailableReason: getNoSentimentReason(analysis),
    },
    findings: listAllFindings(analysis).map((finding) => serializeFinding(finding, analysis)),
    files,
  });
}

/**
 * The output of `tsam evaluate --json`.
 * @param {Evaluation} evaluation
 */
export const formatEvaluateJson = (evaluation) =>
  stringify({
    holdOut: evaluation.holdOut,
    model: evaluation.modelName,
    topics: evaluation.topicCount,
    trainedOn: evaluation.trainingCount,
    unused: evaluation.unusedCount,
    heldOut: evaluation.heldOutReviews,
    ratings: evaluation.ratings.map((rating) => ({
      index: rating.index,
      scale: serializeScale(rating.scale),
      reviews: rating.reviewCount,
      verdicts: rating.reports.map(serializeMetricReport),
    })),
  });

/**
 * The output of `tsam choose-k --json`.
 * @param {TopicCountSearch} search
 */
export const formatChooseKJson = (search) =>
  stringify({
    model: search.modelName,
    trainedOn: search.trainingCount,
    heldOut: search.heldOutCount,
    scale: search.scale && serializeScale(search.scale),
    baselines: {
      constant: serializeAccuracy(search.baselines.constant),
      logit: serializeAccuracy(search.baselines.logit),
    },
    planned: search.topicCounts,
    trials: search.trials.map((trial) => ({
      topics: trial.topicCount,
      harmonicMean: trial.harmonicMean,
      accuracy: serializeAccuracy(trial.accuracy),
      heldOutLikelihood: trial.heldOutLikelihood,
      coherence: trial.coherence,
    })),
    judgedBy: search.criterion,
    recommendation: search.recommendation && serializeRecommendation(search.recommendation),
  });

/** @param {DatasetSummary} summary */
const serializeDatasetSummary = (summary) => ({
  rows: summary.rowCount,
  used: summary.reviewCount,
  skipped: summary.skipped.map((entry) => ({ reason: entry.reason, rows: entry.rowCount })),
  repeatedTexts: summary.duplicateTextCount,
  columns: summary.columns,
  text: summary.text,
  ratings: summary.ratings.map((rating) => ({
    ...serializeScale(rating),
    missing: rating.missingCount,
    mean: rating.mean,
  })),
  group: summary.group,
  date: summary.date && {
    column: summary.date.column,
    format: summary.date.format,
    disputed: summary.date.ambiguousExample,
  },
  author: summary.author,
  language: summary.language,
  tokens: summary.tokenCount,
  terms: summary.termCount,
  notes: summary.notes,
  questions:
    summary.questions.length === 0
      ? undefined
      : summary.questions.map(({ column, text, choices }) => ({
          column,
          text,
          choices: choices.map((choice) => ({
            label: choice.label,
            flags: formatChoiceFlags(column, choice),
          })),
        })),
});

/**
 * @param {import('../src/engine/findings.js').Finding} finding
 * @param {Analysis} analysis
 */
const serializeFinding = ({ effect, topic, ...finding }, { dataset }) => ({
  kind: finding.kind,
  text: finding.text,
  rating: dataset.layout.ratings[finding.ratingIndex].column,
  topic: topic === null ? null : topic + 1,
  group: finding.group?.name,
  before: finding.before?.label,
  after: finding.after?.label,
  value: effect.value,
  low: effect.value - effect.margin,
  high: effect.value + effect.margin,
});

/** @param {Scale} scale */
const serializeScale = (scale) => ({
  column: scale.column,
  min: scale.min,
  max: scale.max,
  step: scale.step,
  labels: scale.labels,
  reversed: scale.isReversed,
});

/** @param {MetricReport} report */
const serializeMetricReport = (report) => ({
  form: report.mode,
  methods: {
    best: serializeMetrics(report.methods.best),
    own: serializeMetrics(report.methods.model),
    logit: serializeMetrics(report.methods.logit),
    constant: serializeMetrics(report.methods.constant),
  },
  calibration: {
    best: report.calibration.best.map(serializeCalibrationBin),
    own: report.calibration.model.map(serializeCalibrationBin),
  },
  spread: {
    best: report.quantilesByRating.best.map(serializeQuantiles),
    own: report.quantilesByRating.model.map(serializeQuantiles),
  },
});

/** @param {MetricReport['methods']['best']} metrics */
const serializeMetrics = (metrics) => ({
  mse: serializeInterval(metrics.mse),
  mae: serializeInterval(metrics.mae),
  exact: serializeInterval(metrics.exactHitRate),
  near: serializeInterval(metrics.withinOneRate),
  auc: serializeInterval(metrics.auc),
  coverage: serializeInterval(metrics.coverage),
  width: serializeInterval(metrics.intervalWidth),
  skill: serializeInterval(metrics.skill),
});

/** @param {ConfidenceInterval | null} interval */
const serializeInterval = (interval) =>
  interval && { value: interval.value, low: interval.low, high: interval.high };

/** @param {CalibrationBin} bin */
const serializeCalibrationBin = (bin) => ({
  cases: bin.sampleCount,
  stated: bin.meanProbability,
  observed: bin.observedFrequency,
});

/** @param {MetricReport['quantilesByRating']['best'][number]} entry */
const serializeQuantiles = (entry) => ({
  actual: entry.actualRating,
  reviews: entry.reviewCount,
  quantiles: entry.quantiles,
});

/** @param {Accuracy} accuracy */
const serializeAccuracy = (accuracy) => ({
  fromText: serializePointMetrics(accuracy.fromText),
  withOthers: serializePointMetrics(accuracy.withOthers),
});

/** @param {Accuracy['fromText']} metrics */
const serializePointMetrics = (metrics) =>
  metrics && { near: metrics.withinOneRate, auc: metrics.auc, mse: metrics.mse };

/** @param {TopicCountRecommendation} recommendation */
const serializeRecommendation = (recommendation) => ({
  topics: recommendation.topicCount,
  bestTopics: recommendation.minLossTopicCount,
  shareOfGain: recommendation.gainFraction,
  isAsGood: recommendation.isNearMinLoss,
  isLastCoherent: recommendation.isLimitedByCoherence,
});
