import { greatest } from 'd3-array';
import { computeShare } from './aggregate.js';
import { estimateWordCount } from './cells.js';

/** The maximum nesting depth that is searched or flattened. */
export const MAX_DEPTH = 64;
/** The number of keys from which an object may be a map, whose keys are data. */
export const MIN_MAP_KEY_COUNT = 50;

/** @typedef {Record<string, unknown>} JsonObject */

/**
 * @param {unknown} value
 * @returns {value is JsonObject}
 */
export const isObject = (value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Finds the reviews in a JSON document, in the layouts that APIs and data frames use.
 * @param {unknown} document
 * @returns {unknown[]} objects, or lists of cells
 */
export function findRecords(document) {
  const records = searchRecords(document, 0);
  const isOneReview =
    isObject(document) && Object.keys(document).length > 1 && typeof records[0] !== 'object';
  return isOneReview ? [document] : records;
}

/**
 * Expands a page of reviews, or a product with nested reviews, into one record per review.
 * @param {unknown} item
 * @returns {unknown[]}
 */
export function unnestRecords(item) {
  if (Array.isArray(item) && item.every(isObject)) return item;
  if (!isObject(item)) return [item];
  const key = Object.keys(item).find(
    (name) => /reviews$/i.test(name) && (Array.isArray(item[name]) || isRecordMap(item[name], 1)),
  );
  if (!key) return [item];
  const { [key]: reviews, ...parent } = item;
  return Object.values(Object(reviews)).map((review) => ({ review, item: parent }));
}

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {unknown[]}
 */
function searchRecords(value, depth) {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) {
    const records = value.flatMap(unnestRecords);
    const isWrapper = records.length === 1 && !Object.values(records[0] ?? {}).some(isProse);
    const wrapped = isWrapper ? searchRecords(records[0], depth + 1).filter(isObject) : [];
    return wrapped.length > 1 ? wrapped : records;
  }
  if (!isObject(value)) return [];
  if (Array.isArray(value.columns) && Array.isArray(value.data)) {
    return [value.columns, ...value.data];
  }

  const fields = Object.values(value);
  if (fields.length > 1 && fields.every((field) => isColumn(field, fields[0]))) {
    return transposeColumns(value);
  }
  if (isRecordMap(value, 2)) return fields.filter(isObject).flatMap(unnestRecords);

  const lists = Object.keys(value).map((group) => ({
    group,
    records: searchRecords(value[group], depth + 1),
  }));
  const objectLists = lists.filter(({ records }) => isObject(records[0]));
  const longestList =
    greatest(objectLists.length > 0 ? objectLists : lists, ({ records }) => records.length)
      ?.records ?? [];
  // Sibling lists with similar keys, such as one per product, all hold reviews.
  const similarLists = objectLists.filter(({ records }) =>
    hasSimilarKeys(records[0], longestList[0]),
  );
  if (similarLists.length < 2) return longestList;
  return similarLists.flatMap(({ group, records }) =>
    records.map((record) => ({ group, ...Object(record) })),
  );
}

/** @param {unknown} value */
const isProse = (value) => typeof value === 'string' && estimateWordCount(value) > 4;

/**
 * Whether `value` maps ids to records: its fields are similar objects, or too many to be a schema.
 * @param {unknown} value
 * @param {number} minSize
 */
function isRecordMap(value, minSize) {
  const fields = isObject(value) ? Object.values(value) : [];
  return fields.length >= MIN_MAP_KEY_COUNT
    ? computeShare(fields, isObject) > 0.9
    : fields.length >= minSize && fields.every((field) => hasSimilarKeys(field, fields[0]));
}

/**
 * Whether `field` is an array of cells, or a map from row numbers to cells, as long as `other`.
 * @param {unknown} field
 * @param {unknown} other
 */
const isColumn = (field, other) =>
  typeof field === 'object' &&
  field !== null &&
  Object.keys(field).length === Object.keys(other ?? {}).length &&
  Object.entries(field).every(([row, cell]) => /^\d+$/.test(row) && !isObject(cell));

/**
 * Whether two values are objects that share most of the shorter one's keys.
 * @param {unknown} a
 * @param {unknown} b
 */
function hasSimilarKeys(a, b) {
  if (!isObject(a) || !isObject(b)) return false;
  const sharedKeyCount = Object.keys(a).filter((key) => Object.hasOwn(b, key)).length;
  return 2 * sharedKeyCount > Math.min(Object.keys(a).length, Object.keys(b).length);
}

/** @param {JsonObject} columns */
function transposeColumns(columns) {
  const entries = /** @type {[string, JsonObject][]} */ (Object.entries(columns));
  return Object.keys(entries[0][1]).map((row) =>
    Object.fromEntries(entries.map(([name, cells]) => [name, cells[row]])),
  );
}
