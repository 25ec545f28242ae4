import { useMemo, useState } from 'preact/hooks';
import {
  createCalibrationChart,
  createPredictedVsActualChart,
} from '../../charts/prediction-quality.js';
import {
  describeSplit,
  describeMetricReport,
  PREDICTION_MODE_LABELS,
} from '../../shared/wording/evaluation.js';
import { formatHeading } from '../../shared/format.js';
import { showReviews } from '../state/navigation.js';
import { SelectField } from '../components/fields.jsx';
import { Figure } from '../components/figure.jsx';
import { LinkButton } from '../components/link-button.jsx';
import { engine } from '../state/signals.js';
import { CheckCard, CheckForm } from './check.jsx';
import { MethodTable } from './method-table.jsx';

/** @import {Evaluation, HoldOutStrategy} from '../../engine/evaluation/types.js' */

const TITLE = 'How good is the forecast?';
/** @type {[HoldOutStrategy, string][]} */
const HOLD_OUT_OPTIONS = [
  ['random', 'Reviews at random'],
  ['newest', 'The newest reviews'],
];

/** @param {{fit: import('../state/signals.js').FitResult}} props */
export function EvaluationCheck({ fit: { dataset, evaluation } }) {
  const [selectedHoldOut, setSelectedHoldOut] = useState(evaluation?.holdOut ?? 'random');
  if (dataset.isSample) {
    const purpose =
      'The sample is made up, so its accuracy would mean nothing. Open real reviews to test the forecast on them.';
    return <CheckCard title={TITLE} purpose={purpose} />;
  }
  const holdOut = dataset.date ? selectedHoldOut : 'random';
  return (
    <CheckCard
      title={TITLE}
      purpose="Sets some reviews aside, learns from the rest, and forecasts their ratings."
    >
      <CheckForm
        name="evaluation"
        label="Test the forecast"
        onStart={() => engine.evaluateForecasts(holdOut)}
      >
        {dataset.date && (
          <SelectField
            label="Set aside"
            options={HOLD_OUT_OPTIONS}
            value={selectedHoldOut}
            onChange={setSelectedHoldOut}
          />
        )}
      </CheckForm>
      {evaluation && <EvaluationResults evaluation={evaluation} />}
    </CheckCard>
  );
}

/** @param {{evaluation: Evaluation}} props */
function EvaluationResults({ evaluation }) {
  const { ratings, modelName, heldOutReviews } = evaluation;
  const [ratingIndex, setRatingIndex] = useState(0);
  const [modeIndex, setModeIndex] = useState(0);
  const rating = ratings[ratingIndex] ?? ratings[0];
  const { index, scale, reports } = rating;
  const report = reports[modeIndex] ?? reports[0];
  const [predictionChart, calibrationChart] = useMemo(
    () => [
      createPredictedVsActualChart(report, scale, modelName),
      createCalibrationChart(report, modelName),
    ],
    [report],
  );
  const list = { reviews: heldOutReviews, caption: 'set aside to test the forecast' };

  return (
    <>
      <div class="row">
        {ratings.length > 1 && (
          <SelectField
            label="Rating"
            options={ratings.map(({ scale }, position) => [position, formatHeading(scale.column)])}
            value={ratingIndex}
            onChange={setRatingIndex}
          />
        )}
        {reports.length > 1 && (
          <SelectField
            label="Forecast"
            options={reports.map(({ mode }, position) => [position, PREDICTION_MODE_LABELS[mode]])}
            value={modeIndex}
            onChange={setModeIndex}
          />
        )}
      </div>
      <div class="check-result stack tight" role="status">
        <p>{describeMetricReport(rating, report)}</p>
        <p class="muted small">
          {describeSplit(evaluation)}{' '}
          <LinkButton onClick={() => showReviews({ list }, {})}>Read them</LinkButton>
        </p>
      </div>
      <MethodTable report={report} modelName={modelName} reviewCount={rating.reviewCount} />
      <div class="columns">
        <Figure
          chart={predictionChart}
          onSelect={({ actualRating }) =>
            showReviews(
              {
                list,
                ratingIndex: index,
                ratings: [{ index, min: actualRating, max: actualRating }],
              },
              {},
            )
          }
        />
        <Figure chart={calibrationChart} />
      </div>
    </>
  );
}
