import { dot, frame, text } from '@observablehq/plot';
import { getTopicColour } from './colours.js';

const METHODS = {
  kMeans: { title: 'k-means', description: 'Each point joins the nearest centre.' },
  sam: { title: 'SAM', description: 'Each point joins the class that makes its scores likeliest.' },
};
const MAX_SIZE = 440;

/**
 * One panel of the paper's Figure 6. Points on which the methods disagree are circled.
 * @param {import('../engine/learn/clusters.js').ClusterComparison} comparison
 * @param {keyof typeof METHODS} method
 * @returns {import('./types.js').Chart}
 */
export function createClustersChart({ points, centroids }, method) {
  const centreMarkers = centroids.map(({ [method]: [x, y] }, cluster) => ({ x, y, cluster }));
  const disagreements = points.filter(({ kMeans, sam }) => kMeans !== sam);
  const position = { x: 'x', y: 'y' };
  const axis = { domain: [0, 100], ticks: 5, labelArrow: false };
  return {
    ...METHODS[method],
    rows: [
      ['rating 1', 'rating 2', 'cluster'],
      ...points.map((point) => [point.x, point.y, point[method] + 1]),
    ],
    plot: (width) => ({
      width,
      height: Math.min(width, MAX_SIZE),
      marginLeft: 36 + Math.max(0, width - MAX_SIZE) / 2,
      marginRight: 16 + Math.max(0, width - MAX_SIZE) / 2,
      marginTop: 12,
      marginBottom: 40,
      x: { ...axis, label: 'Two ratings, from 0 to 100', labelAnchor: 'center' },
      y: { ...axis, label: null },
      marks: [
        frame({ strokeOpacity: 0.2 }),
        dot(points, {
          ...position,
          r: 3.5,
          fill: (point) => getTopicColour(point[method]),
          fillOpacity: 0.75,
        }),
        dot(disagreements, { ...position, r: 6.5, stroke: 'currentColor' }),
        dot(centreMarkers, {
          ...position,
          r: 13,
          fill: 'white',
          stroke: ({ cluster }) => getTopicColour(cluster),
          strokeWidth: 4,
        }),
        text(centreMarkers, {
          ...position,
          text: ({ cluster }) => `${cluster + 1}`,
          fill: 'black',
          fontSize: 15,
          fontWeight: 700,
        }),
      ],
    }),
  };
}
