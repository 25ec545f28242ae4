import { UserError } from '../shared/errors.js';
import { normalizeLabel } from './cells.js';
import { detectAuthor, detectGroup } from './detect-categories.js';
import { detectDate, resolveDateFormat } from './detect-date.js';
import { detectRatings } from './detect-ratings.js';
import { detectText } from './detect-text.js';
import { listExportedColumns } from './column-names.js';
import { resolveDateNotation } from './rating-questions.js';
import { getScaleOptions } from '../shared/scale.js';
import { profileColumns, sampleScores } from './profile.js';
import { resolveScale } from './rating-scale.js';
import { describeColumns, quoteText } from '../shared/wording/input.js';

/** @import { ColumnProfile } from './profile.js' */
/** @import { ImportOptions, Layout, Messages, ScaleOptions, Table } from './types.js' */

/**
 * The index of the column `name` or, if there is none, of one that differs only in case and
 * spacing.
 * @param {Table} table
 * @param {string} name
 * @returns {number} -1 if there is none
 */
export function findColumnIndex({ columns }, name) {
  const exactIndex = columns.indexOf(name);
  const toLookupKey = (/** @type {string} */ text) => normalizeLabel(text).replaceAll(' ', '');
  return exactIndex >= 0 ? exactIndex : columns.map(toLookupKey).indexOf(toLookupKey(name));
}

/**
 * Assigns a role to each column. `importOptions` takes precedence, and the other roles are detected
 * among the remaining columns.
 * @param {Table} table
 * @param {ImportOptions} [importOptions]
 * @returns {Layout}
 */
export function detectLayout(table, importOptions = {}) {
  const columns = profileColumns(table);
  const exportedColumns = listExportedColumns(table.columns);
  const assignedColumns = new Set();
  /** @type {Messages} */
  const messages = { notes: [], questions: [] };
  const { notes } = messages;

  /** @param {string} name */
  function assignColumn(name) {
    const column = columns[findColumnIndex(table, name)];
    if (!column) {
      throw new UserError(
        `There is no column ${quoteText(name)}. ${describeColumns(table.columns)}`,
      );
    }
    assignedColumns.add(column);
    return column;
  }
  /** @param {string[] | string | null | undefined} names */
  const assignByName = (names) =>
    names === undefined ? undefined : [...new Set([names ?? []].flat().map(assignColumn))];
  const listUnassigned = () =>
    columns.filter(
      (column) =>
        !assignedColumns.has(column) &&
        column.cells.length > 0 &&
        !exportedColumns.includes(column.name),
    );
  /** @param {(columns: ColumnProfile[]) => ColumnProfile[] | ColumnProfile | undefined} detect */
  const assignByDetection = (detect) => {
    const detectedColumns = [detect(listUnassigned()) ?? []].flat();
    for (const column of detectedColumns) assignedColumns.add(column);
    return detectedColumns;
  };

  const requested = {
    text: assignByName(importOptions.text),
    ratings: assignByName(importOptions.ratings),
    date: assignByName(importOptions.date),
    author: assignByName(importOptions.author),
    group: assignByName(
      importOptions.group === undefined ? table.sourceColumn : importOptions.group,
    ),
  };
  /** @type {Map<ColumnProfile, ScaleOptions>} */
  const scaleOptions = new Map();
  for (const column of requested.ratings ?? listUnassigned()) {
    const options = getScaleOptions(importOptions.scales, column.name);
    // A column of dates that the user selects as a rating is unambiguous.
    const dateNotation =
      requested.ratings && column.valueKind === 'date' && !options.dateNotation
        ? 'fraction'
        : resolveDateNotation(column, options, messages);
    scaleOptions.set(column, { ...options, ...(dateNotation && { dateNotation }) });
  }
  const ratingColumns =
    requested.ratings ??
    assignByDetection((unassigned) => detectRatings(table, unassigned, scaleOptions));
  /** @type {number[] | null} */
  let mainScores = null;
  const ratings = ratingColumns.map((column) => {
    const options = scaleOptions.get(column) ?? {};
    const scale = resolveScale(column, options, { table, columns, mainScores, messages });
    mainScores ??= sampleScores(column, scale);
    return scale;
  });
  // Until the user answers, a column that may hold converted ratings gets no other role.
  for (const { column } of messages.questions) assignColumn(column);
  const [date] =
    requested.date ?? assignByDetection((unassigned) => detectDate(unassigned, messages));
  const text = requested.text ?? assignByDetection((unassigned) => detectText(unassigned, notes));
  const [author] = requested.author ?? assignByDetection(detectAuthor);
  const [group] =
    requested.group ?? assignByDetection((unassigned) => detectGroup(unassigned, mainScores));

  if (text.length === 0 && !requested.text) {
    notes.push({ text: 'No column looks like review text.' });
  }
  if (ratings.length === 0 && !requested.ratings) {
    notes.push({ text: 'No column looks like a rating.' });
  }
  return {
    text: text.map(({ name }) => name),
    ratings,
    group: group?.name ?? null,
    date: date ? resolveDateFormat(table, date, importOptions.dateFormat, messages) : null,
    author: author?.name ?? null,
    ...messages,
  };
}
