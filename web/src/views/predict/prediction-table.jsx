import { formatHeading, formatRating } from '../../shared/format.js';
import { getMaxScore, scoreToRating } from '../../shared/scale.js';

/** @import {RatingForecast} from '../../engine/predict.js' */

/** @param {RatingForecast} forecast of one review */
export const formatPredictionInterval = ({ lowerBounds: [low], upperBounds: [high] }) =>
  low === high ? `${low}` : `${low} to ${high}`;

/**
 * The forecasts of every rating, each with a field for its known value.
 * @param {object} props
 * @param {import('./review-scorer.jsx').ScoredText} props.scored
 * @param {number} props.ratingIndex
 * @param {(ratingIndex: number) => void} props.onRatingChange
 * @param {Record<string, number>} props.knownScores scores on 0..Q, by column
 * @param {(knownScores: Record<string, number>) => void} props.onKnownScoresChange
 */
export function PredictionTable({
  scored: { bestPrediction, modelPrediction },
  ratingIndex,
  onRatingChange,
  knownScores,
  onKnownScoresChange,
}) {
  const { forecasts } = bestPrediction ?? modelPrediction;
  if (forecasts.length < 2) return null;

  /** @type {(column: string, score: string) => void} */
  const setKnownScore = (column, score) => {
    const others = Object.entries(knownScores).filter(([name]) => name !== column);
    onKnownScoresChange(Object.fromEntries(score ? [...others, [column, Number(score)]] : others));
  };
  return (
    <section class="card flush prediction-table">
      <div class="scroll">
        <table aria-label="Forecast of each rating">
          <thead>
            <tr>
              <th scope="col">Rating</th>
              <th scope="col" class="number">
                Forecast
              </th>
              <th scope="col" class="wide-only">
                Chances
              </th>
              <th scope="col" class="number wide-only">
                80% range
              </th>
              <th scope="col" class="number">
                Topics alone
              </th>
              <th scope="col" class="number">
                Known
              </th>
            </tr>
          </thead>
          <tbody>
            {forecasts.map((forecast, index) => {
              const { scale } = forecast;
              return (
                <tr class={index === ratingIndex ? 'is-selected' : undefined}>
                  <th scope="row">
                    <label class="switch">
                      <input
                        type="radio"
                        name="selected-rating"
                        checked={index === ratingIndex}
                        onChange={() => onRatingChange(index)}
                      />
                      {formatHeading(scale.column)}
                    </label>
                  </th>
                  <td class="number">
                    <b>{bestPrediction ? formatRating(forecast.means[0], scale) : '–'}</b>{' '}
                    <span class="muted small">of {scale.max}</span>
                  </td>
                  <td class="wide-only">
                    <ProbabilityBars forecast={forecast} />
                  </td>
                  <td class="number wide-only">{formatPredictionInterval(forecast)}</td>
                  <td class="number muted">
                    {formatRating(modelPrediction.forecasts[index].means[0], scale)}
                  </td>
                  <td class="number">
                    <select
                      aria-label={`Known ${formatHeading(scale.column)}`}
                      value={
                        Object.hasOwn(knownScores, scale.column) ? knownScores[scale.column] : ''
                      }
                      onChange={(event) => setKnownScore(scale.column, event.currentTarget.value)}
                    >
                      <option value="">–</option>
                      {Array.from({ length: getMaxScore(scale) + 1 }, (_, score) => (
                        <option value={score}>
                          {scale.labels?.[score] ?? scoreToRating(scale, score)}
                        </option>
                      ))}
                    </select>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="muted small">
        Choose a rating to see it in full. Set any that you know, to sharpen the others; a rating is
        never used to forecast itself.
      </p>
    </section>
  );
}

/** @param {{forecast: RatingForecast}} props */
function ProbabilityBars({ forecast: { scale, distributions, lowerBounds, upperBounds } }) {
  const maxProbability = Math.max(...distributions.values);
  return (
    <svg
      class="probability-bars"
      viewBox={`0 0 ${distributions.columnCount} 1`}
      preserveAspectRatio="none"
      role="img"
    >
      <title>{`The chance of each rating from ${scale.min} to ${scale.max}`}</title>
      {Array.from(distributions.values, (probability, score) => {
        const value = scoreToRating(scale, score);
        const height = Math.max(probability / maxProbability, 0.04);
        const className =
          value >= lowerBounds[0] && value <= upperBounds[0] ? 'in-range' : undefined;
        return (
          <rect class={className} x={score + 0.1} y={1 - height} width={0.8} height={height} />
        );
      })}
    </svg>
  );
}
