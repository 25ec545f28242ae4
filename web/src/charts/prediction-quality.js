import { dot, line, pointer, ruleX, tip } from '@observablehq/plot';
import { getMethodLabels } from '../shared/wording/evaluation.js';
import {
  formatCountWithNoun,
  formatHeading,
  formatPercent,
  formatRating,
  roundForOutput,
} from '../shared/format.js';
import { ACCENT_COLOUR, NEGATIVE_COLOUR, MUTED_COLOUR } from './colours.js';

/** @import {MetricReport} from '../engine/evaluation/types.js' */
/** @import {Scale} from '../input/types.js' */
/** @import {Chart} from './types.js' */

export const METHOD_COLOURS = {
  best: ACCENT_COLOUR,
  model: NEGATIVE_COLOUR,
  logit: '#22998b',
  constant: MUTED_COLOUR,
};

const PLOTTED_METHODS = /** @type {const} */ (['best', 'model']);
const FRAME = { height: 280, marginTop: 24, marginBottom: 36, marginLeft: 44 };
/** Calibration bins with fewer samples are too noisy to plot. */
const MIN_BIN_SAMPLE_COUNT = 10;

/** @param {string} modelName */
const createLegend = (modelName) =>
  PLOTTED_METHODS.map((method) => ({
    label: getMethodLabels(modelName)[method],
    colour: METHOD_COLOURS[method],
  }));

/** @param {number[]} domain */
const createDiagonal = (domain) =>
  line(
    domain.map((end) => [end, end]),
    { strokeOpacity: 0.4, strokeWidth: 1, strokeDasharray: '4 4' },
  );

/**
 * @param {MetricReport} report
 * @param {Scale} scale
 * @param {string} modelName
 * @returns {Chart}
 */
export function createPredictedVsActualChart({ quantilesByRating }, scale, modelName) {
  const methodLabels = getMethodLabels(modelName);
  const domain = [scale.min, scale.max];
  const stepCount = (scale.max - scale.min) / scale.step;
  const boxes = PLOTTED_METHODS.flatMap((method, side) =>
    quantilesByRating[method].map(
      ({ actualRating, reviewCount, quantiles: [p10, p25, median, p75, p90] }) => {
        const x = actualRating + (side - 0.5) * scale.step * 0.26;
        return {
          method,
          x,
          actualRating,
          reviewCount,
          p10,
          p25,
          median,
          p75,
          p90,
        };
      },
    ),
  );
  /** @param {(typeof boxes)[number]} box */
  const stroke = ({ method }) => METHOD_COLOURS[method];
  /** @param {(typeof boxes)[number]} box */
  const title = ({ method, actualRating, reviewCount, median }) =>
    `${formatCountWithNoun(reviewCount, 'review')} gave ${actualRating}\n${methodLabels[method]}: typically ${formatRating(median, scale)}`;
  return {
    title: 'Predicted against actual',
    description: `Forecasts for the reviews that gave each ${formatHeading(scale.column)}: the median, the middle half and the middle 80%. Perfect ones would lie on the dashes.`,
    legend: createLegend(modelName),
    rows: [
      ['method', 'actual', 'reviews', 'p10', 'p25', 'median', 'p75', 'p90'],
      ...boxes.map(({ method, actualRating, reviewCount, p10, p25, median, p75, p90 }) => [
        methodLabels[method],
        ...[actualRating, reviewCount, p10, p25, median, p75, p90].map(roundForOutput),
      ]),
    ],
    plot(width) {
      const thickness = Math.max(2, Math.min(10, width / stepCount / 6));
      const axis = { domain, ticks: Math.min(stepCount, 10), tickFormat: String };
      return {
        ...FRAME,
        width,
        x: { ...axis, label: 'Actual', inset: Math.max(12, (0.2 * width) / (stepCount + 1)) },
        y: { ...axis, label: 'Predicted', grid: true },
        marks: [
          createDiagonal(domain),
          ruleX(boxes, { x: 'x', y1: 'p10', y2: 'p90', stroke, strokeWidth: 1.5 }),
          ruleX(boxes, { x: 'x', y1: 'p25', y2: 'p75', stroke, strokeWidth: thickness }),
          dot(boxes, {
            x: 'x',
            y: 'median',
            r: Math.max(1.5, thickness / 3),
            fill: 'currentColor',
          }),
          tip(boxes, pointer({ x: 'x', y: 'median', title })),
        ],
      };
    },
  };
}

/**
 * @param {MetricReport} report
 * @param {string} modelName
 * @returns {Chart}
 */
export function createCalibrationChart({ calibration }, modelName) {
  const methodLabels = getMethodLabels(modelName);
  const bins = PLOTTED_METHODS.flatMap((method) =>
    calibration[method].map((bin) => ({ ...bin, method })),
  );
  const visibleBins = bins.filter(({ sampleCount }) => sampleCount >= MIN_BIN_SAMPLE_COUNT);
  const position = { x: 'meanProbability', y: 'observedFrequency' };
  /** @param {(typeof bins)[number]} bin */
  const getColour = ({ method }) => METHOD_COLOURS[method];
  /** @param {(typeof bins)[number]} bin */
  const title = ({ method, meanProbability, observedFrequency, sampleCount }) =>
    `${methodLabels[method]} said ${formatPercent(meanProbability)}\nIt came true in ${formatPercent(observedFrequency)} of ${formatCountWithNoun(sampleCount, 'case')}`;
  const axis = { domain: [0, 1], ticks: 5, tickFormat: formatPercent };
  return {
    title: 'Calibration',
    description:
      'Stated chances of “at least this rating”, against how often that came true. Honest ones lie on the dashes.',
    legend: createLegend(modelName),
    rows: [
      ['method', 'stated', 'observed', 'cases'],
      ...bins.map((bin) => [
        methodLabels[bin.method],
        roundForOutput(bin.meanProbability),
        roundForOutput(bin.observedFrequency),
        bin.sampleCount,
      ]),
    ],
    plot: (width) => ({
      ...FRAME,
      width,
      x: { ...axis, label: 'Stated' },
      y: { ...axis, label: 'Came true', grid: true },
      marks: [
        createDiagonal([0, 1]),
        line(visibleBins, { ...position, z: 'method', stroke: getColour, strokeWidth: 2 }),
        dot(visibleBins, { ...position, fill: getColour }),
        tip(visibleBins, pointer({ ...position, title })),
      ],
    }),
  };
}
