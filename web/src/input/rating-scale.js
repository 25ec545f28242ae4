import { mean, sum } from 'd3-array';
import { formatCountWithNoun } from '../shared/format.js';
import { UserError } from '../shared/errors.js';
import { isUnrated } from './cells.js';
import { detectNumericScale, inferStep, isOnStep, listRatingCounts } from './detect-scale.js';
import {
  createLabelParser,
  createLabelScale,
  MAX_LABEL_COUNT,
  orderLabels,
} from './label-scale.js';
import { countColumnValues } from './profile.js';
import { parseNumericRating } from './rating-numbers.js';
import { askAboutLabels, resolveDirection, resolveShortScale } from './rating-questions.js';
import { computeMeanRank, normalizeAnswer } from './rating-words.js';
import { getMaxScore, MAX_SCORE_LIMIT, NOT_RATED } from '../shared/scale.js';
import { createScoreParser, OFF_SCALE } from './scores.js';
import { formatList, quoteText } from '../shared/wording/input.js';

/** @import { ColumnProfile } from './profile.js' */
/** @import { Messages, Scale, ScaleOptions, Table } from './types.js' */

/**
 * What a rating column is read in the light of.
 * @typedef {object} ScaleContext
 * @property {Table} table
 * @property {ColumnProfile[]} columns
 * @property {number[] | null} mainScores the overall rating's score in each sampled row, or NaN;
 *   null for the overall rating itself
 * @property {Messages} messages appended to
 */

/**
 * Returns a rating column's scale. `options` takes precedence, and the rest is detected.
 * @param {ColumnProfile} column
 * @param {ScaleOptions} options
 * @param {ScaleContext} context
 * @returns {Scale}
 */
export function resolveScale(column, options, context) {
  const { unratedLabels, dateNotation } = options;
  const unratedKeys = new Set(unratedLabels?.map(normalizeAnswer));
  const allCounts = [...countColumnValues(context.table, column.index)];
  const absentLabel = findAbsentLabel(unratedLabels ?? [], allCounts);
  if (absentLabel) {
    const cells = allCounts.map(([cell]) => quoteText(cell));
    throw new UserError(
      `${quoteText(column.name)} has no label ${quoteText(absentLabel)}. It holds ${formatList(cells, MAX_LABEL_COUNT)}.`,
    );
  }
  const counts = allCounts.filter(
    ([cell]) => !isUnrated(cell) && !unratedKeys.has(normalizeAnswer(cell)),
  );
  const addNote = (/** @type {string} */ text) =>
    context.messages.notes.push({ column: column.name, text: `${quoteText(column.name)}${text}` });

  const ratingCounts = listRatingCounts(counts, dateNotation);
  const isNumeric =
    options.step !== undefined ||
    2 * sum(ratingCounts, ({ count }) => count) >= sum(counts, ([, count]) => count);
  /** @type {Omit<Scale, 'column'>} */
  let scale;
  if (options.labels || !isNumeric) {
    scale = createLabelScale(resolveLabels(column, counts, options, context));
    if (getMaxScore(scale) > 1) {
      addNote(` is read as ${formatRange(scale)}, in this order: ${scale.labels?.join(', ')}.`);
    }
  } else {
    const { min = NaN, max = NaN, step } = options;
    /** @type {import('./detect-scale.js').ScaleEstimate} */
    const estimate =
      step === undefined
        ? (detectNumericScale(ratingCounts, column.question) ??
          inferScaleFromRange(ratingCounts, column))
        : { scale: validateRange({ min, max, step }, column.name) };
    scale = { ...estimate.scale, ...(dateNotation && { dateNotation }) };
    if (estimate.caveat) addNote(` is read as ${formatRange(scale)}: ${estimate.caveat}.`);
    if (resolveDirection(column, scale, ratingCounts, options, context)) {
      scale.isReversed = true;
      addNote(` is reversed, so that higher is better: its ${scale.min} is read as ${scale.max}.`);
    }
    const shortScale = resolveShortScale(column, scale, options, context);
    if (shortScale) {
      scale.shortScale = shortScale;
      addNote(
        ` is read as out of ${shortScale.max} for ${formatList(shortScale.values.map(quoteText))}, and converted to ${formatRange(scale)}.`,
      );
    }
  }
  if (unratedLabels?.length) scale.unratedLabels = unratedLabels;
  describeChangedCells(scale, counts).forEach(addNote);
  return { column: column.name, ...scale };
}

/** @param {Pick<Scale, 'min' | 'max'>} scale */
const formatRange = ({ min, max }) => `${min} to ${max}`;

/**
 * @param {ColumnProfile} column
 * @param {[string, number][]} counts
 * @param {ScaleOptions} options
 * @param {ScaleContext} context
 * @returns {string[]} from worst to best
 */
