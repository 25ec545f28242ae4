// Descriptions of a selection, shared by the page and the report.
import { CALENDAR_UNITS, formatPeriod } from '../calendar.js';
import { formatHeading } from '../format.js';
import { normalizeSelection } from '../selection.js';

/** @import {GroupCondition, MentionCondition, RatingCondition, Selection} from '../selection.js' */

/**
 * The names that a selection's positions refer to.
 * @typedef {object} SelectionNames
 * @property {import('../../input/types.js').Scale[]} scales
 * @property {{name: string}[]} topics
 * @property {{column: number, name: string, names: string[]}[]} groupColumns
 */

const MAX_NAMED_GROUP_COUNT = 3;
const MENTION_PREFIXES = {
  complaint: 'Complaints about',
  praise: 'Praise for',
  any: 'Mentions of',
};

/**
 * Labels each condition. `remainder` is the selection without it.
 * @param {Selection} selection
 * @param {SelectionNames} names
 * @returns {{field: keyof Selection, label: string, remainder: Selection}[]}
 */
export function listConditions(selection, { scales, topics, groupColumns }) {
  /** @type {Partial<Record<keyof Selection, (condition: any) => string>>} */
  const describers = {
    groups: (condition) => describeGroups(condition, groupColumns),
    days: describeDays,
    ratings: (condition) => describeRatingRange(condition, scales[condition.index]),
    mentions: (/** @type {MentionCondition} */ { topic, polarity }) =>
      `${MENTION_PREFIXES[polarity ?? 'any']} ${topics[topic]?.name}`,
    topicClass: (topic) => `Classed in ${topics[topic]?.name}`,
    words: (word) => `Word: ${word}`,
    search: (query) => `Search: ${query}`,
    exclusions: (excluded) =>
      `All but ${describeSelection(excluded, { scales, topics, groupColumns })}`,
    list: ({ caption }) => caption,
  };
  const normalized = normalizeSelection(selection);
  return Object.entries(describers).flatMap(([key, describe]) => {
    const field = /** @type {keyof Selection} */ (key);
    const value = normalized[field];
    return [value ?? []].flat().map((condition, index) => ({
      field,
      label: describe(condition),
      remainder: normalizeSelection({
        ...normalized,
        [field]: Array.isArray(value) ? value.toSpliced(index, 1) : undefined,
      }),
    }));
  });
}

/** @type {(selection: Selection, names: SelectionNames) => string} */
export const describeSelection = (selection, names) =>
  listConditions(selection, names)
    .map(({ label }) => label)
    .join(' · ') || 'All reviews';

/** @type {(condition: GroupCondition, groupColumns: SelectionNames['groupColumns']) => string} */
function describeGroups({ column, ids, isExcluded }, groupColumns) {
  const { name = '', names = [] } = groupColumns.find((other) => other.column === column) ?? {};
  const values =
    ids.length > MAX_NAMED_GROUP_COUNT
      ? `${ids.length} values`
      : ids.map((id) => names[id]).join(', ') || 'none';
  return `${formatHeading(name)}: ${isExcluded ? 'all but ' : ''}${values}`;
}

/** @type {(condition: RatingCondition, scale: SelectionNames['scales'][number]) => string} */
function describeRatingRange({ min, max }, scale) {
  const range = min === max ? min : `${min} to ${max}`;
  return `${formatHeading(scale.column)}: ${min === scale.min && max === scale.max ? 'rated' : range}`;
}

/**
 * Names a range in the coarsest unit that it consists of: "2023", "2023 Q1 to 2024 Q2".
 * @param {NonNullable<Selection['days']>} days
 */
function describeDays({ from, to }) {
  const isPeriodStart = (/** @type {string} */ unit, /** @type {number} */ day) =>
    CALENDAR_UNITS[unit].getFirstDay(CALENDAR_UNITS[unit].getPeriod(day)) === day;
  const starts = [from, to === undefined ? to : to + 1].filter((day) => day !== undefined);
  const unit =
    ['year', 'quarter', 'month'].find((name) => starts.every((day) => isPeriodStart(name, day))) ??
    'day';
  const [first, last] = [from, to].map((day) => day !== undefined && formatPeriod(unit, day));
  if (!first || !last) return first ? `From ${first}` : `Up to ${last}`;
  return first === last ? first : `${first} to ${last}`;
}
