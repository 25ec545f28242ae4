import { areaY, dot, gridY, lineY, pointerX, text, tip } from '@observablehq/plot';
import { extent, sum } from 'd3-array';
import { MS_PER_DAY } from '../../shared/dates.js';
import {
  formatCount,
  formatCountWithNoun,
  formatHeading,
  formatPercent,
  formatRating,
  roundForOutput,
} from '../../shared/format.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { selectRated, selectTopic } from '../../shared/selection.js';
import { ACCENT_COLOUR, NEGATIVE_COLOUR, POSITIVE_COLOUR } from '../colours.js';
import { getTruncationOptions } from './labels.js';

/** @import {PlotOptions} from '@observablehq/plot' */
/** @import {Trends} from '../../engine/compare/trends.js' */
/** @import {Selection} from '../../shared/selection.js' */
/** @import {Chart} from '../types.js' */

/**
 * @typedef {object} Point
 * @property {Trends['periods'][number]} period
 * @property {number} panel
 * @property {string} colour it also identifies the line within its panel
 * @property {number} value
 * @property {number} [low]
 * @property {number} [high]
 * @property {number} sampleSize
 * @property {string} description
 * @property {Selection} conditions select the reviews behind `value` from those of the chart
 */

const MAX_PANEL_COUNT = 20;
const MIN_PANEL_WIDTH = 220;
const PANEL_HEIGHT = 120;
/** The fraction of a panel's width available to its title. Plot underestimates bold text. */
const TITLE_WIDTH_FRACTION = 0.7;
const SMALL_SAMPLE_NOTE = `Under ${MIN_RELIABLE_REVIEW_COUNT} reviews: hollow, or off the chart.`;

const POLARITY_LINES = /** @type {const} */ ([
  { polarity: 'complaint', label: 'Complaints', colour: NEGATIVE_COLOUR },
  { polarity: 'praise', label: 'Praise', colour: POSITIVE_COLOUR },
]);
const MENTION_LINES = [{ polarity: undefined, label: 'Mentions', colour: ACCENT_COLOUR }];

/**
 * A panel of complaints and praise for each of the most mentioned `candidates`.
 * @param {Trends} trends
 * @param {{index: number, name: string}[]} candidates
 * @param {number} [maxPanelCount]
 * @returns {Chart}
 */
export function createTopicTrendsChart(
  { unit, periods, hasSentiment },
  candidates,
  maxPanelCount = MAX_PANEL_COUNT,
) {
  /** @param {{index: number}} topic */
  const countMentions = ({ index }) => sum(periods, ({ mentionCounts }) => mentionCounts[index]);
  const topics = candidates
    .toSorted((a, b) => countMentions(b) - countMentions(a))
    .slice(0, maxPanelCount);
  const lines = hasSentiment ? POLARITY_LINES : MENTION_LINES;
  const points = topics.flatMap(({ index }, panel) =>
    lines.flatMap(({ polarity, label, colour }) =>
      periods.map((period) => {
        const { from, to, reviewCount } = period;
        const count = period[`${polarity ?? 'mention'}Counts`][index];
        return {
          period,
          panel,
          colour,
          value: count / reviewCount,
          sampleSize: reviewCount,
          description: `${label}: ${formatPercent(count / reviewCount)}, ${formatCount(count)} of ${formatCountWithNoun(reviewCount, 'review')}`,
          conditions: { ...selectTopic(index, polarity), days: { from, to } },
        };
      }),
    ),
  );
  const subsetNote =
    topics.length < candidates.length ? `The ${topics.length} most mentioned topics. ` : '';
  return {
    title: `${hasSentiment ? 'Complaints and praise' : 'Mentions'} by ${unit}`,
    description: `${subsetNote}As a share of each ${unit}’s reviews. ${SMALL_SAMPLE_NOTE}`,
    legend: hasSentiment ? [...lines] : undefined,
    rows: [
      ['topic', unit, 'reviews', ...lines.map(({ label }) => label.toLowerCase())],
      ...topics.flatMap(({ index, name }) =>
        periods.map((period) => [
          name,
          period.label,
          period.reviewCount,
          ...lines.map(({ polarity }) => period[`${polarity ?? 'mention'}Counts`][index]),
        ]),
      ),
    ],
    plot: createLinePlot(
      points,
      topics.map(({ name }) => name),
      { zero: true, tickFormat: '~%' },
    ),
  };
}

/**
 * @param {Trends} trends
 * @param {import('../../input/types.js').Scale[]} scales
 * @returns {Chart}
 */
