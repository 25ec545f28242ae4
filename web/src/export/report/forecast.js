import {
  createCalibrationChart,
  createPredictedVsActualChart,
} from '../../charts/prediction-quality.js';
import { core } from '../../engine/core.js';
import { getGroundTruth } from '../../engine/evaluation/metrics.js';
import {
  describeSplit,
  describeMetricReport,
  PREDICTION_MODE_LABELS,
  METRICS,
  buildMethodRows,
} from '../../shared/wording/evaluation.js';
import { formatCount, formatHeading } from '../../shared/format.js';
import { html } from './html.js';
import { renderCell, renderFigure, MAX_RATINGS, renderTable } from './parts.js';

/** @import {Forecasts} from '#core' */
/** @import {Evaluation} from '../../engine/evaluation/types.js' */
/** @import {ReportContext} from './context.js' */
/** @import {Section} from './parts.js' */

/** Below this count, an accuracy estimate is too noisy to report. */
const MIN_RATED_REVIEWS = 50;
const TITLE = 'How well ratings can be forecast';

/** @type {(context: ReportContext) => Section | null} */
export function buildForecastSection(context) {
  const { outOfFold, evaluation, dataset } = context.analysis;
  if (!outOfFold || (dataset.layout.text.length === 0 && !evaluation)) return null;
  if (dataset.source.isSample) {
    return {
      title: TITLE,
      body: html`<p>These reviews are made up, so no accuracy is quoted.</p>`,
    };
  }
  const crossValidation =
    dataset.layout.text.length > 0 ? renderCrossValidation(context, outOfFold) : null;
  const heldOutEvaluation = evaluation && renderHeldOutEvaluation(evaluation);
  return {
    title: TITLE,
    body: [
      crossValidation,
      heldOutEvaluation,
      !crossValidation &&
        !heldOutEvaluation &&
        html`<p>
          Fewer than ${MIN_RATED_REVIEWS} reviews have any one rating, which is too few to tell.
        </p>`,
    ],
  };
}

/**
 * Uses the out-of-fold predictions from training, so it needs no separate evaluation run.
 * @param {ReportContext} context
 * @param {Forecasts} outOfFold
 */
function renderCrossValidation({ analysis: { dataset }, scales }, { fromText }) {
  const summaries = core.summarizeRatings(dataset.corpus.ratings);
  const results = scales.slice(0, MAX_RATINGS).flatMap((scale, j) => {
    const ratedCount = dataset.reviews.rows.length - summaries[j].missingCount;
    if (ratedCount < MIN_RATED_REVIEWS) return [];
    const [forecast, constant] = [
      core.derivePredictions(fromText[j]),
      core.makeConstantPredictions(summaries[j].scoreCounts, dataset.reviews.rows.length),
    ].map((predictions) => core.computeMetrics(predictions, getGroundTruth(dataset.corpus, j)));
    const errors = [forecast, constant].map(({ mae }) => (mae * scale.step).toFixed(2));
    const hitRates = [forecast, constant].map(({ exactHitRate }) =>
      METRICS.exactHitRate.format(exactHitRate),
    );
    return [{ scale, ratedCount, errors, hitRates }];
  });
  if (results.length === 0) return null;
  return renderTable(
    'From the text alone, in the whole file, by cross-validation: each review is forecast by a regression that did ' +
      'not see it. The topics that it builds on did, so a test on held-out reviews is stricter.',
    [
      'Rating',
      'Reviews',
      'Average error',
      'Same answer always',
      'Exactly right',
      'Same answer always',
    ],
    results.map(({ scale, ratedCount, errors, hitRates }) => [
      `${formatHeading(scale.column)}, ${scale.min} to ${scale.max}`,
      [formatCount(ratedCount), ...errors, ...hitRates].map((value, index) =>
        renderCell(index % 2 ? html`<b>${value}</b>` : value),
      ),
    ]),
  );
}

/** Reports the first rating of the evaluation. @param {Evaluation} evaluation */
function renderHeldOutEvaluation(evaluation) {
  const { modelName, ratings } = evaluation;
  const [{ scale, reports }] = ratings;
  const [report] = reports;
  const summary = describeMetricReport(ratings[0], report);
  const legend = Object.values(METRICS).map(({ label, help }) => `${label}: ${help}.`);
  return html`<h3>On held-out reviews</h3>
      <p>${describeSplit(evaluation)} ${summary}</p>
      ${renderTable(
        `${formatHeading(scale.column)}. ${PREDICTION_MODE_LABELS[report.mode]}, with 95% intervals. ${legend.join(' ')}`,
        ['Method', ...Object.values(METRICS).map(({ label }) => label)],
        buildMethodRows(report, modelName).map(({ name, cells }) => [
          name,
          cells.map(({ value, interval }) =>
            renderCell(html`${value}<br /><small>${interval}</small>`),
          ),
        ]),
      )}
      <div class="columns">
        ${[
          createPredictedVsActualChart(report, scale, modelName),
          createCalibrationChart(report, modelName),
        ].map((chart) => renderFigure(chart, { isNarrow: true }))}
      </div>`;
}
