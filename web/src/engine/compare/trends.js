import { CALENDAR_UNITS } from '../../shared/calendar.js';
import { summarizeSegmentTopics } from '../impact.js';
import { selectReviews } from '../selection.js';
import { listCalendarUnits, partitionByPeriod, selectDefaultUnit } from './periods.js';

/** The bulk of the dates lies between this quantile and its complement. */
const TAIL_FRACTION = 0.05;
/** A date is an outlier if it is further from the bulk than this many times the bulk's span. */
const MAX_DISTANCE_RATIO = 2;
const MIN_SPAN_DAYS = 31;

/**
 * The rating and the counts of mentions in each period; null if the file has no dates. Outlying
 * dates, which would compress the time axis, are only counted.
 * @param {import('../types.js').Analysis} analysis
 * @param {import('../../shared/selection.js').Selection} selection
 * @param {string | null} [requestedUnit] a key of CALENDAR_UNITS
 */
export function computeTrends(analysis, selection, requestedUnit) {
  const allDays = analysis.dataset.reviews.days;
  if (!allDays?.some(Number.isFinite)) return null;
  const reviews = selectReviews(analysis, selection);
  const datedReviews = reviews.filter((review) => Number.isFinite(allDays[review]));
  const [firstDay, lastDay] = findFences(
    Float64Array.from(datedReviews, (review) => allDays[review]).sort(),
  );

  /** @type {(from: number, to: number) => Float64Array} */
  const selectDays = (from, to) => {
    const days = new Float64Array(allDays.length).fill(NaN);
    for (const review of datedReviews) {
      const day = Math.floor(allDays[review]);
      if (day >= from && day <= to) days[review] = day;
    }
    return days;
  };
  const units = listCalendarUnits(selectDays(firstDay, lastDay));
  const unit =
    units.find(({ name }) => name === requestedUnit)?.name ??
    selectDefaultUnit(units, datedReviews.length);
  // A period that a fence cuts is kept whole, so that its figures are those of all its reviews.
  const { getPeriod, getFirstDay } = CALENDAR_UNITS[unit];
  const { periods, segments } = partitionByPeriod(
    selectDays(getFirstDay(getPeriod(firstDay)), getFirstDay(getPeriod(lastDay) + 1) - 1),
    unit,
  );
  return {
    selection,
    unit,
    units: units.map(({ name }) => name),
    hasSentiment: Boolean(analysis.passageSentiments),
    undatedCount: reviews.length - datedReviews.length,
    outlierCount: datedReviews.filter((review) => segments.ids[review] < 0).length,
    periods: summarizeSegmentTopics(analysis, segments, selection.ratingIndex).map(
      (summary, id) => ({ ...summary, ...periods[id] }),
    ),
  };
}

/** @typedef {NonNullable<ReturnType<typeof computeTrends>>} Trends */

/**
 * The first and the last day that are not outliers.
 * @param {Float64Array} sortedDays
 */
function findFences(sortedDays) {
  const tailCount = Math.floor(sortedDays.length * TAIL_FRACTION);
  const [low = 0, high = 0] = [sortedDays.at(tailCount), sortedDays.at(-1 - tailCount)];
  const distance = MAX_DISTANCE_RATIO * Math.max(high - low, MIN_SPAN_DAYS);
  return [Math.floor(low - distance), Math.ceil(high + distance)];
}
