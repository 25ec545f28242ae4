import { LANGUAGES, OTHER_LANGUAGE } from './languages.js';

/** The label of each supported format of a date column. */
export const DATE_FORMATS = {
  'year-month-day': 'Year, month, day',
  'day-month-year': 'Day, month, year',
  'month-day-year': 'Month, day, year',
  'excel-swapped': 'Day and month swapped by Excel',
  'unix-time': 'Unix time',
  'excel-days': 'Excel day number',
};

const DAY_MONTH_ORDERS = ['day-month-year', 'month-day-year'];

export const MS_PER_DAY = 86_400_000;
const EXCEL_UNIX_EPOCH_DAY = 25_569;
const MIN_YEAR = 1600;
const MAX_YEAR = 2099;
/** Two-digit years up to this are 20xx, and the rest 19xx. */
const TWO_DIGIT_YEAR_PIVOT = 69;
/** A year of the Buddhist era, as used in Thailand, is this much above the Gregorian year. */
const BUDDHIST_YEAR_OFFSET = 543;
const MAX_DATE_LENGTH = 80;
const DATE_LANGUAGES = Object.keys(LANGUAGES).filter((code) => code !== OTHER_LANGUAGE);
/**
 * The Gregorian year that precedes the first year of each Japanese era.
 * @type {Record<string, number>}
 */
const ERA_YEAR_OFFSETS = { 令和: 2018, r: 2018, 平成: 1988, h: 1988 };
const ERA_YEAR = /^(令和|平成|[rh]) ?(\d\d?|元)(?=[年./-])/;
const TIME_OF_DAY =
  /(?:T|\b)\d{1,2}(?::\d\d(?::\d\d(?:[.,]\d+)?)?|h\d\d|[時时]\d\d?分(?:\d\d?秒)?)\s*(?:[ap]\.? ?m\.?|午[前後]|[上下]午|오[전후])?\s*(?:Z|UTC|GMT)?\s*(?:[+-]\d\d?(?::?\d\d)?\b)?/i;
const NUMERIC_DATE = /^\D*(\d{1,4}) ?[-/.年년 ] ?(\d{1,2})[ ,]?[-/.月월 ] ?(\d{1,4})(?!\d)\D*$/;
const YEAR_AND_MONTH = /^(?:(\d{4})[-/年](\d\d?)月?|(\d\d?)[-/](\d{4}))$/;

/** @type {Map<string, number> | undefined} */
let monthsByName;

/** @param {string} word */
function parseMonthName(word) {
  monthsByName ??= new Map([
    ...DATE_LANGUAGES.flatMap(listMonthNames),
    ...Object.entries({ sept: 9, mär: 3, mrz: 3, jänner: 1 }),
  ]);
  return monthsByName.get(word);
}

/**
 * @param {string} language
 * @returns {[string, number][]}
 */
function listMonthNames(language) {
  return /** @type {const} */ (['long', 'short']).flatMap((month) => {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month, timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index) => {
      const part = format.formatToParts(Date.UTC(2000, index)).find(({ type }) => type === 'month');
      return /** @type {[string, number]} */ ([
        part?.value.normalize('NFKC').toLowerCase().replaceAll('.', ''),
        index + 1,
      ]);
    });
  });
}

/**
 * Removes the time of day from `cell`, so that a column has few distinct values. The date is not
 * converted between time zones.
 * @param {string} cell
 */
export const stripTime = (cell) =>
  /\d[:h時时]/.test(cell) ? cell.replace(TIME_OF_DAY, ' ').trim() : cell;

/**
 * A leading four-digit year or a month name determines the field order, regardless of `format`.
 * @param {string} date a result of `stripTime`
 * @param {string} format a key of DATE_FORMATS
 * @returns {number} days since 1970-01-01, or NaN
 */
export function parseDate(date, format) {
  if (date.length > MAX_DATE_LENGTH) return NaN;
  if (format === 'unix-time') return parseUnixTime(date);
  if (format === 'excel-days') {
    return /^[2-6]\d{4}(?:[.,]\d+)?$/.test(date) ? parseInt(date) - EXCEL_UNIX_EPOCH_DAY : NaN;
  }
  const text = normalizeDate(date);
  const [, first, second, third] =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ?? NUMERIC_DATE.exec(text) ?? [];
  if (first && format === 'excel-swapped') {
    // Excel converted the dates that were valid in its own order, and left the others as text.
    if (first.length === 4) return toEpochDay(first, +third, +second);
    return toEpochDay(third, Math.min(+first, +second), Math.max(+first, +second));
  }
  if (first) {
    if (first.length === 4 || format === 'year-month-day' || /[年년]/.test(text)) {
      return third.length > 2 ? NaN : toEpochDay(first, +second, +third);
    }
    return format === 'day-month-year'
      ? toEpochDay(third, +second, +first)
      : toEpochDay(third, +first, +second);
  }
  const yearAndMonth = YEAR_AND_MONTH.exec(text);
  return yearAndMonth
    ? toEpochDay(yearAndMonth[1] ?? yearAndMonth[4], +(yearAndMonth[2] ?? yearAndMonth[3]), 1)
    : parseDateWithMonthName(text);
}

