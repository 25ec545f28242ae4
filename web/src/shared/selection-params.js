// A selection as the `select` parameter of a link: "rating/2,group/5/1/3,complaint/4". Positions
// count from 1. A search, words and a list are the user's text, and are never included.
import { formatIsoDate, parseIsoDate } from './calendar.js';
import { narrowSelection, selectTopic } from './selection.js';

/** @import {Selection} from './selection.js' */

/** @param {Selection} selection */
export function serializeSelection(selection) {
  const { ratingIndex, ratings = [], groups = [], days = {}, mentions = [] } = selection;
  return [
    ...(ratingIndex ? [['rating', ratingIndex + 1]] : []),
    ...ratings.map(({ index, min, max }) => ['range', index + 1, min, max]),
    ...groups.map(({ column, ids, isExcluded }) => [
      isExcluded ? 'except' : 'group',
      ...[column, ...ids].map((position) => position + 1),
    ]),
    ...Object.entries(days).flatMap(([bound, day]) =>
      day === undefined ? [] : [[bound, formatIsoDate(day)]],
    ),
    ...mentions.map(({ topic, polarity }) => [polarity ?? 'topic', topic + 1]),
    ...(selection.topicClass === undefined ? [] : [['class', selection.topicClass + 1]]),
  ]
    .map((fields) => fields.join('/'))
    .join(',');
}

/**
 * The inverse of `serializeSelection`.
 * @param {string} text
 * @returns {Selection | null} null if `text` is malformed
 */
export function parseSelection(text) {
  const conditions = text.split(',').filter(Boolean).map(parseCondition);
  return conditions.every((condition) => condition !== null)
    ? conditions.reduce(narrowSelection, {})
    : null;
}

/**
 * @param {string} text
 * @returns {Selection | null}
 */
function parseCondition(text) {
  const [kind, ...fields] = text.split('/');
  if (kind === 'from' || kind === 'to') {
    const day = parseIsoDate(fields[0]);
    return day === undefined ? null : { days: { [kind]: day } };
  }
  const [position, ...values] = fields.map(Number);
  const index = position - 1;
  if (!Number.isInteger(index) || index < 0 || !values.every(Number.isFinite)) return null;
  switch (kind) {
    case 'rating':
      return { ratingIndex: index };
    case 'range':
      return values.length === 2 ? { ratings: [{ index, min: values[0], max: values[1] }] } : null;
    case 'group':
    case 'except': {
      const ids = values.map((value) => value - 1);
      return { groups: [{ column: index, ids, ...(kind === 'except' && { isExcluded: true }) }] };
    }
    case 'topic':
      return selectTopic(index);
    case 'complaint':
    case 'praise':
      return selectTopic(index, kind);
    case 'class':
      return { topicClass: index };
    default:
      return null;
  }
}
