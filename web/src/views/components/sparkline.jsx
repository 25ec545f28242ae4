import { extent } from 'd3-array';

/**
 * A sparkline of a chain's log joint probability by sweep.
 * @param {{values: number[], getX: (index: number) => number}} props `getX` returns a value in [0, 1]
 */
export function Sparkline({ values, getX }) {
  const [low = 0, high = 0] = extent(values);
  const points = values.map((value, i) => `${getX(i)},${(high - value) / (high - low || 1)}`);
  return (
    <svg class="trace" viewBox="0 0 1 1" preserveAspectRatio="none" role="img">
      <title>How well the topics explain the reviews, sweep by sweep</title>
      <polyline points={points.join(' ')} />
    </svg>
  );
}
