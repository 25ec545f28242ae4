/** @import {ImportOptions} from '../../input/types.js' */
/** @import {DatasetSummary} from './data.jsx' */

export const ROLE_LABELS = {
  text: 'Text',
  overall: 'Overall rating',
  rating: 'Rating',
  group: 'Group',
  date: 'Date',
  author: 'Author',
  unused: 'Not used',
};

/** @typedef {keyof typeof ROLE_LABELS} ColumnRole */

/**
 * Clears every column option, so that all are detected again.
 * @type {ImportOptions}
 */
export const AUTO_DETECT_OPTIONS = {
  text: undefined,
  ratings: undefined,
  scales: undefined,
  group: undefined,
  date: undefined,
  dateFormat: undefined,
  author: undefined,
};

/**
 * @param {DatasetSummary} dataset
 * @param {string} column
 * @returns {ColumnRole}
 */
export function getColumnRole({ text, ratings, group, date, author }, column) {
  const ratingIndex = ratings.findIndex((scale) => scale.column === column);
  if (ratingIndex >= 0) return ratingIndex === 0 ? 'overall' : 'rating';
  if (text.includes(column)) return 'text';
  if (column === date?.column) return 'date';
  return column === group ? 'group' : column === author ? 'author' : 'unused';
}

/**
 * The import options that assign `role` to `column`. They pin every other role too, so that
 * detection changes nothing else.
 * @param {DatasetSummary} dataset
 * @param {string} column
 * @param {ColumnRole} role
 * @returns {ImportOptions}
 */
export function assignColumnRole(dataset, column, role) {
  const excludeColumn = (/** @type {string[]} */ names) => names.filter((name) => name !== column);
  const resolveUniqueRole = (
    /** @type {ColumnRole} */ uniqueRole,
    /** @type {string | null} */ currentColumn,
  ) => (role === uniqueRole ? column : currentColumn === column ? null : currentColumn);
  const ratings = excludeColumn(dataset.ratings.map((scale) => scale.column));
  const date = resolveUniqueRole('date', dataset.date?.column ?? null);
  return {
    text: role === 'text' ? [...dataset.text, column] : excludeColumn(dataset.text),
    ratings:
      role === 'overall'
        ? [column, ...ratings]
        : role === 'rating'
          ? [...ratings, column]
          : ratings,
    group: resolveUniqueRole('group', dataset.group),
    author: resolveUniqueRole('author', dataset.author),
    date,
    dateFormat: date === dataset.date?.column ? dataset.importOptions.dateFormat : undefined,
  };
}
