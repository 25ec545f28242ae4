import { axisX, barY, dot, pointerX, ruleY, text, tip } from '@observablehq/plot';
import { formatHeading, formatPercent } from '../shared/format.js';
import { scoreToRating } from '../shared/scale.js';
import { ACCENT_COLOUR, NEGATIVE_COLOUR, MUTED_COLOUR } from './colours.js';

/** @import {RatingForecast} from '../engine/predict.js' */

const HEIGHT = 190;
/** The minimum bar width, in pixels, that fits a numeric label. */
const LABEL_WIDTH = 34;

/**
 * The predictive distribution of one rating for one review.
 * @param {RatingForecast} forecast plotted as bars
 * @param {RatingForecast} [modelForecast] the topic model's forecast, plotted as dots
 * @returns {import('./types.js').Chart}
 */
export function createPredictionDistributionChart(
  { scale, distributions, lowerBounds, upperBounds },
  modelForecast,
) {
  const bars = Array.from(distributions.values, (probability, score) => {
    const value = scoreToRating(scale, score);
    const label = scale.labels?.[score] ?? `${value}`;
    const isInRange = value >= lowerBounds[0] && value <= upperBounds[0];
    return {
      value,
      label,
      probability,
      isInRange,
      modelProbability: modelForecast?.distributions.values[score] ?? 0,
    };
  });
  const getBarTop = (/** @type {(typeof bars)[number]} */ bar) =>
    Math.max(bar.probability, bar.modelProbability);
  return {
    title: `${formatHeading(scale.column)}: the chance of each rating`,
    description: `At least 80% of the chance lies from ${lowerBounds[0]} to ${upperBounds[0]}.`,
    legend: [
      { label: '80% range', colour: ACCENT_COLOUR },
      { label: 'Less likely', colour: MUTED_COLOUR },
      ...(modelForecast ? [{ label: 'Topics alone', colour: NEGATIVE_COLOUR }] : []),
    ],
    rows: [
      [scale.column, 'chance', ...(modelForecast ? ['chance from topics alone'] : [])],
      ...bars.map((bar) => [
        bar.label,
        bar.probability,
        ...(modelForecast ? [bar.modelProbability] : []),
      ]),
    ],
    plot(width) {
      const barWidth = width / bars.length;
      const stride = [1, 2, 5, 10, 20].find((n) => n * barWidth >= 0.7 * LABEL_WIDTH) ?? 50;
      const values = bars.map(({ value }) => value);
      return {
        width,
        height: HEIGHT,
        marginTop: 22,
        marginRight: 8,
        marginBottom: 20,
        marginLeft: 8,
        x: { type: 'band', domain: values, padding: 0.2, round: false },
        y: { axis: null },
        marks: [
          axisX(
            values.filter((_, score) => score % stride === 0),
            { tickSize: 0, label: null, tickFormat: String },
          ),
          barY(bars, {
            x: 'value',
            y: 'probability',
            fill: (bar) => (bar.isInRange ? ACCENT_COLOUR : MUTED_COLOUR),
          }),
          ruleY([0], { strokeOpacity: 0.3 }),
          dot(modelForecast ? bars : [], {
            x: 'value',
            y: 'modelProbability',
            dx: barWidth / 4,
            r: Math.min(4, barWidth / 3),
            fill: NEGATIVE_COLOUR,
          }),
          text(
            barWidth >= LABEL_WIDTH ? bars.filter(({ probability }) => probability >= 0.005) : [],
            {
              x: 'value',
              y: 'probability',
              dx: modelForecast ? -barWidth / 12 : 0,
              dy: -9,
              text: ({ probability }) => `${Math.round(probability * 100)}%`,
            },
          ),
          tip(
            bars,
            pointerX({
              x: 'value',
              y: getBarTop,
              title: (bar) =>
                `${bar.label}: ${formatPercent(bar.probability)}${modelForecast ? `\nTopics alone: ${formatPercent(bar.modelProbability)}` : ''}`,
            }),
          ),
        ],
      };
    },
  };
}