function resolveLabels(column, counts, options, { columns, mainScores, messages }) {
  let { labels } = options;
  if (!labels) {
    const textColumns = columns.filter((other) => other !== column && other.valueKind === 'words');
    const getRowRating = (/** @type {string[]} */ row, /** @type {number} */ rowIndex) =>
      mainScores?.[rowIndex] ??
      computeMeanRank(textColumns.map(({ index }) => row[index]).join(' '));
    const order = orderLabels(counts, (label) =>
      mean(column.sampledRows, (row, i) =>
        row[column.index] === label ? getRowRating(row, i) : NaN,
      ),
    );
    labels = order.labels;
    if (labels.length < 2 || labels.length > MAX_LABEL_COUNT) rejectColumn(column);
    // A question's choices are orders in force, which `isReversed` would turn again.
    if (!options.isReversed) askAboutLabels(column.name, order, messages);
  }
  const distinctCount = new Set(labels.map(normalizeAnswer)).size;
  if (distinctCount < Math.max(labels.length, 2) || distinctCount > MAX_SCORE_LIMIT + 1) {
    throw new UserError(
      `The scale of ${quoteText(column.name)} needs 2 to ${MAX_SCORE_LIMIT + 1} labels, each once, but has: ${formatList(labels.map(quoteText), MAX_LABEL_COUNT) || 'none'}.`,
    );
  }
  // A label that the file lacks is valid, unless it stands beside an omitted one: that is a typo.
  const parseLabel = createLabelParser(labels);
  const omittedCell = counts.find(([cell, count]) => count > 1 && parseLabel(cell) < 0)?.[0];
  const absentLabel = options.labels && findAbsentLabel(options.labels, counts);
  if (absentLabel && omittedCell) {
    throw new UserError(
      `The scale of ${quoteText(column.name)} omits ${quoteText(omittedCell)}, and has ${quoteText(absentLabel)}, which the file lacks.`,
    );
  }
  return options.isReversed ? labels.toReversed() : labels;
}

/**
 * Describes each kind of cell that is not read as it is written.
 * @param {Omit<Scale, 'column'>} scale
 * @param {[string, number][]} counts
 */
function describeChangedCells(scale, counts) {
  const parseScore = createScoreParser(scale);
  const { labels = [], min, max, step } = scale;
  /** @param {string} cell */
  function describeOutcome(cell) {
    const score = parseScore(cell);
    if (score === NOT_RATED) return `is read as not rated, since the scale is ${min} to ${max}`;
    if (score === OFF_SCALE) {
      return `is not on the scale of ${min} to ${max}, and is read as not rated`;
    }
    const { value, outOf = max } = parseNumericRating(cell) ?? {};
    if (value === undefined) {
      const isSynonym =
        labels.length > 2 && normalizeAnswer(cell) !== normalizeAnswer(labels[score]);
      return isSynonym ? `is read as ${quoteText(labels[score])}` : '';
    }
    if (outOf !== max) return `is converted to the scale of ${min} to ${max}`;
    return isOnStep(value - min, step) ? '' : `is rounded to the nearest ${step}`;
  }
  return [...Map.groupBy(counts, ([cell]) => describeOutcome(cell))]
    .filter(([outcome]) => outcome)
    .map(([outcome, cells]) => {
      const examples = formatList(
        cells.map(([cell]) => quoteText(cell)),
        3,
      );
      const rowCount = sum(cells, ([, count]) => count);
      return `: ${examples} (${formatCountWithNoun(rowCount, 'row')}) ${outcome}.`;
    });
}

/** @type {(column: ColumnProfile) => never} */
function rejectColumn({ name, cells: [example] }) {
  throw new UserError(
    `${quoteText(name)} cannot be a rating: ${example ? `it holds values such as ${quoteText(example)}` : 'it is empty'}.`,
  );
}

/**
 * The fallback for a column that the user selected as a rating, but that fits no usual scale.
 * @param {{value: number}[]} ratingCounts
 * @param {ColumnProfile} column
 */
function inferScaleFromRange(ratingCounts, column) {
  const values = ratingCounts.map(({ value }) => value).sort((a, b) => a - b);
  const [min, max] = [values[0], values[values.length - 1]];
  if (!(min < max)) rejectColumn(column);
  return {
    scale: { min, max, step: inferStep(values, min, max) },
    caveat: 'these are its lowest and highest values',
  };
}

/**
 * The first label that no cell holds. A number is a placeholder for an unused score.
 * @param {string[]} labels
 * @param {[string, number][]} counts
 */
const findAbsentLabel = (labels, counts) =>
  labels.find(
    (label) =>
      !/^\d+$/.test(label) &&
      !counts.some(([cell]) => normalizeAnswer(cell) === normalizeAnswer(label)),
  );

/**
 * @param {Pick<Scale, 'min' | 'max' | 'step'>} range
 * @param {string} name
 */
function validateRange(range, name) {
  const { min, max, step } = range;
  const [missingField] =
    Object.entries({ 'lowest value': min, 'highest value': max, step }).find(
      ([, value]) => !Number.isFinite(value),
    ) ?? [];
  if (missingField) {
    throw new UserError(`The ${missingField} of ${quoteText(name)} must be a number.`);
  }
  const maxScore = getMaxScore(range);
  if (step > 0 && maxScore >= 1 && maxScore <= MAX_SCORE_LIMIT && isOnStep(max - min, step)) {
    return range;
  }
  throw new UserError(
    `The scale of ${quoteText(name)} must rise from its lowest to its highest value in 1 to ${MAX_SCORE_LIMIT} ` +
      `whole steps, which ${min} to ${max} in steps of ${step} does not.`,
  );
}
