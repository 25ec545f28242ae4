import { CALENDAR_UNITS, formatPeriod } from '../../shared/calendar.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';

/** @import {Segments} from '#core' */

/** A calendar unit with more periods is not offered. */
const MAX_PERIOD_COUNT = 400;
/** A calendar unit with more periods is not selected by default. */
const MAX_DEFAULT_PERIOD_COUNT = 40;
/** A coarser unit is preferred for sparse periods, unless it leaves fewer periods than this. */
const MIN_PERIOD_COUNT = 4;

/**
 * Partitions reviews into the non-empty periods, in order. `from` and `to` are inclusive days.
 * @param {Float64Array} days NaN excludes a review
 * @param {string} unit
 * @returns {{periods: {label: string, from: number, to: number}[], segments: Segments}}
 */
export function partitionByPeriod(days, unit) {
  const { getPeriod, getFirstDay } = CALENDAR_UNITS[unit];
  const distinctDays = getDistinctDays(days);
  const periodNumbers = [...new Set(distinctDays.map(getPeriod))];
  const idByPeriod = new Map(periodNumbers.map((period, id) => [period, id]));
  const idByDay = new Map(distinctDays.map((day) => [day, idByPeriod.get(getPeriod(day))]));
  return {
    periods: periodNumbers.map((period) => ({
      label: formatPeriod(unit, getFirstDay(period)),
      from: getFirstDay(period),
      to: getFirstDay(period + 1) - 1,
    })),
    segments: {
      ids: Int32Array.from(days, (day) => idByDay.get(day) ?? -1),
      count: periodNumbers.length,
    },
  };
}

/** @param {Float64Array} days */
const getDistinctDays = (days) => [...new Set(days)].filter(Number.isFinite).sort((a, b) => a - b);

/** @param {Float64Array} days */
export function listCalendarUnits(days) {
  const distinctDays = getDistinctDays(days);
  return Object.entries(CALENDAR_UNITS)
    .map(([name, { getPeriod }]) => ({
      name,
      periodCount: new Set(distinctDays.map(getPeriod)).size,
    }))
    .filter(({ name, periodCount }) => periodCount <= MAX_PERIOD_COUNT || name === 'year');
}

/**
 * @param {ReturnType<typeof listCalendarUnits>} units
 * @param {number} reviewCount
 */
export function selectDefaultUnit(units, reviewCount) {
  /** @type {(unit: {periodCount: number}, index: number) => boolean} */
  const isSuitable = ({ periodCount }, index) =>
    periodCount <= MAX_DEFAULT_PERIOD_COUNT &&
    (reviewCount / periodCount >= MIN_RELIABLE_REVIEW_COUNT ||
      units[index + 1]?.periodCount < MIN_PERIOD_COUNT);
  return units.find(isSuitable)?.name ?? 'year';
}
