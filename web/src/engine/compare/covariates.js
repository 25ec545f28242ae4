// The covariates available to the share regression.
import { maxIndex, sum } from 'd3-array';
import { isMissing } from '../../input/cells.js';
import { encodeCategories, encodeGroups } from '../../input/reviews.js';
import { formatHeading } from '../../shared/format.js';
import { memoize } from '../../shared/memoize.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { core } from '../core.js';
import { toSegments } from './segments.js';

/** @import {Categories} from '../../input/types.js' */
/** @import {Dataset} from '../types.js' */

/** A column with more distinct values is treated as an identifier or free text, not a category. */
const MAX_LEVEL_COUNT = 16;
const DAYS_PER_YEAR = 365.25;
/** Rejects digit grouping, because "1,200" is ambiguous. */
const NUMBER_PATTERN = /^[-+]?(\d+(\.\d+)?|\.\d+|\d+,(\d{1,2}|\d{4,}))$/;

/**
 * One column of the design matrix. An indicator is 0 or 1; NaN is a missing value. `level`
 * tells apart the columns that share a label.
 * @typedef {{label: string, level?: string, isIndicator: boolean, values: Float64Array}} DesignColumn
 */

/**
 * @typedef {object} Covariate
 * @property {string} id
 * @property {string} label
 * @property {string} help what a coefficient compares
 * @property {() => DesignColumn[]} buildColumns
 * @property {string} [missingInput] what the dataset lacks, if the covariate is unavailable
 */

/** @type {(dataset: Dataset) => Covariate[]} */
export const getCovariates = memoize((dataset) => [
  ...createDerivedCovariates(dataset),
  ...createRatingCovariates(dataset),
  ...createColumnCovariates(dataset),
]);

/**
 * Returns the paper's two covariates if their effects are identifiable, else the first available.
 * A rating is never suggested: the shares may have been fitted to it, which builds in an effect.
 * @param {Dataset} dataset
 */
export function suggestCovariates(dataset) {
  const ratingIds = dataset.layout.ratings.map(({ column }) => `column:${column}`);
  const available = getCovariates(dataset).filter(
    ({ id, missingInput }) => !missingInput && !ratingIds.includes(id),
  );
  const variesWithinGroups = (/** @type {Covariate} */ { id, buildColumns }) =>
    !['newest', 'returning'].includes(id) ||
    countWithinGroupMinority(dataset, buildColumns()[0].values) >= MIN_RELIABLE_REVIEW_COUNT;
  return available
    .filter((covariate) => covariate.id !== 'time' && variesWithinGroups(covariate))
    .slice(0, 2)
    .map(({ id }) => id);
}

/**
 * Counts the reviews whose indicator differs from the majority of their group.
 * @param {Dataset} dataset
 * @param {Float64Array} indicators
 */
function countWithinGroupMinority({ reviews: { groups } }, indicators) {
  const counts = Array.from({ length: (groups?.names.length ?? 0) + 1 }, () => [0, 0]);
  indicators.forEach(
    (indicator, review) => indicator >= 0 && counts[(groups?.ids[review] ?? -1) + 1][indicator]++,
  );
  return sum(counts, (pair) => Math.min(...pair));
}

/**
 * @param {Omit<Covariate, 'buildColumns'>} covariate
 * @param {boolean} isIndicator
 * @param {(() => Float64Array) | null} computeValues null if the dataset lacks `missingInput`
 * @returns {Covariate}
 */
const createCovariate = ({ missingInput, ...covariate }, isIndicator, computeValues) => ({
  ...covariate,
  missingInput: computeValues ? undefined : missingInput,
  buildColumns: () =>
    computeValues ? [{ label: covariate.label, isIndicator, values: computeValues() }] : [],
});

/** @param {Dataset} dataset */
const createDerivedCovariates = ({ reviews: { groups, authors, days } }) => [
  createCovariate(
    {
      id: 'newest',
      label: 'Newest group at the time',
      help: 'Reviews of the group that had appeared last, against the others',
      missingInput: 'a group and a date',
    },
    true,
    groups && days && (() => core.flagNewestProducts(toSegments(groups), days)),
  ),
  createCovariate(
    {
      id: 'returning',
      label: 'Returning author',
      help: 'Authors with a review on an earlier day, against new and unnamed ones',
      missingInput: 'an author and a date',
    },
    true,
    authors && days && (() => core.flagReturningAuthors(toSegments(authors), days)),
  ),
  createCovariate(
    { id: 'time', label: 'Time', help: 'For each year that passes', missingInput: 'a date' },
    false,
    days && (() => days.map((day) => day / DAYS_PER_YEAR)),
  ),
];

/** @param {Dataset} dataset */
const createRatingCovariates = ({ layout, reviews: { rows, scores } }) =>
  layout.ratings.map(({ column, step }, rating, { length }) =>
    createCovariate(
      { id: `column:${column}`, label: formatHeading(column), help: 'For each point on its scale' },
      false,
      () =>
        Float64Array.from(rows, (_, review) => {
          const score = scores[review * length + rating];
          return score < 0 ? NaN : score * step;
        }),
    ),
  );

/**
 * @param {Dataset} dataset
 * @returns {Covariate[]}
 */
function createColumnCovariates({ table, layout, reviews: { rows } }) {
  const { text, ratings, date, author, group } = layout;
  const assignedColumns = new Set([
    ...text,
    ...ratings.map(({ column }) => column),
    date?.column,
    author,
  ]);
  return table.columns.flatMap((column, index) => {
    if (assignedColumns.has(column)) return [];
    const cells = Array.from(rows, (row) => table.rows[row][index]);
    const identity = { id: `column:${column}`, label: formatHeading(column) };
    if (column !== group && isNumeric(cells)) {
      const parseNumbers = () =>
        Float64Array.from(cells, (cell) => parseFloat(cell.replace(',', '.')));
      return createCovariate({ ...identity, help: 'For each unit more' }, false, parseNumbers);
    }
    const categories = (column === group ? encodeGroups : encodeCategories)(cells);
    const { length } = categories.names;
    if (length < 2 || length > MAX_LEVEL_COUNT) return [];
    const referenceLevel = findModalLevel(categories);
    const help = `Each value against the commonest, ${categories.names[referenceLevel]}`;
    return {
      ...identity,
      help,
      buildColumns: () => createDummyColumns(identity.label, categories, referenceLevel),
    };
  });
}

/** @param {string[]} cells */
const isNumeric = (cells) =>
  cells.every((cell) => NUMBER_PATTERN.test(cell) || isMissing(cell)) &&
  cells.some((cell) => NUMBER_PATTERN.test(cell));

/** @param {Categories} categories */
function findModalLevel({ names, ids }) {
  const counts = names.map((_, level) => ids.filter((id) => id === level).length);
  return maxIndex(counts);
}

/**
 * Dummy-codes a category: one indicator for each level except `referenceLevel`.
 * @param {string} label
 * @param {Categories} categories
 * @param {number} referenceLevel
 * @returns {DesignColumn[]}
 */
export const createDummyColumns = (label, { names, ids }, referenceLevel) =>
  [...names.keys()]
    .filter((level) => level !== referenceLevel)
    .map((level) => ({
      label: `${label}: ${names[level]}`,
      isIndicator: true,
      values: new Float64Array(ids).map((id) => (id < 0 ? NaN : Number(id === level))),
    }));