export function createRatingTrendChart({ selection, unit, periods }, scales) {
  const { ratingIndex = 0 } = selection;
  const scale = scales[ratingIndex];
  const points = periods
    .filter(({ rating }) => rating.count > 0)
    .map((period) => {
      const { from, to, rating } = period;
      return {
        ...rating,
        period,
        panel: 0,
        colour: ACCENT_COLOUR,
        value: rating.mean,
        sampleSize: rating.count,
        description: `${formatRating(rating.mean, scale)}, from ${formatCountWithNoun(rating.count, 'review')}`,
        conditions: { ...selectRated(scales, ratingIndex), days: { from, to } },
      };
    });
  return {
    title: `${formatHeading(scale.column)} by ${unit}`,
    description: `The mean rating, of ${scale.max}, with its 95% interval. ${SMALL_SAMPLE_NOTE}`,
    rows: [
      [unit, 'reviews', 'mean', 'low', 'high'],
      ...points.map(({ period, count, mean, low, high }) => [
        period.label,
        count,
        ...[mean, low, high].map((value) => (Number.isNaN(value) ? '' : roundForOutput(value))),
      ]),
    ],
    plot: createLinePlot(points, [''], {}),
  };
}

/**
 * @param {Point[]} points
 * @param {string[]} panelTitles
 * @param {NonNullable<PlotOptions['y']>} axis
 * @returns {Chart['plot']}
 */
function createLinePlot(points, panelTitles, axis) {
  const isReliable = (/** @type {Point} */ point) => point.sampleSize >= MIN_RELIABLE_REVIEW_COUNT;
  const reliablePoints = points.filter(isReliable);
  // Small samples are excluded from the lines and the y domain, unless they are half of the points.
  const linePoints = reliablePoints.length * 2 > points.length ? reliablePoints : points;
  const [bottom = 0, top = 0] = extent([
    ...linePoints.map(({ value }) => value),
    ...reliablePoints.flatMap(({ low = NaN, high = NaN }) => [low, high]),
    axis.zero ? 0 : NaN,
  ]);
  const isSingle = panelTitles.length <= 1;
  const visiblePoints = (isSingle ? points : linePoints).filter(
    ({ value }) => value >= bottom && value <= top,
  );
  const periodCount = new Set(points.map(({ period }) => period)).size;

  return (width) => {
    const columnCount = Math.min(
      panelTitles.length || 1,
      Math.max(2, Math.floor(width / MIN_PANEL_WIDTH)),
    );
    /** @type {Record<string, (datum: {panel: number}) => number>} */
    const facet = isSingle
      ? {}
      : {
          fx: ({ panel }) => panel % columnCount,
          fy: ({ panel }) => Math.floor(panel / columnCount),
        };
    const x = (/** @type {Point} */ { period }) => new Date(period.from * MS_PER_DAY);
    const position = { ...facet, x, y: 'value' };
    const yTickCount = isSingle ? 5 : 3;
    return {
      width,
      height: isSingle ? 190 : 50 + PANEL_HEIGHT * Math.ceil(panelTitles.length / columnCount),
      marginRight: 14,
      // Ticks finer than the periods would put months under yearly means.
      x: {
        type: 'utc',
        label: null,
        inset: 4,
        ticks: Math.min(width / columnCount / 80, Math.max(1, periodCount - 1)),
      },
      y: {
        label: null,
        domain: [bottom, top],
        nice: true,
        ticks: yTickCount,
        tickSize: 0,
        ...axis,
      },
      fx: { axis: null, padding: 0.08 },
      fy: { axis: null, paddingInner: 0.3 },
      marks: [
        gridY({ ticks: yTickCount }),
        axis.zero
          ? []
          : areaY(reliablePoints, { x, y1: 'low', y2: 'high', fill: 'colour', fillOpacity: 0.18 }),
        lineY(linePoints, { ...position, z: 'colour', stroke: 'colour', strokeWidth: 1.75 }),
        dot(
          visiblePoints.filter((point) => isSingle || periodCount <= 16 || !isReliable(point)),
          {
            ...position,
            r: isSingle ? 2.5 : 1.75,
            stroke: 'colour',
            strokeWidth: 1,
            fill: (point) => (isReliable(point) ? point.colour : 'none'),
          },
        ),
        text(isSingle ? [] : panelTitles.map((title, panel) => ({ title, panel })), {
          ...facet,
          text: 'title',
          frameAnchor: 'top-left',
          dy: -17,
          fontWeight: 600,
          ...getTruncationOptions((width / columnCount) * TITLE_WIDTH_FRACTION),
        }),
        tip(
          visiblePoints,
          pointerX({
            ...position,
            title: ({ period, description }) => `${period.label}\n${description}`,
          }),
        ),
      ],
    };
  };
}
