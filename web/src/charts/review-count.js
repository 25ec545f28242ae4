import { gridY, pointerX, rectY, ruleY, tip } from '@observablehq/plot';
import { formatPeriod } from '../shared/calendar.js';
import { formatCountWithNoun } from '../shared/format.js';
import { MS_PER_DAY } from '../shared/dates.js';
import { ACCENT_COLOUR } from './colours.js';

const HEIGHT = 190;

/**
 * @param {import('../engine/timeline.js').Timeline} timeline
 * @returns {import('./types.js').Chart}
 */
export function createReviewCountChart({ unit, periods, undatedCount }) {
  const bars = periods.map((period) => ({ ...period, name: formatPeriod(unit, period.from) }));
  const dateRange = `from ${bars[0].name} to ${bars[bars.length - 1].name}`;
  const position = {
    x1: bars.map(({ from }) => new Date(from * MS_PER_DAY)),
    x2: bars.map(({ to }) => new Date((to + 1) * MS_PER_DAY)),
    y: 'reviewCount',
  };
  return {
    title: 'Reviews over time',
    description: `Reviews in each ${unit}, ${dateRange}.${undatedCount > 0 ? ` No date: ${formatCountWithNoun(undatedCount, 'review')}.` : ''}`,
    rows: [[unit, 'reviews'], ...bars.map(({ name, reviewCount }) => [name, reviewCount])],
    plot: (width) => ({
      width,
      height: HEIGHT,
      marginTop: 10,
      marginLeft: 52,
      x: { type: 'utc', label: null, ticks: Math.min(bars.length, width / 90) },
      y: {
        label: null,
        ticks: 4,
        tickSize: 0,
        tickFormat: (value) => (value % 1 ? '' : value.toLocaleString('en')),
      },
      marks: [
        gridY({ ticks: 4 }),
        rectY(bars, {
          ...position,
          fill: ACCENT_COLOUR,
          insetRight: width / bars.length > 4 ? 1 : 0,
        }),
        ruleY([0], { strokeOpacity: 0.3 }),
        tip(
          bars,
          pointerX({
            ...position,
            title: ({ name, reviewCount }) =>
              `${name}: ${formatCountWithNoun(reviewCount, 'review')}`,
          }),
        ),
      ],
    }),
  };
}