/**
 * Converts `date` to lower case, ASCII digits and Gregorian years, and removes the dots of
 * abbreviations.
 * @param {string} date
 */
const normalizeDate = (date) =>
  date
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u200e\u200f]|(?<=\p{sc=Thai})\./gu, '')
    .replace(/[٠-٩۰-۹๐-๙]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(ERA_YEAR, convertEraYear);

/**
 * Parses a date that may lack its year, as a spreadsheet displays a converted "4/5".
 * @param {string} cell such as "4-May", "04. Mai", "2024-05-04" or "4/5/2024"
 * @returns {{day: number, month: number} | null} in day-first order if `cell` is ambiguous
 */
export function parseDayAndMonth(cell) {
  const text = normalizeDate(stripTime(cell));
  const [, month, day] = /^(\d\d?)[月월] ?(\d\d?)[日일]$/.exec(text) ?? [];
  if (day) return { day: +day, month: +month };
  const hasNoYear = /^\d\d?[-./ ]+[\p{L}\p{M}]+\.?$|^\p{L}+(?:-(?:0?\d|10)|\.? \d\d?)$/u.test(text);
  const epochDay = parseDate(hasNoYear ? `${text} 2000` : text, 'day-month-year');
  const date = new Date(epochDay * MS_PER_DAY);
  return Number.isNaN(epochDay) ? null : { day: date.getUTCDate(), month: date.getUTCMonth() + 1 };
}

/** @type {(match: string, era: string, year: string) => string} */
const convertEraYear = (_, era, year) => `${ERA_YEAR_OFFSETS[era] + (Number(year) || 1)}`;

/** Parses "Reviewed in Spain on 3 March 2024", "Mar 3rd, 2024", "03-Mar-24", "March 2024", "Mar-24".
 * @param {string} text
 */
function parseDateWithMonthName(text) {
  const numbers = text.match(/\d+/g) ?? [];
  if (numbers.length === 0 || numbers.length > 2) return NaN;
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const month = words.length <= 8 && words.map(parseMonthName).findLast(Boolean);
  if (!month) return NaN;
  const [first = '', second] = numbers;
  if (!second) {
    const isYear = first.length === 4 || /^\p{L}+\.?(?:[-/]| ?['’])\d\d$/u.test(text);
    return isYear ? toEpochDay(first, month, 1) : NaN;
  }
  return first.length === 4 ? toEpochDay(first, month, +second) : toEpochDay(second, month, +first);
}

/**
 * @param {string} text seconds or milliseconds since the epoch
 * @returns {number} days since the epoch, or NaN
 */
function parseUnixTime(text) {
  if (!/^(?:[89]|1\d|2[0-4])\d{8}(?:\d{3})?(?:\.\d+)?$/.test(text)) return NaN;
  const time = Number(text);
  return Math.floor((time < 1e11 ? time * 1000 : time) / MS_PER_DAY);
}

/**
 * @param {string} yearDigits
 * @param {number} month
 * @param {number} day
 */
function toEpochDay(yearDigits, month, day) {
  const century = yearDigits.length !== 2 ? 0 : +yearDigits > TWO_DIGIT_YEAR_PIVOT ? 1900 : 2000;
  const eraYear = century + Number(yearDigits);
  const year = eraYear > 1900 + BUDDHIST_YEAR_OFFSET ? eraYear - BUDDHIST_YEAR_OFFSET : eraYear;
  const date = new Date(Date.UTC(year, month - 1, day));
  const isValidDate = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isValidDate && year >= MIN_YEAR && year <= MAX_YEAR ? date.getTime() / MS_PER_DAY : NaN;
}

/**
 * Whether `cell` parses as a calendar date, day first or month first.
 * @param {string} cell
 */
export function isDate(cell) {
  if (cell.length > MAX_DATE_LENGTH || /^\d+$/.test(cell)) return false;
  const date = stripTime(cell);
  return DAY_MONTH_ORDERS.some((order) => !Number.isNaN(parseDate(date, order)));
}

/** @type {Set<string> | undefined} */
let relativeDatePatterns;

/** @param {string} text */
const toRelativeDatePattern = (text) => normalizeDate(text).replace(/\s/g, '').replace(/\d+/, '#');

/**
 * Whether `cell` is a phrase such as "3 months ago".
 * @param {string} cell
 */
export function isRelativeDate(cell) {
  if (cell.length > 30 || !/\p{Nd} ?\p{L}/u.test(cell)) return false;
  relativeDatePatterns ??= new Set(
    DATE_LANGUAGES.flatMap((language) => {
      const formatter = new Intl.RelativeTimeFormat(language);
      // The three counts cover the plural forms.
      return /** @type {const} */ (['hour', 'day', 'week', 'month', 'year']).flatMap((unit) =>
        [-1, -3, -11].map((count) => toRelativeDatePattern(formatter.format(count, unit))),
      );
    }),
  );
  return relativeDatePatterns.has(toRelativeDatePattern(cell));
}
