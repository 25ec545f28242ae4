import { axisY, dot, gridY, link, ruleX, ruleY, text } from '@observablehq/plot';
import { roundForOutput } from '../../shared/format.js';
import { getTopicColour } from '../colours.js';
import { layOutLabels } from '../label-layout.js';
import {
  getTruncationOptions,
  formatTopicLabel,
  measureLabelColumn,
  formatSigned,
  getSignificanceMark,
} from './labels.js';

/** @import {Effect} from '#core' */
/** @import {ShareRegression} from '../../engine/compare/regression.js' */
/** @import {Topic} from '../../engine/topics.js' */
/** @import {Chart} from '../types.js' */

const MAX_TOPIC_COUNT = 24;
const MARGINS = { marginTop: 30, marginRight: 12, marginBottom: 42, marginLeft: 48 };
const RADIUS = 5;
const INSET = 28;
/** Widths in pixels of a bold digit, and of a pair of significance marks such as " +/−". */
const [DIGIT_WIDTH, SIGNIFICANCE_MARKS_WIDTH] = [9, 29];
const INTERVAL_NOTE = 'Lines are 95% intervals; a hollow dot could be chance.';

/**
 * A scatter plot of two terms' coefficients (the paper's Figure 5), or a forest plot of one term's.
 * @param {ShareRegression} regression
 * @param {Topic[]} topics
 * @param {number[]} [axes] indices into `regression.terms` for the x and y axes
 * @returns {Chart}
 */
export function createRegressionChart(regression, topics, [xTerm, yTerm] = [0, 1]) {
  const [x, y] = [regression.terms[xTerm], xTerm === yTerm ? undefined : regression.terms[yTerm]];
  const rows = buildCoefficientRows(regression, topics);
  const points = regression.topics.map(({ index, effects }) => ({
    topic: topics[index],
    effect: effects[xTerm],
    other: effects[yTerm],
  }));
  if (!y) {
    const description = `Its coefficient in each topic's log odds. ${describeForestPlot(points)}`;
    return { title: x.label, description, rows, plot: createForestPlot(points) };
  }

  /** @typedef {(typeof points)[number]} Point */
  const position = {
    x: (/** @type {Point} */ { effect }) => effect.value,
    y: (/** @type {Point} */ { other }) => other.value,
  };
  const formatMarks = (/** @type {Point} */ { effect, other }) =>
    `${getSignificanceMark(effect)}/${getSignificanceMark(other)}`;
  const isSignificant = (/** @type {Point} */ point) => formatMarks(point) !== 'o/o';
  return {
    title: `${x.label} and ${y.label}`,
    description:
      "Each topic's two coefficients. The marks by its number read across/up: + is more talk, − is less, and o could be chance (at the 5% level).",
    rows,
    legend: points
      .filter((point) => points.length <= MAX_TOPIC_COUNT || isSignificant(point))
      .slice(0, MAX_TOPIC_COUNT)
      .map(({ topic }) => ({
        label: formatTopicLabel(topic),
        colour: getTopicColour(topic.index),
      })),
    plot(width) {
      const height = Math.min(460, Math.max(width, 380));
      const frame = {
        width: width - MARGINS.marginLeft - MARGINS.marginRight,
        height: height - MARGINS.marginTop - MARGINS.marginBottom,
      };
      const xScale = createInsetScale(points.map(position.x), [0, frame.width]);
      const yScale = createInsetScale(points.map(position.y), [frame.height, 0]);
      const anchors = points
        .toSorted((a, b) => Number(isSignificant(b)) - Number(isSignificant(a)))
        .map((point) => {
          const number = `${point.topic.index + 1}`;
          const significance =
            points.length <= MAX_TOPIC_COUNT || isSignificant(point) ? formatMarks(point) : '';
          const width = DIGIT_WIDTH * number.length + (significance ? SIGNIFICANCE_MARKS_WIDTH : 0);
          return {
            number,
            significance,
            width,
            left: xScale.toPixel(position.x(point)),
            top: yScale.toPixel(position.y(point)),
          };
        });
      const callouts = layOutLabels(anchors, RADIUS, frame);
      /** @typedef {(typeof callouts)[number]} Callout */
      const afterNumber = {
        x: (/** @type {Callout} */ { anchor, box }) =>
          xScale.toValue(box.left - box.width / 2 + DIGIT_WIDTH * anchor.number.length),
        y: (/** @type {Callout} */ { box }) => yScale.toValue(box.top),
      };
      return {
        width,
        height,
        ...MARGINS,
        x: { label: x.label, ticks: width / 110, domain: xScale.domain },
        y: { label: y.label, ticks: 6, domain: yScale.domain },
        opacity: { type: 'identity' },
        marks: [
          ruleX([0], { strokeOpacity: 0.35 }),
          ruleY([0], { strokeOpacity: 0.35 }),
          link(
            callouts.filter(({ lineEnd }) => lineEnd),
            {
              x1: ({ anchor }) => xScale.toValue(anchor.left),
              y1: ({ anchor }) => yScale.toValue(anchor.top),
              x2: ({ lineEnd }) => xScale.toValue(lineEnd.left),
              y2: ({ lineEnd }) => yScale.toValue(lineEnd.top),
              strokeOpacity: 0.5,
            },
          ),
          dot(points, {
            ...position,
            ...getDotStyle(isSignificant),
            title: ({ topic, effect, other }) =>
              `${formatTopicLabel(topic)}\n${x.label}: ${formatInterval(effect, 3)}\n${y.label}: ${formatInterval(other, 3)}`,
          }),
          text(callouts, {
            ...afterNumber,
            text: ({ anchor }) => anchor.number,
            textAnchor: 'end',
            fontWeight: 700,
          }),
          text(callouts, {
            ...afterNumber,
            text: ({ anchor }) => anchor.significance,
            textAnchor: 'start',
            dx: 3,
            fillOpacity: 0.75,
          }),
        ],
      };
    },
  };
}

