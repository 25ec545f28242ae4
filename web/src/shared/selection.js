// The selection: the one value that says which reviews a view, a number or an export is about.

/** @typedef {'complaint' | 'praise'} Polarity */
/** @typedef {{topic: number, polarity?: Polarity}} MentionCondition */
/** @typedef {{index: number, min: number, max: number}} RatingCondition on the user's scale */

/**
 * @typedef {object} GroupCondition
 * @property {number} column an index into `Table.columns`
 * @property {number[]} ids of that column's values
 * @property {boolean} [isExcluded] selects all other reviews, including those with no value
 */

/**
 * A conjunction of conditions on reviews. Ranges are inclusive.
 * @typedef {object} Selection
 * @property {number} [ratingIndex] the rating that figures refer to; not a condition
 * @property {RatingCondition[]} [ratings]
 * @property {GroupCondition[]} [groups]
 * @property {{from?: number, to?: number}} [days] since 1970-01-01
 * @property {MentionCondition[]} [mentions]
 * @property {string} [search] a query for `parseSearch`
 * @property {string[]} [words] labels of terms, matched in any inflection: "not·clean"
 * @property {number} [topicClass] the reviews whose rating class is this topic
 * @property {Selection[]} [exclusions] reviews in any of these are left out
 * @property {{reviews: ArrayLike<number>, caption: string, highlightedPhrase?: string}} [list]
 *   these reviews, in this order
 */

/** @type {(topic: number, polarity?: Polarity) => Selection} */
export const selectTopic = (topic, polarity) => ({ mentions: [{ topic, polarity }] });

/** @type {(column: number, id: number, isExcluded?: boolean) => Selection} */
export const selectGroup = (column, id, isExcluded) => ({
  groups: [{ column, ids: [id], isExcluded }],
});

/**
 * Selects the reviews that gave a rating, which are those behind its mean.
 * @param {{min: number, max: number, missingCount?: number}[]} scales
 * @param {number} index
 * @returns {Selection}
 */
export function selectRated(scales, index) {
  const { min, max, missingCount } = scales[index] ?? { missingCount: 0 };
  return missingCount === 0 ? {} : { ratings: [{ index, min, max }] };
}

/**
 * Selects every review that `selection` does not.
 * @param {Selection} selection
 * @returns {Selection}
 */
export function selectComplement(selection) {
  const { groups = [], ...others } = selection;
  return groups.length === 1 && !hasConditions(others)
    ? { groups: [{ ...groups[0], isExcluded: !groups[0].isExcluded }] }
    : { exclusions: [selection] };
}

/** @param {Selection} selection */
export const hasConditions = (selection) =>
  Object.keys(normalizeSelection({ ...selection, ratingIndex: undefined })).length > 0;

/**
 * Omits the empty fields, so that equal selections serialize equally.
 * @param {Selection} selection
 * @returns {Selection}
 */
export const normalizeSelection = (selection) =>
  Object.fromEntries(
    Object.entries({ ...selection, ratingIndex: selection.ratingIndex || undefined }).filter(
      ([, value]) => !['""', '[]', '{}', undefined].includes(JSON.stringify(value)),
    ),
  );

/**
 * Returns the intersection of two selections, with the `ratingIndex` of `conditions` if it has one.
 * @param {Selection} selection
 * @param {Selection} conditions
 * @returns {Selection}
 */
export function narrowSelection(selection, conditions) {
  const both = [selection, conditions];
  /** @type {(bound: 'from' | 'to', select: (...days: number[]) => number) => number | undefined} */
  const intersectDays = (bound, select) => {
    const bounds = both.flatMap(({ days }) => days?.[bound] ?? []);
    return bounds.length > 0 ? select(...bounds) : undefined;
  };
  return normalizeSelection({
    ratingIndex: conditions.ratingIndex ?? selection.ratingIndex,
    ratings: mergeConditions(selection.ratings, conditions.ratings, intersectRatings),
    groups: mergeConditions(selection.groups, conditions.groups, intersectGroups),
    days: { from: intersectDays('from', Math.max), to: intersectDays('to', Math.min) },
    mentions: mergeConditions(selection.mentions, conditions.mentions, intersectMentions),
    // The user's query comes last, since it may end inside a quoted phrase. An OR at its start
    // would join the two.
    search: [...new Set([conditions.search, selection.search?.replace(/^(\s*OR(\s|$))+/, '')])]
      .filter(Boolean)
      .join(' '),
    words: [...new Set(both.flatMap(({ words }) => words ?? []))],
    topicClass: conditions.topicClass ?? selection.topicClass,
    exclusions: both.flatMap(({ exclusions }) => exclusions ?? []),
    list: conditions.list ?? selection.list,
  });
}

/**
 * Concatenates two lists of conditions, and replaces each pair that has an intersection by it.
 * @template Condition
 * @param {Condition[] | undefined} existing
 * @param {Condition[] | undefined} added
 * @param {(a: Condition, b: Condition) => Condition | false} intersect
 */
function mergeConditions(existing = [], added = [], intersect) {
  const merged = [...existing];
  for (const condition of added) {
    const index = merged.findIndex((other) => intersect(other, condition));
    if (index < 0) merged.push(condition);
    else merged[index] = intersect(merged[index], condition) || condition;
  }
  return merged;
}

/** @type {(a: RatingCondition, b: RatingCondition) => RatingCondition | false} */
const intersectRatings = (a, b) =>
  a.index === b.index && { ...a, min: Math.max(a.min, b.min), max: Math.min(a.max, b.max) };

/** A review may both complain about and praise a topic, so opposite polarities stay separate.
 * @type {(a: MentionCondition, b: MentionCondition) => MentionCondition | false} */
const intersectMentions = (a, b) =>
  a.topic === b.topic && (!b.polarity || a.polarity === b.polarity ? a : !a.polarity && b);

/** @type {(a: GroupCondition, b: GroupCondition) => GroupCondition | false} */
function intersectGroups(a, b) {
  if (a.column !== b.column) return false;
  if (a.isExcluded && b.isExcluded) return { ...a, ids: [...new Set([...a.ids, ...b.ids])] };
  const [included, other] = a.isExcluded ? [b, a] : [a, b];
  return {
    ...included,
    ids: included.ids.filter((id) => other.ids.includes(id) === !other.isExcluded),
  };
}

/**
 * Drops each condition on a rating, a group, a topic or dates that a fit does not have.
 * @param {Selection} selection
 * @param {import('./wording/selection.js').SelectionNames & {dataset: {date: unknown}}} fit
 */
export const restrictSelection = (selection, { scales, topics, groupColumns, dataset }) =>
  normalizeSelection({
    ...selection,
    ratingIndex: scales[selection.ratingIndex ?? 0] && selection.ratingIndex,
    ratings: selection.ratings?.filter(({ index }) => scales[index]),
    groups: selection.groups?.filter(({ column, ids }) =>
      groupColumns.some((other) => other.column === column && ids.every((id) => id in other.names)),
    ),
    days: dataset.date ? selection.days : undefined,
    mentions: selection.mentions?.filter(({ topic }) => topics[topic]),
    topicClass: topics[selection.topicClass ?? -1] && selection.topicClass,
  });
