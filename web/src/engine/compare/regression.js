// The share regression: the paper's equation 27.
import { UserError } from '../../shared/errors.js';
import { formatHeading } from '../../shared/format.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { core } from '../core.js';
import { getTopics } from '../topics.js';
import { createDummyColumns, getCovariates, suggestCovariates } from './covariates.js';
import { computeGroupProportions } from './group-proportions.js';
import { partitionByPeriod } from './periods.js';
import { createSingleSegment, toSegments } from './segments.js';

/** @import {CollinearColumn} from '#core' */
/** @import {Analysis} from '../types.js' */
/** @import {DesignColumn} from './covariates.js' */

/** Reviews × columns. Three copies of the design matrix are held, as doubles. */
const MAX_DESIGN_CELL_COUNT = 16_000_000;

/** @typedef {'length' | 'year' | 'group'} ControlVariable */

/**
 * @typedef {object} RegressionSpec
 * @property {string[]} covariates by id
 * @property {ControlVariable[]} controls
 * @property {number[] | null} baseline the reference topics of the log odds, as in the paper; null
 *   compares each topic with all the others
 */

/**
 * Returns the available covariates and controls, and the default specification.
 * @param {Analysis} analysis
 */
export function getRegressionOptions(analysis) {
  const { dataset } = analysis;
  const { days, groups } = dataset.reviews;
  /** @type {{id: ControlVariable, label: string, missingInput?: string}[]} */
  const controls = [
    {
      id: 'length',
      label: 'Length of the review',
      missingInput: getModelTexts(analysis) ? undefined : 'words',
    },
    { id: 'year', label: 'Year', missingInput: days ? undefined : 'a date' },
    {
      id: 'group',
      label: formatHeading(dataset.layout.group ?? 'Group'),
      missingInput: groups ? undefined : 'a group',
    },
  ];
  const covariates = suggestCovariates(dataset);
  const isAllowed = (/** @type {ControlVariable} */ id) =>
    id !== 'group' || !covariates.includes(`column:${dataset.layout.group}`);
  /** @type {RegressionSpec} */
  const suggested = {
    covariates,
    controls: controls
      .filter(({ id, missingInput }) => !missingInput && isAllowed(id))
      .map(({ id }) => id),
    baseline: null,
  };
  return {
    covariates: getCovariates(dataset).map(({ id, label, help, missingInput }) => ({
      id,
      label,
      help,
      missingInput,
    })),
    controls,
    minorTopics: findMinorTopics(analysis),
    suggested,
  };
}

/**
 * Returns the topics in no group's top three, as in the paper, or else the smaller half.
 * @param {Analysis} analysis
 */
function findMinorTopics(analysis) {
  const topics = getTopics(analysis);
  const groups = computeGroupProportions(analysis).groups.filter(({ isSmall }) => !isSmall);
  const salient = new Set(groups.flatMap(({ topTopics }) => topTopics));
  const minor = topics.filter(({ index }) => !salient.has(index));
  const smallerHalf = topics.toSorted((a, b) => a.share - b.share).slice(0, topics.length / 2);
  return (salient.size > 0 && minor.length > 0 ? minor : smallerHalf).map(({ index }) => index);
}

/**
 * The columns of the design matrix, and the groups that get an intercept each.
 * @param {Analysis} analysis
 * @param {RegressionSpec} spec
 */
export const buildDesign = (analysis, spec) => ({
  controls: buildControlColumns(analysis, spec.controls),
  terms: getCovariates(analysis.dataset)
    .filter(({ id }) => spec.covariates.includes(id))
    .flatMap(({ buildColumns, help }) => buildColumns().map((term) => ({ ...term, help }))),
  groups: spec.controls.includes('group') ? analysis.dataset.reviews.groups : null,
});

/**
 * Regresses each topic's log odds on the covariates. Null with one topic or no covariate.
 * @param {Analysis} analysis
 * @param {RegressionSpec} [spec]
 */