/**
 * A linear scale whose domain covers 0 and `values`, inset at each end to fit a label.
 * @param {number[]} values
 * @param {[number, number]} range pixel positions of the domain's lower and upper ends
 */
function createInsetScale(values, [start, end]) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const inset = Math.sign(end - start) * INSET;
  const perPixel = (high - low || 1) / (end - start - 2 * inset);
  const toValue = (/** @type {number} */ pixel) => low + (pixel - start - inset) * perPixel;
  const toPixel = (/** @type {number} */ value) => start + inset + (value - low) / perPixel;
  return { domain: [toValue(start), toValue(end)], toValue, toPixel };
}

/**
 * @param {ShareRegression} regression
 * @param {Topic[]} topics
 * @returns {Chart['rows']}
 */
const buildCoefficientRows = (regression, topics) => [
  ['topic', 'covariate', 'coefficient', 'robust standard error', 'margin', 'p', 'R²'],
  ...regression.topics.flatMap(({ index, effects, rSquared }) =>
    effects.map(({ value, standardError, margin, pValue }, term) => [
      formatTopicLabel(topics[index]),
      regression.terms[term].label,
      ...[value, standardError, margin, pValue].map(toPreciseCell),
      toCell(rSquared),
    ]),
  ),
];

/** @param {number} value */
const toCell = (value) => (Number.isFinite(value) ? roundForOutput(value) : '');

/** Keeps 6 significant digits, so that a tiny value is not rounded to 0. @param {number} value */
const toPreciseCell = (value) => (Number.isFinite(value) ? +value.toPrecision(6) : '');

/** @param {unknown[]} estimates */
const describeForestPlot = (estimates) =>
  estimates.length > MAX_TOPIC_COUNT
    ? `The ${MAX_TOPIC_COUNT} largest. ${INTERVAL_NOTE}`
    : INTERVAL_NOTE;

/**
 * @param {Effect} effect
 * @param {number} decimals
 */
const formatInterval = ({ value, margin }, decimals) =>
  formatSigned(value, decimals) + (Number.isNaN(margin) ? '' : ` ± ${margin.toFixed(decimals)}`);

/**
 * @template {{topic: Topic}} Point
 * @param {(point: Point) => boolean} isSignificant
 */
const getDotStyle = (isSignificant) => ({
  r: RADIUS,
  fill: (/** @type {Point} */ { topic }) => getTopicColour(topic.index),
  stroke: (/** @type {Point} */ { topic }) => getTopicColour(topic.index),
  fillOpacity: (/** @type {Point} */ point) => Number(isSignificant(point)),
  tip: true,
});

/**
 * @param {{topic: Topic, effect: Effect}[]} allEstimates
 * @returns {Chart['plot']}
 */
function createForestPlot(allEstimates) {
  const estimates = allEstimates
    .toSorted((a, b) => Math.abs(b.effect.value) - Math.abs(a.effect.value))
    .slice(0, MAX_TOPIC_COUNT)
    .sort((a, b) => b.effect.value - a.effect.value);
  const names = estimates.map(({ topic }) => formatTopicLabel(topic));
  return (width) => {
    const marginLeft = measureLabelColumn(names, width * 0.42);
    return {
      width,
      height: 46 + 26 * estimates.length,
      marginLeft,
      marginTop: 4,
      marginBottom: 42,
      x: { label: 'Coefficient', labelArrow: false, ticks: (width - marginLeft) / 70, nice: true },
      y: { label: null, domain: names },
      opacity: { type: 'identity' },
      marks: [
        gridY({ strokeOpacity: 0.07 }),
        axisY({ tickSize: 0, ...getTruncationOptions(marginLeft - 12) }),
        ruleX([0], { strokeOpacity: 0.45 }),
        ruleY(estimates, {
          y: names,
          x1: ({ effect }) => effect.value - effect.margin,
          x2: ({ effect }) => effect.value + effect.margin,
          stroke: ({ topic }) => getTopicColour(topic.index),
          strokeWidth: 2,
        }),
        dot(estimates, {
          y: names,
          x: ({ effect }) => effect.value,
          ...getDotStyle(
            (/** @type {(typeof estimates)[number]} */ { effect }) =>
              getSignificanceMark(effect) !== 'o',
          ),
          title: ({ topic, effect }) => `${formatTopicLabel(topic)}\n${formatInterval(effect, 2)}`,
        }),
      ],
    };
  };
}
