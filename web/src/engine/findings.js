// The only source of headline claims. The core tests them; docs/findings.md gives the method.
import { memoize } from '../shared/memoize.js';
import { describeFinding } from '../shared/wording/findings.js';
import { listCalendarUnits, partitionByPeriod, selectDefaultUnit } from './compare/periods.js';
import { toSegments } from './compare/segments.js';
import { core } from './core.js';
import { getRatingColumn, getReviewTable, listAllReviews } from './impact.js';
import { getTopics } from './topics.js';

/** @import {Effect, MeanRating, RatingGap} from '#core' */
/** @import {Categories} from '../input/types.js' */
/** @import {Analysis, Dataset} from './types.js' */

/** @typedef {{from: number, to: number, label: string}} DayRange `from` and `to` are inclusive */

/**
 * @typedef {object} Finding
 * @property {'complaint' | 'praise' | 'group' | 'trend'} kind
 * @property {string} text
 * @property {number} ratingIndex
 * @property {Effect} effect a topic's impact, or `first` minus `second`
 * @property {number | null} topic for a group or a trend, the one that contributes the most, if any
 * @property {number} [contribution] that topic's part of `effect`
 * @property {MeanRating} [first] the group, or the reviews after the change
 * @property {MeanRating} [second] the other reviews, or those before the change
 * @property {{id: number, name: string}} [group]
 * @property {DayRange} [before]
 * @property {DayRange} [after]
 */

const getWholeFileCache = memoize(() => /** @type {Finding[][]} */ ([]));

/**
 * The findings about one rating: complaints, praise, groups, then trends, and within each kind the
 * most important first.
 * @param {Analysis} analysis
 * @param {{reviews?: Uint32Array | null, ratingIndex?: number, groups?: Categories | null}} [scope]
 * @returns {Finding[]}
 */
export function listFindings(analysis, scope = {}) {
  const { dataset } = analysis;
  const { reviews = null, ratingIndex = 0, groups = dataset.reviews.groups } = scope;
  if (dataset.layout.ratings.length === 0) return [];
  const compute = () =>
    testClaims(analysis, reviews ?? listAllReviews(dataset), ratingIndex, groups);
  return reviews || groups !== dataset.reviews.groups
    ? compute()
    : (getWholeFileCache(analysis)[ratingIndex] ??= compute());
}

/**
 * The findings about every rating, in the whole file.
 * @param {Analysis} analysis
 */
export const listAllFindings = (analysis) =>
  analysis.dataset.layout.ratings.flatMap((_, ratingIndex) =>
    listFindings(analysis, { ratingIndex }),
  );

/** @param {import('./topics.js').Topic} topic */
export const isEligible = ({ isHidden, isStable }) => !isHidden && isStable;

/**
 * @param {Analysis} analysis
 * @param {Uint32Array} reviews
 * @param {number} ratingIndex
 * @param {Categories | null} groups
 * @returns {Finding[]}
 */
function testClaims(analysis, reviews, ratingIndex, groups) {
  const { dataset } = analysis;
  const topics = getTopics(analysis);
  const { periods, segments } = partitionSelection(dataset, reviews);
  const found = core.findFindings(getReviewTable(analysis), getRatingColumn(dataset, ratingIndex), {
    reviewIndices: reviews,
    topicEligibility: Uint8Array.from(topics, (topic) => Number(isEligible(topic))),
    groups: toSegments(groups ?? { names: [], ids: new Int32Array(segments.ids.length).fill(-1) }),
    periods: segments,
    levelDivisor: getLevelDivisor(dataset.layout.ratings.length, ratingIndex),
  });

  /** @type {Omit<Finding, 'text' | 'ratingIndex'>[]} */
  const findings = [];
  for (const { topic, impact } of found.complaints)
    findings.push({ kind: 'complaint', topic, effect: impact });
  for (const { topic, impact } of found.praise)
    findings.push({ kind: 'praise', topic, effect: impact });
  for (const { group: id, gap } of found.groups)
    findings.push({
      kind: 'group',
      ...convertGap(gap),
      group: { id, name: groups?.names[id] ?? '' },
    });
  for (const { begin, change, end, gap } of found.trends) {
    findings.push({
      kind: 'trend',
      ...convertGap(gap),
      before: joinPeriods(periods[begin], periods[change - 1]),
      after: joinPeriods(periods[change], periods[end - 1]),
    });
  }
  const scale = dataset.layout.ratings[ratingIndex];
  return findings.map((finding) => ({
    ...finding,
    ratingIndex,
    text: describeFinding(finding, scale, topics),
  }));
}

/**
 * The first rating leads every page, so it gets half of the error rate; the others share the rest.
 * @param {number} ratingCount
 * @param {number} ratingIndex
 */
const getLevelDivisor = (ratingCount, ratingIndex) =>
  ratingCount === 1 ? 1 : 2 * (ratingIndex === 0 ? 1 : ratingCount - 1);

/**
 * Partitions the dated reviews among `reviews` by the calendar unit that suits them.
 * @param {Dataset} dataset
 * @param {Uint32Array} reviews
 */
function partitionSelection(dataset, reviews) {
  const days = new Float64Array(dataset.reviews.rows.length).fill(NaN);
  for (const review of reviews) days[review] = dataset.reviews.days?.[review] ?? NaN;
  const unit = selectDefaultUnit(listCalendarUnits(days), days.filter(Number.isFinite).length);
  return partitionByPeriod(days, unit);
}

/** @param {RatingGap} gap */
const convertGap = ({ difference, topic, ...rest }) => ({
  ...rest,
  effect: difference,
  topic: topic < 0 ? null : topic,
});

/** @type {(first: DayRange, last: DayRange) => DayRange} */
const joinPeriods = (first, last) => ({
  from: first.from,
  to: last.to,
  label: first === last ? first.label : `${first.label} to ${last.label}`,
});
