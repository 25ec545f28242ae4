import { axisX, barY, pointerX, ruleY, text, tip } from '@observablehq/plot';
import { sum } from 'd3-array';
import {
  formatCount,
  formatCountWithNoun,
  formatHeading,
  formatPercent,
  formatRating,
} from '../shared/format.js';
import { scoreToRating } from '../shared/scale.js';
import { ACCENT_COLOUR } from './colours.js';

const HEIGHT = 120;
/** The minimum bar width, in pixels, that fits a numeric label. */
const LABEL_WIDTH = 28;
/** The minimum bar width that fits a percentage with one decimal. */
const DECIMAL_WIDTH = 36;

/** @param {number} share */
const formatWholePercent = (share) =>
  share > 0 && share < 0.005 ? '<1' : `${Math.round(share * 100)}%`;

/**
 * @param {{scale: import('../input/types.js').Scale} & import('#core').RatingSummary} summary
 * @returns {import('./types.js').Chart}
 */
export function createRatingDistributionChart({ scale, scoreCounts, missingCount, mean }) {
  const ratedCount = sum(scoreCounts);
  const bars = Array.from(scoreCounts, (reviewCount, score) => {
    const value = scoreToRating(scale, score);
    return { score, value, reviewCount, label: scale.labels?.[score] ?? `${value}` };
  });
  const meanSummary = `Mean ${formatRating(scoreToRating(scale, mean), scale)} of ${scale.max}; ${formatCount(ratedCount)} rated`;
  return {
    title: formatHeading(scale.column),
    description: ratedCount > 0 ? meanSummary : 'No review has this rating.',
    rows: [
      [scale.column, 'reviews'],
      ...bars.map(({ label, reviewCount }) => [label, reviewCount]),
      ['not rated', missingCount],
    ],
    plot(width) {
      const canLabelBars = width / bars.length >= LABEL_WIDTH;
      const stride =
        [1, 2, 5, 10, 20, 50].find(
          (n) =>
            (n * width) / bars.length >= 0.6 * LABEL_WIDTH &&
            (canLabelBars || n > 1 || bars.length <= 11),
        ) ?? 1;
      const format = width / bars.length >= DECIMAL_WIDTH ? formatPercent : formatWholePercent;
      const position = { x: 'value', y: 'reviewCount' };
      return {
        width,
        height: HEIGHT,
        marginTop: 16,
        marginRight: 4,
        marginBottom: 20,
        marginLeft: 4,
        x: { type: 'band', domain: bars.map(({ value }) => value), padding: 0.15, round: false },
        y: { axis: null, domain: [0, Math.max(1, ...scoreCounts)] },
        marks: [
          axisX(
            bars.filter(({ score }) => score % stride === 0).map(({ value }) => value),
            { tickSize: 0, label: null, tickFormat: String },
          ),
          barY(bars, { ...position, fill: ACCENT_COLOUR }),
          ruleY([0], { strokeOpacity: 0.3 }),
          text(canLabelBars && ratedCount > 0 ? bars : [], {
            ...position,
            dy: -8,
            text: ({ reviewCount }) => format(reviewCount / ratedCount),
          }),
          tip(
            bars,
            pointerX({
              ...position,
              title: ({ label, reviewCount }) =>
                `${label}: ${formatCountWithNoun(reviewCount, 'review')}`,
            }),
          ),
        ],
      };
    },
  };
}
