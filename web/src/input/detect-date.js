import { extent, greatest, sort, sum } from 'd3-array';
import { formatCountWithNoun } from '../shared/format.js';
import { UserError } from '../shared/errors.js';
import { isUnrated } from './cells.js';
import { DATE_FORMATS, isDate, MS_PER_DAY, parseDate, stripTime } from '../shared/dates.js';
import { countColumnValues } from './profile.js';
import { computeShare } from './aggregate.js';
import { quoteText } from '../shared/wording/input.js';

/** @import { ColumnProfile } from './profile.js' */
/** @import { Layout, Messages, Table } from './types.js' */

const SERIAL_FORMATS = ['unix-time', 'excel-days'];
const FIELD_ORDERS = ['day-month-year', 'month-day-year', 'year-month-day'];
/** The prior log odds that a two-digit year is last, and the log odds that settle its position. */
const LOG_PRIOR_ODDS = Math.log(20);

/**
 * Detects the column of review dates.
 * @param {ColumnProfile[]} columns
 * @param {Messages} messages appended to
 */
export function detectDate(columns, { notes }) {
  const candidates = columns.filter(
    (column) =>
      !column.hasNameHint('reply') && !column.hasNameHint('answer') && containsDates(column),
  );
  const incomplete = columns.find(
    (column) => column.valueKind === 'date' && !containsDates(column),
  );
  if (candidates.length === 0 && incomplete) {
    const { name, cells } = incomplete;
    notes.push({
      column: name,
      text: `${quoteText(name)} is not used as the date, since it holds values such as ${quoteText(cells[0])}.`,
    });
  }
  return greatest(
    candidates,
    (column) =>
      column.filledShare +
      Number(column.hasNameHint('date')) -
      1.5 * Number(column.hasNameHint('otherDate')),
  );
}

/**
 * Plain numbers count as dates only if the column name suggests a date.
 * @param {ColumnProfile} column
 */
function containsDates(column) {
  if (
    column.hasNameHint('id') ||
    (column.hasNameHint('rating') && !column.hasNameHint('date')) ||
    /version/i.test(column.name)
  ) {
    return false;
  }
  if (!column.hasNameHint('date')) return computeShare(column.probeCells, isDate) > 0.8;
  const isParseable = (/** @type {string} */ cell) =>
    Object.keys(DATE_FORMATS).some((format) => !Number.isNaN(parseDate(stripTime(cell), format)));
  return computeShare(column.probeCells, isParseable) > 0.6;
}

/**
 * The dates of a column under one format.
 * @typedef {object} DateReading
 * @property {string} format
 * @property {number[]} days for each distinct cell; NaN if it does not parse
 * @property {number} failureCount the number of rows that do not parse
 */

/**
 * Selects one format for the column: `requestedFormat`, or else the likeliest of those that parse
 * the most cells.
 * @param {Table} table
 * @param {ColumnProfile} column
 * @param {string | undefined} requestedFormat
 * @param {Messages} messages appended to
 * @returns {NonNullable<Layout['date']>}
 */
export function resolveDateFormat(table, { name, index, probeCells }, requestedFormat, messages) {
  if (requestedFormat && !Object.hasOwn(DATE_FORMATS, requestedFormat)) {
    throw new UserError(
      `There is no date format ${quoteText(requestedFormat)}. The formats are ${Object.keys(DATE_FORMATS).join(', ')}.`,
    );
  }
  const counts = [...countColumnValues(table, index, stripTime)].filter(
    ([cell]) => !isUnrated(cell),
  );
  const cells = counts.map(([cell]) => cell);
  const formats = requestedFormat ? [requestedFormat] : listFormats(cells, probeCells);
  const readings = formats.map((format) => {
    const days = cells.map((cell) => parseDate(cell, format));
    const failureCount = sum(counts, ([, count], i) => (Number.isNaN(days[i]) ? count : 0));
    return { format, days, failureCount };
  });
  const plausibleReadings = selectPlausibleReadings(readings, cells);
  const [{ format, days, failureCount }] = plausibleReadings;
  if (!requestedFormat && days.every(Number.isNaN)) {
    throw new UserError(
      `${quoteText(name)} cannot be the date: ${probeCells[0] ? `it holds values such as ${quoteText(probeCells[0])}` : 'it is empty'}.`,
    );
  }

  const addNote = (/** @type {string} */ text) =>
    messages.notes.push({ column: name, text: `${quoteText(name)}: ${text}` });
  const exampleIndex = greatest(
    cells.keys(),
    (i) =>
      new Set(plausibleReadings.map((reading) => reading.days[i]).filter(Number.isFinite)).size,
  );
  const example = plausibleReadings.length > 1 && cells[exampleIndex ?? 0];
  if (example) {
    addNote(
      `day and month cannot be told apart in dates such as ${quoteText(example)}. They are read as ${format}; change the date format if that is wrong.`,
    );
    const cause = formats.includes('excel-swapped')
      ? 'A spreadsheet seems to have swapped day and month in some rows. '
      : '';
    messages.questions.push({
      column: name,
      text: `${cause}Which day is ${example} in ${quoteText(name)}?`,
      choices: plausibleReadings.map((reading) => ({
        label: formatLongDate(reading.days[exampleIndex ?? 0]),
        dateFormat: reading.format,
      })),
    });
  }
  if (failureCount > 0) {
    addNote(
      `no date can be read in ${formatCountWithNoun(failureCount, 'row')}, such as ${quoteText(cells[days.findIndex(Number.isNaN)])}.`,
    );
  }
  return { column: name, format, ...(example && { ambiguousExample: example }) };
}

