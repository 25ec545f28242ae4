// The TSAM paper's Tables 3 to 6, Figure 4 and share regression. A table that does not apply to the
// data has only its header.
import {
  computeGroupProportions,
  correlateGroups,
} from '../../engine/compare/group-proportions.js';
import {
  buildDesign,
  getRegressionOptions,
  regressShares,
} from '../../engine/compare/regression.js';
import { getRatedTopics } from '../../engine/rated-topics.js';
import { makeNamesUnique } from '../../input/aggregate.js';
import { roundToSingle, selectTermsByPhi } from './parameters.js';

/** @import {RatedTopic, RatedTopics} from '../../engine/rated-topics.js' */
/** @import {Analysis} from '../../engine/types.js' */
/** @import {RowBuilder} from './parameters.js' */

/** The paper's numbers of extreme topics per rating, and of words per topic. */
const EXTREME_RANK_COUNT = 3;
const WORD_COUNT = 10;

/** @param {RatedTopics['scales']} scales */
const listProfileColumns = (scales) => [
  ...scales.flatMap(({ column }) => [`psi_${column}`, `rank_${column}`]),
  'words',
];

/** @type {(analysis: Analysis, topic: RatedTopic) => (string | number)[]} */
const listProfileCells = (analysis, { index, ratings, ranks }) => [
  ...ratings.flatMap((rating, position) => [roundToSingle(rating), ranks[position]]),
  selectTermsByPhi(analysis, index, WORD_COUNT)
    .map(({ label }) => label)
    .join(' '),
];

/**
 * Table 3 or 4: the topics whose ψ is among the three highest, or lowest, on any rating.
 * @param {'good' | 'bad'} kind
 * @returns {RowBuilder}
 */
export const createExtremeTopicBuilder = (kind) => (analysis) => {
  const { topics, scales } = getRatedTopics(analysis);
  /** @param {number} rank */
  const countFromEnd = (rank) => (kind === 'good' ? rank : topics.length + 1 - rank);
  return [
    ['topic', 'name', ...listProfileColumns(scales)],
    ...topics
      .filter(({ ranks }) => ranks.some((rank) => countFromEnd(rank) <= EXTREME_RANK_COUNT))
      .sort((a, b) => countFromEnd(a.ranks[0]) - countFromEnd(b.ranks[0]))
      .map((topic) => [topic.index + 1, topic.name, ...listProfileCells(analysis, topic)]),
  ];
};

/** Table 5. @type {RowBuilder} */
export function* buildPopularTopicRows(analysis) {
  const { topics, scales } = getRatedTopics(analysis);
  yield ['group', 'position', 'topic', 'name', 'mean_theta', ...listProfileColumns(scales)];
  for (const { name, topTopics, proportions } of computeGroupProportions(analysis).groups) {
    for (const [position, topic] of topTopics.entries()) {
      yield [
        ...[name, position + 1, topic + 1, topics[topic].name, roundToSingle(proportions[topic])],
        ...listProfileCells(analysis, topics[topic]),
      ];
    }
  }
}

/** Table 6. @type {RowBuilder} */
export function* buildCorrelationRows(analysis) {
  const groups = correlateGroups(analysis)?.groups ?? [];
  yield ['group', ...groups.map(({ name }) => name)];
  for (const { name, correlations } of groups)
    yield [name, ...Array.from(correlations, roundToSingle)];
}

/** Figure 4, for every topic. @type {RowBuilder} */
export function* buildGroupProfileRows(analysis) {
  const { topics, scales } = getRatedTopics(analysis);
  const { groups } = computeGroupProportions(analysis);
  yield [
    ...['topic', 'name', 'salient'],
    ...groups.map(({ name }) => `theta_${name}`),
    ...scales.map(({ column }) => `psi_${column}`),
  ];
  for (const { index, name, ratings } of topics) {
    yield [
      ...[index + 1, name, Number(groups.some(({ topTopics }) => topTopics.includes(index)))],
      ...[...groups.map(({ proportions }) => proportions[index]), ...ratings].map(roundToSingle),
    ];
  }
}

/** @type {RowBuilder} */
export function* buildRegressionRows(analysis) {
  yield 'topic name covariate estimate standard_error low high p_value r_squared reviews'.split(
    ' ',
  );
  const regression = regressShares(analysis);
  if (!regression?.isEstimable) return;
  const { topics } = getRatedTopics(analysis);
  for (const { index, effects, rSquared } of regression.topics) {
    for (const [term, { value, standardError, margin, pValue }] of effects.entries()) {
      yield [
        ...[index + 1, topics[index].name, regression.terms[term].label],
        ...[value, standardError, value - margin, value + margin, pValue],
        ...[rSquared, regression.reviewCount],
      ];
    }
  }
}

/** The regression's design matrix, with the columns in the order of the fit. @type {RowBuilder} */
export function* buildDesignRows(analysis) {
  const { suggested } = getRegressionOptions(analysis);
  const { controls, terms, groups } = buildDesign(analysis, suggested);
  const columns = [...controls, ...terms];
  yield makeNamesUnique([
    'review',
    ...(groups ? ['group'] : []),
    ...columns.map(({ label, level }) => level ?? label),
  ]);
  for (let review = 0; review < analysis.reviewTopics.rowCount; review++) {
    yield [
      review + 1,
      ...(groups ? [groups.ids[review] < 0 ? '' : groups.ids[review] + 1] : []),
      ...columns.map(({ values }) => values[review]),
    ];
  }
}
