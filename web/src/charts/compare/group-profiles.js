import { axisX, axisY, barY, ruleY, text } from '@observablehq/plot';
import { max } from 'd3-array';
import { formatHeading, formatRating, roundForOutput } from '../../shared/format.js';
import { MUTED_COLOUR, NEGATIVE_COLOUR, POSITIVE_COLOUR } from '../colours.js';
import {
  formatGroupLabel,
  formatTopicLabel,
  getTruncationOptions,
  measureLabelColumn,
} from './labels.js';

const MAX_TOPIC_COUNT = 25;
const MAX_RATING_COUNT = 8;
const ROW_HEIGHT = 52;
const HEADER_HEIGHT = 110;
/** The height of the tallest bar, as a fraction of a row. */
const BAR_HEIGHT = 0.6;
const MAX_COLUMN_WIDTH = 56;

/**
 * The TSAM paper's Figure 4: for each topic that is among some group's largest, its mean θ in each
 * group and its ψ on each rating.
 * @param {import('../../engine/compare/group-proportions.js').GroupProportions} proportions
 * @param {import('../../engine/rated-topics.js').RatedTopics} ratedTopics
 * @returns {import('../types.js').Chart}
 */
export function createGroupProfilesChart({ groups, totalCount }, ratedTopics) {
  const scales = ratedTopics.scales.slice(0, MAX_RATING_COUNT);
  const topics = [...new Set(groups.flatMap(({ topTopics }) => topTopics))]
    .slice(0, MAX_TOPIC_COUNT)
    .map((index) => ratedTopics.topics[index]);
  const maxProportion = max(topics, ({ index }) => max(groups, (g) => g.proportions[index])) ?? 1;
  // An empty column separates the groups from the ratings.
  const headings = [
    ...groups.map(formatGroupLabel),
    '',
    ...scales.map(({ column }) => `ψ ${formatHeading(column)}`),
  ];
  const bars = topics.flatMap(({ index: topic, ratings }, row) =>
    [
      ...groups.map(({ proportions }, column) => ({
        column,
        height: proportions[topic] / maxProportion,
        label: proportions[topic].toFixed(3),
        colour: MUTED_COLOUR,
      })),
      ...scales.map((scale, index) => ({
        column: groups.length + 1 + index,
        height: (ratings[index] - scale.min) / (scale.max - scale.min) || 0,
        label: formatRating(ratings[index], scale),
        colour: ratings[index] < scale.mean ? NEGATIVE_COLOUR : POSITIVE_COLOUR,
      })),
    ].map((bar) => ({ ...bar, topic, row })),
  );
  const labels = topics.map(formatTopicLabel);
  return {
    title: 'Topics by group and by rating',
    description:
      'Figure 4 of the TSAM paper: each group’s largest topics, their mean θ in every group, and their ψ.' +
      (groups.length < totalCount ? ` The largest ${groups.length} of ${totalCount} groups.` : ''),
    legend: [
      { label: 'Mean θ', colour: MUTED_COLOUR },
      { label: 'ψ above the mean rating', colour: POSITIVE_COLOUR },
      { label: 'ψ below it', colour: NEGATIVE_COLOUR },
    ].slice(0, scales.length > 0 ? 3 : 1),
    rows: [
      ['topic', ...headings.filter(Boolean)],
      ...topics.map(({ index, ratings }, row) => [
        labels[row],
        ...groups.map(({ proportions }) => roundForOutput(proportions[index])),
        ...scales.map((_, rating) => roundForOutput(ratings[rating])),
      ]),
    ],
    plot(width) {
      const marginLeft = measureLabelColumn(labels, width / 4);
      const slantMargin = width < 520 ? 0 : 70;
      const columnWidth = Math.min(
        MAX_COLUMN_WIDTH,
        (width - marginLeft - slantMargin) / headings.length,
      );
      return {
        width,
        height: HEADER_HEIGHT + ROW_HEIGHT * topics.length + 16,
        margin: 1,
        marginTop: HEADER_HEIGHT,
        marginBottom: 16,
        marginLeft,
        marginRight: width - marginLeft - columnWidth * headings.length,
        x: { label: null, domain: [...headings.keys()], padding: 0.15, round: false },
        y: { label: null, domain: [topics.length - 1, -BAR_HEIGHT] },
        marks: [
          axisX({
            anchor: 'top',
            tickSize: 0,
            tickRotate: slantMargin ? -45 : -90,
            tickFormat: (column) => headings[column],
            ...getTruncationOptions(HEADER_HEIGHT + slantMargin / 2),
          }),
          axisY([...topics.keys()], {
            tickSize: 0,
            dy: -10,
            tickFormat: (row) => labels[row],
            ...getTruncationOptions(marginLeft - 12),
          }),
          barY(bars, {
            x: 'column',
            y1: 'row',
            y2: ({ row, height }) => row - height * BAR_HEIGHT,
            fill: 'colour',
            fillOpacity: 0.8,
            title: ({ row, column, label }) => `${labels[row]}\n${headings[column]}: ${label}`,
            tip: true,
          }),
          ruleY([...topics.keys()], { strokeOpacity: 0.2 }),
          text(columnWidth < 36 ? [] : bars, {
            x: 'column',
            y: 'row',
            text: 'label',
            dy: 8,
            fontSize: 11,
          }),
        ],
      };
    },
  };
}
