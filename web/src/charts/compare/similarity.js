import { axisX, axisY, cell, text } from '@observablehq/plot';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { roundForOutput } from '../../shared/format.js';
import {
  getTruncationOptions,
  BELOW_BASELINE_COLOUR,
  ABOVE_BASELINE_COLOUR,
  measureLabelColumn,
  formatSigned,
  formatGroupLabel,
} from './labels.js';

/** @import {GroupSimilarity} from '../../engine/compare/group-proportions.js' */

const MAX_CELL_WIDTH = 72;
const MIN_LABELLED_CELL_WIDTH = 32;

/**
 * The paper's Table 6.
 * @param {GroupSimilarity} similarity
 * @returns {import('../types.js').Chart}
 */
export function createSimilarityChart({ groups, totalCount, isRelative }) {
  const cells = groups.flatMap(({ name, correlations }, row) =>
    Array.from(correlations, (r, column) => ({
      row,
      column,
      r,
      pair: [name, groups[column].name],
    })),
  );
  const visibleCells = cells.filter(({ row, column, r }) => row !== column && Number.isFinite(r));
  const formatCorrelation = (/** @type {{r: number}} */ { r }) =>
    formatSigned(r, 2).replace('+', '');

  return {
    title: 'Which groups talk about the same things',
    description: [
      isRelative
        ? 'The correlation of how two groups depart from the overall mean θ: 1 is in the same way (Table 6).'
        : "The correlation of two groups' mean θ: 1 is the same mix (Table 6).",
      groups.length < totalCount && `The largest ${groups.length} of ${totalCount} groups.`,
      groups.some(({ isSmall }) => isSmall) && `* Fewer than ${MIN_RELIABLE_REVIEW_COUNT} reviews.`,
    ]
      .filter(Boolean)
      .join(' '),
    legend: [
      { label: 'Alike', colour: ABOVE_BASELINE_COLOUR },
      { label: 'Opposite', colour: BELOW_BASELINE_COLOUR },
    ],
    rows: [
      ['', ...groups.map(({ name }) => name)],
      ...groups.map(({ name, correlations }) => [
        name,
        ...Array.from(correlations, roundForOutput),
      ]),
    ],
    plot(width) {
      const labelWidth = measureLabelColumn(
        groups.map(formatGroupLabel),
        Math.min(width / 3.5, 170),
      );
      const cellWidth = Math.min(MAX_CELL_WIDTH, (width - labelWidth) / groups.length);
      const cellHeight = Math.max(14, Math.min(cellWidth, 320 / groups.length + 12));
      const domain = [...groups.keys()];
      const axis = {
        tickSize: 0,
        tickFormat: (/** @type {number} */ index) => formatGroupLabel(groups[index]),
        ...getTruncationOptions(labelWidth),
      };
      const canSlantLabels = cellWidth * (groups.length + 1) + labelWidth < width;
      const position = { x: 'column', y: 'row' };
      return {
        width,
        height: labelWidth + cellHeight * groups.length,
        marginLeft: labelWidth,
        marginTop: labelWidth,
        marginRight: width - labelWidth - cellWidth * groups.length,
        marginBottom: 0,
        padding: 0,
        x: { label: null, domain, round: false },
        y: { label: null, domain, round: false },
        opacity: { type: 'identity' },
        marks: [
          axisX({ ...axis, anchor: 'top', tickRotate: canSlantLabels ? -50 : -90 }),
          axisY(axis),
          cell(visibleCells, {
            ...position,
            inset: 1,
            rx: 3,
            fill: ({ r }) => (r > 0 ? ABOVE_BASELINE_COLOUR : BELOW_BASELINE_COLOUR),
            fillOpacity: ({ r }) => 0.04 + r * r * (r > 0 ? 0.76 : 0.55),
            title: (datum) => `${datum.pair.join('\n')}\n${formatCorrelation(datum)}`,
            tip: true,
          }),
          text(cellWidth < MIN_LABELLED_CELL_WIDTH ? [] : visibleCells, {
            ...position,
            text: formatCorrelation,
            pointerEvents: 'none',
          }),
        ],
      };
    },
  };
}
