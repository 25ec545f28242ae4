import { bisectLeft, range } from 'd3-array';
import { CALENDAR_UNITS } from '../shared/calendar.js';

/**
 * The finest calendar unit is selected whose period count stays within a limit: one period per
 * REVIEWS_PER_PERIOD reviews, clamped to [MIN_PERIOD_LIMIT, MAX_PERIOD_LIMIT].
 */
const REVIEWS_PER_PERIOD = 5;
const MIN_PERIOD_LIMIT = 24;
const MAX_PERIOD_LIMIT = 200;

/**
 * @typedef {object} Timeline
 * @property {string} unit
 * @property {{from: number, to: number, reviewCount: number}[]} periods in days since 1970-01-01, inclusive
 * @property {number} undatedCount
 */

/**
 * Counts the reviews per day, week, month, quarter or year, from the first date to the last.
 * @param {Float64Array} days NaN for an undated review
 * @returns {Timeline | null} null if no review has a date
 */
export function buildTimeline(days) {
  const sortedDays = days.filter((day) => !Number.isNaN(day)).sort();
  if (sortedDays.length === 0) return null;
  const [firstDay, lastDay] = [sortedDays[0], sortedDays[sortedDays.length - 1]];
  const periodLimit = Math.min(
    Math.max(sortedDays.length / REVIEWS_PER_PERIOD, MIN_PERIOD_LIMIT),
    MAX_PERIOD_LIMIT,
  );
  const unit =
    Object.keys(CALENDAR_UNITS).find(
      (name) =>
        CALENDAR_UNITS[name].getPeriod(lastDay) - CALENDAR_UNITS[name].getPeriod(firstDay) <
        periodLimit,
    ) ?? 'year';
  const { getPeriod, getFirstDay } = CALENDAR_UNITS[unit];

  const periods = range(getPeriod(firstDay), getPeriod(lastDay) + 1).map((period) => {
    const [start, end] = [getFirstDay(period), getFirstDay(period + 1)];
    const reviewCount = bisectLeft(sortedDays, end) - bisectLeft(sortedDays, start);
    return { from: start, to: end - 1, reviewCount };
  });
  return { unit, periods, undatedCount: days.length - sortedDays.length };
}