export function regressShares(analysis, spec = getRegressionOptions(analysis).suggested) {
  const { dataset, reviewTopics, topicEdits } = analysis;
  const { controls, terms, groups } = buildDesign(analysis, spec);
  if (terms.length === 0 || reviewTopics.columnCount < 2) return null;

  const columns = [...controls, ...terms];
  if (columns.length * reviewTopics.rowCount > MAX_DESIGN_CELL_COUNT) {
    const maxColumnCount = Math.floor(MAX_DESIGN_CELL_COUNT / reviewTopics.rowCount);
    throw new UserError(
      `These choices make ${columns.length} columns, and a file of this size has room for ${maxColumnCount}. Choose fewer.`,
    );
  }
  const topics = topicEdits.flatMap(({ isHidden }, topic) =>
    isHidden || spec.baseline?.includes(topic) ? [] : topic,
  );
  const { rowCount, degreesOfFreedom, nonzeroCounts, collinearColumns, outcomes } =
    core.regressShares(
      reviewTopics,
      Uint32Array.from(topics),
      Uint32Array.from(spec.baseline ?? []),
      {
        columns: columns.map(({ values }) => values),
        controlCount: controls.length,
        intercepts: groups ? toSegments(groups) : createSingleSegment(reviewTopics.rowCount),
      },
    );

  const groupLabel = formatHeading(dataset.layout.group ?? '');
  const keptTerms = [...terms.keys()].filter(
    (index) => !collinearColumns.some(({ columnIndex }) => columnIndex === controls.length + index),
  );
  return {
    spec,
    reviewCount: rowCount,
    excludedCount: reviewTopics.rowCount - rowCount,
    isEstimable: degreesOfFreedom > 0,
    controls: [...new Set(controls.map(({ label }) => label)), ...(groups ? [groupLabel] : [])],
    collinear: collinearColumns
      // A year with no complete case is not reported.
      .filter(({ columnIndex }) => columnIndex >= controls.length || nonzeroCounts[columnIndex] > 0)
      .map((column) => describeCollinear(column, columns, groupLabel)),
    terms: keptTerms.map((index) => {
      const { label, help, isIndicator } = terms[index];
      const positiveCount = nonzeroCounts[controls.length + index];
      const isRare =
        isIndicator &&
        Math.min(positiveCount, rowCount - positiveCount) < MIN_RELIABLE_REVIEW_COUNT;
      return { label, help, reviewCount: isIndicator ? positiveCount : null, isRare };
    }),
    topics: outcomes.map(({ effects, rSquared }, index) => ({
      index: topics[index],
      effects: keptTerms.map((term) => effects[term]),
      rSquared,
    })),
  };
}

/** @typedef {NonNullable<ReturnType<typeof regressShares>>} ShareRegression */

/**
 * @param {Analysis} analysis
 * @param {ControlVariable[]} controls
 * @returns {DesignColumn[]}
 */
function buildControlColumns(analysis, controls) {
  const { days } = analysis.dataset.reviews;
  const offsets = getModelTexts(analysis)?.offsets;
  /** @type {DesignColumn[]} */
  const terms = [];
  if (days && controls.includes('year')) {
    const { periods, segments } = partitionByPeriod(days, 'year');
    const years = createDummyColumns(
      'Year',
      { names: periods.map(({ label }) => label), ids: segments.ids },
      0,
    );
    terms.push(...years.map((term) => ({ ...term, label: 'Year', level: term.label })));
  }
  if (offsets && controls.includes('length')) {
    const lengths = new Float64Array(offsets.subarray(1)).map((end, index) => end - offsets[index]);
    terms.push({
      label: 'Length of the review',
      isIndicator: false,
      values: lengths.map(Math.log1p),
    });
  }
  return terms;
}

/** @param {Analysis} analysis */
function getModelTexts({ dataset, predictor }) {
  const { tokenView } = MODEL_TRAITS[predictor.settings.model];
  return tokenView && dataset.corpus[tokenView];
}

/**
 * @param {CollinearColumn} collinearColumn
 * @param {DesignColumn[]} columns
 * @param {string} groupLabel
 */
function describeCollinear({ columnIndex, dependencies, needsIntercepts }, columns, groupLabel) {
  const labels = new Set(Array.from(dependencies, (dependency) => columns[dependency].label));
  if (needsIntercepts) labels.add(groupLabel);
  return { label: columns[columnIndex].label, dependencies: [...labels] };
}
