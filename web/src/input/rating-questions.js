// The ways in which a rating column can have two plausible readings. Each function applies the
// user's answer if there is one, and otherwise asks and applies the likelier reading.
import { mean } from 'd3-array';
import { formatList, quoteText } from '../shared/wording/input.js';
import { computeCorrelation, computeShare } from './aggregate.js';
import { isUnrated } from './cells.js';
import { listAnchors } from './detect-scale.js';
import { isLowestBest } from './label-scale.js';
import { sampleScores } from './profile.js';
import { parseConvertedRating, parseNumericRating } from './rating-numbers.js';
import { isRatingWord } from './rating-words.js';

/** @import { ColumnProfile } from './profile.js' */
/** @import { ScaleContext } from './rating-scale.js' */
/** @import { DateNotation, Messages, Scale, ScaleOptions, ShortScale } from './types.js' */

/** A rating that is correlated below this with the overall one may run the other way. */
const OPPOSED_CORRELATION = -0.6;
const MAX_SOURCE_COUNT = 12;
const MIN_SOURCE_ROW_COUNT = 8;

/**
 * @param {string} column
 * @param {ReturnType<typeof import('./label-scale.js').orderLabels>} order
 * @param {Messages} messages appended to
 */
export function askAboutLabels(column, { labels, isGuess, separateLabels }, { questions }) {
  const toChoice = (/** @type {string[]} */ order) => ({
    label: order.join(' < '),
    scale: { labels: order },
  });
  if (isGuess) {
    const text = `Are the answers in ${quoteText(column)} in the right order, from worst to best?`;
    questions.push({ column, text, choices: [toChoice(labels)] });
  } else if (separateLabels) {
    const synonyms = separateLabels.filter((label) => !labels.includes(label)).map(quoteText);
    const text = `In ${quoteText(column)}, does ${formatList(synonyms, 3)} need a step of its own?`;
    questions.push({ column, text, choices: [labels, separateLabels].map(toChoice) });
  }
}

/**
 * @param {ColumnProfile} column
 * @param {Omit<Scale, 'column'>} scale
 * @param {{value: number, label?: string}[]} ratingCounts
 * @param {ScaleOptions} options
 * @param {ScaleContext} context
 * @returns {boolean} whether the lowest value is the best
 */
export function resolveDirection(column, scale, ratingCounts, options, { mainScores, messages }) {
  if (options.isReversed !== undefined) return options.isReversed;
  const anchors = [...ratingCounts, ...listAnchors(column.question)];
  if (isLowestBest(anchors)) return true;
  if (anchors.some(({ label }) => label && isRatingWord(label))) return false;

  const isSchoolGrade = scale.max <= 6 && column.hasNameHint('schoolGrade');
  const isOpposed =
    mainScores && computeCorrelation(sampleScores(column, scale), mainScores) < OPPOSED_CORRELATION;
  const mayBeSchoolGrade = scale.max === 6 && /note/i.test(column.name);
  if (!isSchoolGrade && !mayBeSchoolGrade && !isOpposed) return false;
  messages.questions.push({
    column: column.name,
    text: `Which is best in ${quoteText(column.name)}: ${scale.min} or ${scale.max}?`,
    choices: [isSchoolGrade, !isSchoolGrade].map((isReversed) => ({
      label: `${isReversed ? scale.min : scale.max} is best`,
      scale: { isReversed },
    })),
  });
  return isSchoolGrade;
}

/**
 * Finds the rows that use a shorter scale, as when one site gives 5 stars and another 10 points.
 * @param {ColumnProfile} column
 * @param {Omit<Scale, 'column'>} scale
 * @param {ScaleOptions} options
 * @param {ScaleContext} context
 * @returns {ShortScale | undefined}
 */
