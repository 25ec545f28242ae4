import { line, pointerX, rectX, text, tip } from '@observablehq/plot';
import { formatCount } from '../shared/format.js';
import { ACCENT_COLOUR, MUTED_COLOUR } from './colours.js';

const HEIGHT = 220;
/** The first sweeps are not plotted: their low log joint would compress the rest of the y axis. */
const OMITTED_SWEEP_FRACTION = 0.04;

/**
 * @param {import('#core').Run} run
 * @returns {import('./types.js').Chart}
 */
export function createTraceChart({ traceSweeps, logJoints, burnIn, sweepCount }) {
  const points = Array.from(traceSweeps, (sweep, i) => ({ sweep, value: logJoints[i] }));
  const visiblePoints = points.slice(Math.floor(OMITTED_SWEEP_FRACTION * points.length));
  const position = { x: 'sweep', y: 'value' };
  return {
    title: 'The chain, sweep by sweep',
    description:
      'How well the topics explain the reviews (log joint probability). The results average the sweeps after burn-in.',
    rows: [['sweep', 'log_joint'], ...points.map(({ sweep, value }) => [sweep, value])],
    plot: (width) => ({
      width,
      height: HEIGHT,
      marginLeft: 76,
      marginTop: 12,
      marginBottom: 36,
      x: {
        domain: [0, sweepCount],
        label: 'Sweep',
        ticks: Math.min(sweepCount, width / 90),
        tickFormat: formatCount,
      },
      y: { label: null, grid: true, ticks: 4, nice: true, tickFormat: formatCount },
      marks: [
        rectX([burnIn], { x1: 0, x2: (end) => end, fill: MUTED_COLOUR, fillOpacity: 0.14 }),
        text(burnIn > sweepCount / 8 ? ['Burn-in'] : [], {
          x: burnIn / 2,
          frameAnchor: 'bottom',
          dy: -8,
        }),
        line(visiblePoints, {
          ...position,
          stroke: ACCENT_COLOUR,
          strokeWidth: 2,
          marker: visiblePoints.length < 20,
        }),
        tip(
          visiblePoints,
          pointerX({
            ...position,
            title: ({ sweep, value }) => `Sweep ${formatCount(sweep)}: ${formatCount(value)}`,
          }),
        ),
      ],
    }),
  };
}
