// The paper's Figure 3, with held-out likelihood and coherence beside it.
import { dot, line, pointer, ruleX, ruleY, tip } from '@observablehq/plot';
import { PREDICTION_MODE_LABELS, METRICS, getMethodLabels } from '../shared/wording/evaluation.js';
import {
  formatCount,
  formatCountWithNoun,
  formatHeading,
  formatPercent,
  roundForOutput,
} from '../shared/format.js';
import { ACCENT_COLOUR } from './colours.js';
import { METHOD_COLOURS } from './prediction-quality.js';

/** @import {PredictionMode, TopicCountSearch} from '../engine/evaluation/types.js' */
/** @import {Chart} from './types.js' */

/**
 * A curve over the topic counts or, if `level` is set, a horizontal baseline.
 * @typedef {object} Series
 * @property {string} name
 * @property {string} colour
 * @property {boolean} [isDashed]
 * @property {(number | null | undefined)[]} [values] one for each trial
 * @property {number | null} [level]
 */

/** @typedef {{title: string, description: string, format: (value: number) => string}} Panel */

const HEIGHT = 190;
const TICKS = [1, 2, 5, 10, 20, 50, 100, 300];

/** @param {number} digits */
const createFixedFormat = (digits) => (/** @type {number} */ value) => value.toFixed(digits);

/** @type {Record<'heldOutLikelihood' | 'coherence' | 'harmonicMean', Panel>} */
const FIT_PANELS = {
  heldOutLikelihood: {
    title: 'Held-out likelihood',
    description: 'How well unseen reviews are predicted, as a log for each word. Higher is better.',
    format: createFixedFormat(2),
  },
  coherence: {
    title: 'Coherence',
    description: 'How much a topic’s top words occur together (NPMI). Higher is better.',
    format: createFixedFormat(2),
  },
  harmonicMean: {
    title: 'Marginal likelihood',
    description: 'The paper’s harmonic mean, as a log. It is unstable, so it does not decide.',
    format: formatCount,
  },
};

const ACCURACY_PANELS = /** @type {const} */ ([
  ['mse', 'Squared error', 'Lower'],
  ['auc', 'AUC for the top rating', 'Higher'],
  ['withinOneRate', 'Hit rate within one step', 'Higher'],
]);

/**
 * Goodness of fit against the topic count, with one chart for each measure.
 * @param {TopicCountSearch} search
 */
export const createLikelihoodCharts = (search) =>
  Object.entries(FIT_PANELS).flatMap(([key, panel]) => {
    const values = search.trials.map(
      (trial) => trial[/** @type {keyof typeof FIT_PANELS} */ (key)],
    );
    return createTopicCountChart(search, panel, [
      { name: panel.title, colour: ACCENT_COLOUR, values },
    ]);
  });

/**
 * Forecast accuracy against the topic count, with the baselines.
 * @param {TopicCountSearch} search
 * @returns {Chart[]}
 */
export function createAccuracyCharts(search) {
  const { scale, trials, baselines, modelName } = search;
  if (!scale) return [];
  const methodLabels = getMethodLabels(modelName);
  const modes = /** @type {PredictionMode[]} */ (Object.keys(baselines.logit));
  const methods = /** @type {const} */ (['model', 'logit', 'constant']);
  const shortLabels = { model: modelName, logit: 'Logit', constant: 'Same answer' };
  const legend = methods.map((method) => ({
    label: shortLabels[method],
    colour: METHOD_COLOURS[method],
  }));
  const dashNote = modes.length > 1 ? ' Dashed: text alone. Solid: with the other ratings.' : '';

  return ACCURACY_PANELS.flatMap(([metric, title, betterDirection]) => {
    const series = methods.flatMap((method) =>
      (method === 'constant' ? modes.slice(0, 1) : modes).map((mode) => ({
        name:
          method === 'constant'
            ? methodLabels[method]
            : `${methodLabels[method]}, ${PREDICTION_MODE_LABELS[mode].toLowerCase()}`,
        colour: METHOD_COLOURS[method],
        isDashed: modes.length > 1 && mode === 'fromText' && method !== 'constant',
        ...(method === 'model'
          ? { values: trials.map(({ accuracy }) => accuracy[mode]?.[metric]) }
          : { level: baselines[method][mode]?.[metric] }),
      })),
    );
    const description = `Of ${formatHeading(scale.column)}. ${betterDirection} is better.${dashNote}`;
    const format = metric === 'withinOneRate' ? formatPercent : METRICS[metric].format;
    return createTopicCountChart(search, { title, description, format }, series).map((chart) => ({
      ...chart,
      legend,
    }));
  });
}

/**
 * @param {TopicCountSearch} search
 * @param {Panel} panel
 * @param {Series[]} series
 * @returns {Chart[]} one chart, or none if `series` has no values
 */
function createTopicCountChart(
  { trials, topicCounts, recommendation },
  { title, description, format },
  series,
) {
  const curves = series.map(({ name, values = [] }) =>
    values.flatMap((value, i) =>
      typeof value === 'number' ? [{ name, topicCount: trials[i].topicCount, value }] : [],
    ),
  );
  const points = curves.flat();
  if (points.length === 0) return [];
  const position = { x: 'topicCount', y: 'value' };
  const maxTopicCount = Math.max(...topicCounts);
  const rows = [
    ['series', 'topics', 'value'],
    ...points.map(({ name, topicCount, value }) => [name, topicCount, roundForOutput(value)]),
    ...series.flatMap(({ name, level }) =>
      typeof level === 'number' ? [[name, '', roundForOutput(level)]] : [],
    ),
  ];
  const labelWidth = Math.max(...points.map(({ value }) => format(value).length));
  /** @type {Chart['plot']} */
  const plot = (width) => ({
    width,
    height: HEIGHT,
    marginTop: 10,
    marginRight: 12,
    marginBottom: 36,
    marginLeft: 18 + 6.5 * labelWidth,
    x: {
      type: 'log',
      domain: [1, maxTopicCount],
      inset: 6,
      label: 'Number of topics',
      ticks: TICKS.filter((tick) => tick <= maxTopicCount),
      tickFormat: String,
    },
    y: { label: null, grid: true, nice: true, ticks: 4, tickFormat: format },
    marks: [
      ruleX(recommendation ? [recommendation.topicCount] : [], {
        stroke: ACCENT_COLOUR,
        strokeWidth: 10,
        strokeOpacity: 0.16,
      }),
      ...series.map(({ colour, isDashed, level }, i) => {
        const lineStyle = {
          stroke: colour,
          strokeWidth: 1.5,
          strokeDasharray: isDashed ? '4 3' : undefined,
        };
        return [
          ruleY(typeof level === 'number' ? [level] : [], lineStyle),
          line(curves[i], { ...position, ...lineStyle, strokeWidth: 2 }),
          dot(curves[i], { ...position, fill: colour, r: 2.5 }),
        ];
      }),
      tip(
        points,
        pointer({
          ...position,
          title: ({ name, topicCount, value }) =>
            `${name}\n${formatCountWithNoun(topicCount, 'topic')}: ${format(value)}`,
        }),
      ),
    ],
  });
  return [{ title, description, rows, plot }];
}