export function resolveShortScale(column, scale, { isRescaled }, { columns, messages }) {
  const shortMaxima = [5, 10].filter((max) => 2 * max <= scale.max);
  if (isRescaled === false || shortMaxima.length === 0) return undefined;
  const ratings = column.sampledRows.flatMap((row) => {
    const rating = parseNumericRating(row[column.index]);
    return rating && rating.value > 0 && !rating.outOf ? [{ row, value: rating.value }] : [];
  });
  const shortScale = columns
    .values()
    .filter(
      ({ valueKind, distinctCount }) => valueKind !== 'number' && distinctCount <= MAX_SOURCE_COUNT,
    )
    .filter(({ probeCells }) => !probeCells.some(isRatingWord))
    .flatMap((source) => {
      const bySource = [...Map.groupBy(ratings, ({ row }) => row[source.index])];
      return shortMaxima.map((max) => {
        // A badly rated product stays low too, but does not crowd the top of the short scale.
        const values = bySource
          .filter(([, members]) => members.length >= MIN_SOURCE_ROW_COUNT)
          .filter(([, members]) => members.every(({ value }) => value <= max))
          .filter(([, members]) => Number(mean(members, ({ value }) => value)) >= 0.6 * max)
          .map(([value]) => value);
        const others = ratings.filter(({ row }) => !values.includes(row[source.index]));
        const isSplit = values.length > 0 && computeShare(others, ({ value }) => value > max) > 0.5;
        return isSplit ? { column: source.name, values, max } : undefined;
      });
    })
    .find(Boolean);
  if (shortScale && isRescaled === undefined) {
    messages.questions.push({
      column: column.name,
      text: `${quoteText(column.name)} reaches ${scale.max}, but only ${shortScale.max} for ${formatList(shortScale.values.map(quoteText))}. Are those ratings out of ${shortScale.max}?`,
      choices: [
        { label: `Yes, out of ${shortScale.max}`, scale: { isRescaled: true } },
        { label: `No, out of ${scale.max}`, scale: { isRescaled: false } },
      ],
    });
  }
  return shortScale;
}

/**
 * Detects ratings that a spreadsheet converted to dates: every "4/5", or each "4.5" among whole
 * numbers. A column of dates alone stays unread until the user answers.
 * @param {ColumnProfile} column
 * @param {ScaleOptions} options
 * @param {Messages} messages appended to
 * @returns {DateNotation | undefined}
 */
export function resolveDateNotation(column, { dateNotation }, { notes, questions }) {
  const { name, hasNameHint, probeCells, meanWordCount } = column;
  if (dateNotation || hasNameHint('date') || meanWordCount > 2) return dateNotation;
  const cells = probeCells.filter((cell) => !isUnrated(cell));
  const dates = cells.filter((cell) => !/^[\d.,]{1,4}$|^\d\d?\/\d\d?$/.test(cell));
  const notation = dates.length === cells.length ? 'fraction' : 'decimal';
  const [example] = dates;
  if (!example || !parseConvertedRating(example, notation)) return undefined;
  const ratings = dates.map((cell) => parseConvertedRating(cell, notation));
  const hasOneScale = ratings.every((rating) => rating && rating.outOf === ratings[0]?.outOf);
  // Real dates can all be from the 1st to the 5th of May, but are seldom so many.
  const isPlausible = hasNameHint('rating') || (notation === 'fraction' && dates.length >= 30);
  if (!hasOneScale || !isPlausible || column.distinctCount > 100) return undefined;

  const { value, outOf } = /** @type {{value: number, outOf?: number}} */ (ratings[0]);
  const original = outOf ? `${value}/${outOf}` : `${value}`;
  const isAssumed = notation === 'decimal';
  const choices = [
    { label: `Yes, it was ${original}`, scale: { dateNotation: notation } },
    { label: 'No, it is a date', scale: { dateNotation: 'none' } },
  ];
  notes.push({
    column: name,
    text: `${quoteText(name)} holds dates such as ${quoteText(example)}. Spreadsheets turn "${original}" into a date; they are ${isAssumed ? '' : 'not '}read as ratings.`,
  });
  questions.push({
    column: name,
    text: `${quoteText(name)} holds dates such as ${quoteText(example)}. Was that a rating, which a spreadsheet turned into a date?`,
    choices: /** @type {import('./types.js').Choice[]} */ (
      isAssumed ? choices : choices.toReversed()
    ),
  });
  return isAssumed ? notation : 'none';
}