/** @param {number} day */
const formatLongDate = (day) =>
  new Date(day * MS_PER_DAY).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/**
 * The formats to try, with the preferred one first.
 * @param {string[]} cells distinct
 * @param {string[]} probeCells
 */
function listFormats(cells, probeCells) {
  const serialFormat = SERIAL_FORMATS.find(
    (format) => computeShare(probeCells, (cell) => parseDate(cell, format) >= 0) > 0.5,
  );
  if (serialFormat) return [serialFormat];
  const orders = new Set([inferDisplayOrder(probeCells[0] ?? ''), ...FIELD_ORDERS]);
  return [...(isSwappedByExcel(cells) ? ['excel-swapped'] : []), ...orders];
}

/**
 * Excel converts the dates that are valid in its locale's order, with day and month swapped, and
 * leaves those with a day above 12 as text.
 * @param {string[]} cells distinct
 */
function isSwappedByExcel(cells) {
  const isoCells = cells.filter((cell) => /^\d{4}-\d\d-\d\d$/.test(cell));
  const textCells = cells.filter((cell) => /^\d\d?[-/.]\d\d?[-/.]\d{2,4}$/.test(cell));
  return (
    Math.min(isoCells.length, textCells.length) >= 2 &&
    isoCells.every((cell) => Number(cell.slice(-2)) <= 12) &&
    textCells.every((cell) => cell.split(/\D/, 2).some((field) => Number(field) > 12))
  );
}

/**
 * Returns the distinct readings that parse the most rows, the likeliest first. If n dates are
 * uniform over their range, a reading has the likelihood range⁻ⁿ. That can rule out a position of
 * the year, but never an order of day and month, which it only ranks.
 * @param {DateReading[]} readings
 * @param {string[]} cells
 */
function selectPlausibleReadings(readings, cells) {
  const minFailureCount = Math.min(...readings.map(({ failureCount }) => failureCount));
  const distinctReadings = readings
    .filter(({ failureCount }) => failureCount === minFailureCount)
    .filter(
      ({ days }, index, all) =>
        all.findIndex((other) => other.days.every((day, i) => Object.is(day, days[i]))) === index,
    );
  const isDotted = cells.some((cell) => /\d\.\d/.test(cell));
  const computeLogPosterior = (/** @type {DateReading} */ { format, days }) => {
    const [firstDay = 0, lastDay = 0] = extent(days);
    const logPrior = format === 'year-month-day' ? -LOG_PRIOR_ODDS : 0;
    const isMonthly = days.every((day) => new Date(day * MS_PER_DAY).getUTCDate() === 1);
    return logPrior - cells.length * Math.log((lastDay - firstDay) / (isMonthly ? 31 : 1) + 1);
  };
  const ranked = sort(distinctReadings, (reading) => -computeLogPosterior(reading));
  const isYearFirst = (/** @type {DateReading} */ { format }) => format === 'year-month-day';
  const plausible = ranked.filter(
    (reading) =>
      isYearFirst(reading) === isYearFirst(ranked[0]) ||
      computeLogPosterior(ranked[0]) - computeLogPosterior(reading) < LOG_PRIOR_ODDS,
  );
  // No locale writes the month first with dots, whatever the range.
  return sort(plausible, ({ format }) => isDotted && format === 'month-day-year');
}

/**
 * The format to display when every field order gives the same dates.
 * @param {string} cell
 */
const inferDisplayOrder = (cell) =>
  /^\d{4}|年/.test(cell)
    ? 'year-month-day'
    : /^\D*\d+\w*,/.test(cell)
      ? 'month-day-year'
      : 'day-month-year';
