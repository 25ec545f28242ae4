import { useMemo } from 'preact/hooks';
import { MODEL_TRAITS } from '../../shared/models.js';
import { createPredictionDistributionChart } from '../../charts/prediction-distribution.js';
import { formatHeading, formatRating } from '../../shared/format.js';
import { Figure } from '../components/figure.jsx';
import { Passages } from '../components/passages.jsx';
import { useQuery } from '../components/use-query.js';
import { draftText, knownScores as knownScoresInput } from '../state/inputs.js';
import { engine, fitResult, trainingStatus } from '../state/signals.js';
import { PhraseContributions } from './phrase-contributions.jsx';
import { PredictionTable, formatPredictionInterval } from './prediction-table.jsx';

/** @import {FitResult} from '../state/signals.js' */
/** @import {RatingForecast} from '../../engine/predict.js' */

/** @typedef {Pick<FitResult, 'fitId' | 'scales' | 'topics' | 'settings'>} OpenModel */
/** @typedef {Awaited<ReturnType<typeof engine.predictText>>} ScoredText */

/**
 * @param {object} props
 * @param {OpenModel} props.model
 * @param {number} props.ratingIndex the rating that is shown in full
 * @param {(ratingIndex: number) => void} props.onRatingChange
 */
export function ReviewScorer({ model, ratingIndex, onRatingChange }) {
  const knownScores = knownScoresInput.value;
  const text = draftText.value;
  const scored = useQuery(() => engine.predictText(text, knownScores), [model, text, knownScores]);
  const displayed = scored?.bestPrediction ?? scored?.modelPrediction;
  const hasWords = Boolean(displayed?.knownWordCounts[0]);
  const hasOtherRatings = Object.keys(knownScores).some(
    (column) => column !== model.scales[ratingIndex].column,
  );

  return (
    <>
      <div class="columns">
        <section class="card stack">
          <label class="field review-input">
            <span>Type a review</span>
            <textarea
              rows={4}
              dir="auto"
              value={text}
              placeholder="Write or paste one, in the language of your reviews."
              onInput={(event) => (draftText.value = event.currentTarget.value)}
            />
          </label>
          {fitResult.value?.dataset.isSample && (
            <p class="muted small">
              The made-up sample uses only a few hundred words. Real reviews teach the model far
              more.
            </p>
          )}
          {scored?.explanation && hasWords && (
            <PhraseContributions
              text={scored.text}
              explanation={scored.explanation}
              ratingIndex={ratingIndex}
              scale={model.scales[ratingIndex]}
            />
          )}
          {scored?.text.trim() && MODEL_TRAITS[model.settings.model].tokenView !== null && (
            <div class="stack tight">
              <h3>What it is about</h3>
              <Passages passages={scored.passages} topics={model.topics} />
            </div>
          )}
        </section>
        {scored && displayed?.forecasts[ratingIndex] && (
          <section class="card stack">
            <PredictionSummary
              forecast={displayed.forecasts[ratingIndex]}
              modelPrediction={
                scored.bestPrediction ? scored.modelPrediction.forecasts[ratingIndex] : undefined
              }
              caveat={hasWords ? null : describeMissingWords(scored.text, hasOtherRatings)}
            />
          </section>
        )}
      </div>
      {scored && model.scales.length > 0 && (
        <PredictionTable
          scored={scored}
          ratingIndex={ratingIndex}
          onRatingChange={onRatingChange}
          knownScores={knownScores}
          onKnownScoresChange={(scores) => (knownScoresInput.value = scores)}
        />
      )}
    </>
  );
}

/**
 * @param {string} text
 * @param {boolean} hasOtherRatings whether another rating is known
 */
function describeMissingWords(text, hasOtherRatings) {
  const cause = text.trim() ? 'The model knows none of these words' : 'There is no text yet';
  return `${cause}, so this ${hasOtherRatings ? 'rests on the known ratings alone' : 'is just how reviews are usually rated'}.`;
}

/** @param {{forecast: RatingForecast, modelPrediction?: RatingForecast, caveat: string | null}} props */
function PredictionSummary({ forecast, modelPrediction, caveat }) {
  const { scale, means, medians } = forecast;
  const chart = useMemo(
    () => createPredictionDistributionChart(forecast, modelPrediction),
    [forecast, modelPrediction],
  );
  const isTraining = trainingStatus.value && 'fraction' in trainingStatus.value;
  return (
    <>
      <div class="stack tight prediction-summary" role="status">
        <p class="small">{formatHeading(scale.column)}</p>
        <p>
          <strong>{formatRating(means[0], scale)}</strong> of {scale.max}
        </p>
        <p class="muted">
          Likely {medians[0]}, with an 80% range of {formatPredictionInterval(forecast)}.
          {modelPrediction &&
            ` The topics alone say ${formatRating(modelPrediction.means[0], scale)}.`}
        </p>
        {caveat && <p class="notice small">{caveat}</p>}
        {!modelPrediction && (
          <p class="notice small">
            This is from the topics alone. The better forecast, which reads every word,{' '}
            {isTraining ? 'is still training' : 'has not been trained'}.
          </p>
        )}
      </div>
      <Figure chart={chart} />
    </>
  );
}
