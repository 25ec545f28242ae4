import { MS_PER_DAY } from './dates.js';

/**
 * A partition of the calendar into consecutively numbered periods. Days count from 1970-01-01.
 * @typedef {object} CalendarUnit
 * @property {(day: number) => number} getPeriod the number of the period that contains `day`
 * @property {(period: number) => number} getFirstDay
 */

/**
 * Takes a quarter of the time of d3-time's `utcMonth.count`.
 * @param {number} monthCount
 * @returns {CalendarUnit}
 */
const createMonthUnit = (monthCount) => ({
  getPeriod(day) {
    const date = new Date(day * MS_PER_DAY);
    return Math.floor(((date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth()) / monthCount);
  },
  getFirstDay: (period) => Date.UTC(1970, period * monthCount) / MS_PER_DAY,
});

/** In ascending order of length. 1970-01-05 was a Monday. @type {Record<string, CalendarUnit>} */
export const CALENDAR_UNITS = {
  day: { getPeriod: (day) => day, getFirstDay: (day) => day },
  week: { getPeriod: (day) => Math.floor((day - 4) / 7), getFirstDay: (week) => 7 * week + 4 },
  month: createMonthUnit(1),
  quarter: createMonthUnit(3),
  year: createMonthUnit(12),
};

/**
 * "2024-03-04", "the week of 2024-03-04", "2024-03", "2024 Q1" or "2024".
 * @param {string} unit a key of CALENDAR_UNITS
 * @param {number} day the period's first day
 */
export function formatPeriod(unit, day) {
  const date = new Date(day * MS_PER_DAY).toISOString();
  if (unit === 'quarter') return `${date.slice(0, 4)} Q${Math.ceil(Number(date.slice(5, 7)) / 3)}`;
  const start = date.slice(0, { year: 4, month: 7 }[unit] ?? 10);
  return unit === 'week' ? `the week of ${start}` : start;
}

/**
 * "2024-03-04", or '' if `day` is missing.
 * @param {number} [day]
 */
export const formatIsoDate = (day = NaN) => (Number.isFinite(day) ? formatPeriod('day', day) : '');

/** The inverse of `formatIsoDate`. @param {string} date */
export const parseIsoDate = (date) =>
  Number.isNaN(Date.parse(date)) ? undefined : Math.floor(Date.parse(date) / MS_PER_DAY);
