import { areaY, axisX, lineY, pointer, text, tip } from '@observablehq/plot';
import { formatHeading } from '../shared/format.js';
import { getTopicColour } from './colours.js';

const ROW_HEIGHT = 34;
const MAX_TOPIC_COUNT = 40;
const CHARACTER_WIDTH = 7;

/**
 * A ridgeline plot of each topic's Beta density.
 * @param {ReturnType<typeof import('../engine/phrases/findings.js').computeRatingCurves>} curves
 * @param {import('../engine/topics.js').Topic[]} topics
 * @param {import('../input/types.js').Scale} scale
 * @returns {import('./types.js').Chart}
 */
export function createTopicCurvesChart(curves, topics, scale) {
  const visibleTopics = topics.filter(({ isHidden }) => !isHidden);
  /** @param {{index: number}} topic */
  const getShapeRatio = ({ index }) => curves[index].shapes[0] / curves[index].shapes[1];
  const plottedTopics = visibleTopics
    .toSorted((a, b) => b.share - a.share)
    .slice(0, MAX_TOPIC_COUNT)
    .sort((a, b) => getShapeRatio(a) - getShapeRatio(b));
  const points = plottedTopics.flatMap(({ index, name }, row) => {
    const maxDensity = Math.max(...curves[index].points.map(({ density }) => density));
    return curves[index].points.map(({ value, density }) => ({
      index,
      name,
      value,
      row,
      top: row + (0.9 * density) / maxDensity,
    }));
  });
  const subject =
    plottedTopics.length < visibleTopics.length
      ? `the ${plottedTopics.length} largest topics`
      : 'each topic';
  return {
    title: 'How each topic is rated',
    description: `The ratings of the reviews in which ${subject} occur${plottedTopics.length < visibleTopics.length ? '' : 's'}, as a smooth (Beta) curve.`,
    rows: [
      ['topic', 'name', 'first shape', 'second shape'],
      ...plottedTopics.map(({ index, name }) => [index + 1, name, ...curves[index].shapes]),
    ],
    plot(width) {
      const marginLeft = Math.min(210, 0.48 * width);
      /** @param {{index: number}} point */
      const getColour = ({ index }) => getTopicColour(index);
      /** @param {{index: number, name: string}} topic */
      const formatLabel = ({ index, name }) => `${index + 1}  ${name}`;
      return {
        width,
        height: plottedTopics.length * ROW_HEIGHT + 48,
        marginLeft,
        marginTop: 8,
        marginRight: 8,
        marginBottom: 40,
        x: { domain: [scale.min - scale.step / 2, scale.max + scale.step / 2] },
        y: { axis: null, domain: [0, plottedTopics.length] },
        marks: [
          axisX({
            ticks: Math.min(5, (scale.max - scale.min) / scale.step),
            tickFormat: String,
            label: formatHeading(scale.column),
            labelAnchor: 'center',
            labelArrow: false,
          }),
          areaY(points, {
            x: 'value',
            y1: 'row',
            y2: 'top',
            z: 'index',
            fill: getColour,
            fillOpacity: 0.3,
          }),
          lineY(points, { x: 'value', y: 'top', z: 'index', stroke: getColour }),
          text(plottedTopics, {
            y: (_, row) => row + 0.3,
            frameAnchor: 'left',
            dx: -marginLeft,
            text: formatLabel,
            fontSize: 12,
            lineWidth: marginLeft / CHARACTER_WIDTH / 2,
            textOverflow: 'ellipsis',
          }),
          tip(points, pointer({ x: 'value', y: ({ row }) => row + 0.3, title: formatLabel })),
        ],
      };
    },
  };
}
