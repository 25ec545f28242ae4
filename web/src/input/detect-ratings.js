import { count, deviation, greatest, mean, sum } from 'd3-array';
import { isUnrated } from './cells.js';
import { detectNumericScale, listRatingCounts } from './detect-scale.js';
import { createLabelScale, MAX_LABEL_COUNT, orderLabels } from './label-scale.js';
import { countColumnValues, sampleScores } from './profile.js';
import { parseNumericRating } from './rating-numbers.js';
import { isRatingWord, parseAnswer } from './rating-words.js';
import { getMaxScore } from '../shared/scale.js';
import { computeCorrelation, computeCorrelationRatio, computeShare } from './aggregate.js';

/** @import { ColumnProfile } from './profile.js' */
/** @import { DateNotation, Scale, ScaleOptions, Table } from './types.js' */
/**
 * @typedef {object} Candidate
 * @property {ColumnProfile} column
 * @property {Omit<Scale, 'column'>} scale
 * @property {boolean} isDeclared whether the import options say how to read it as a rating
 * @property {boolean} isGuess whether it has labels that the lexicon lacks
 * @property {number[]} scores for each sampled row; NaN if it is not rated
 */

/** The correlation from which one column follows another. */
const MIN_CORRELATION = 0.5;
const PLAIN_RATING_NAME = /^(?:reviews?|reviewer|user|star)?[ _./]?(?:rating|stars|score)$/i;

/**
 * Detects the rating columns. The overall rating is first.
 * @param {Table} table
 * @param {ColumnProfile[]} columns
 * @param {Map<ColumnProfile, ScaleOptions>} scaleOptions
 */
export function detectRatings(table, columns, scaleOptions) {
  const scaledColumns = columns.flatMap((column) => {
    const { labels, dateNotation = 'none' } = scaleOptions.get(column) ?? {};
    const isDeclared = labels !== undefined || dateNotation !== 'none';
    if (!isDeclared && !isRatingCandidate(column)) return [];
    const { scale, isGuess = false } = labels
      ? { scale: createLabelScale(labels) }
      : estimateScale(table, column, dateNotation);
    return scale
      ? [{ column, scale, isDeclared, isGuess, scores: sampleScores(column, scale) }]
      : [];
  });
  const candidates = scaledColumns.filter(
    (candidate) => !isAverageRating(candidate, scaledColumns),
  );
  const confirmed = candidates.filter(
    (candidate) =>
      candidate.isDeclared ||
      (!candidate.isGuess &&
        (candidate.column.hasNameHint('rating') || hasExplicitScale(candidate))),
  );
  const likely = candidates.filter(
    (candidate) =>
      confirmed.includes(candidate) ||
      (candidate.scale.labels ? isLabelRating : isUnnamedRating)(candidate, confirmed),
  );
  const ratings = likely.length > 0 ? likely : candidates.filter(isFallbackRating);
  const overall = selectOverallRating(ratings, confirmed);
  return overall
    ? [overall, ...ratings.filter((other) => other !== overall)].map(({ column }) => column)
    : [];
}

/**
 * A survey question or statement may contain any word, so most name hints do not apply to it.
 * @param {ColumnProfile} column
 */
const isQuestion = ({ question }) =>
  /[?？؟[]/.test(question) || /^(?:\S+ ){3,}\S+\.$/.test(question);

/** @param {ColumnProfile} column */
function isRatingCandidate(column) {
  const { hasNameHint, probeCells, distinctCount } = column;
  const isExcluded = isQuestion(column)
    ? hasNameHint('background')
    : hasNameHint('notRating') || hasNameHint('reply');
  if (isExcluded) return false;
  const answers = probeCells.filter((cell) => !isUnrated(cell));
  const parseableShare = computeShare(
    answers,
    (cell) => parseNumericRating(cell) || isRatingWord(cell),
  );
  // Short reviews are often one word, such as "good".
  const isNamedText = (hasNameHint('text') || hasNameHint('title')) && !hasNameHint('rating');
  if (isNamedText && column.meanWordCount > 0.5)
    return parseableShare === 1 && answers.length >= 10;
  if (parseableShare >= (hasNameHint('rating') ? 0.6 : 0.9)) return true;

  const hasFewLabels =
    column.valueKind !== 'date' &&
    column.meanWordCount <= 5 &&
    distinctCount > 1 &&
    distinctCount <= Math.min(MAX_LABEL_COUNT, column.cells.length / 2);
  const isOtherRole = hasNameHint('text') || hasNameHint('reason') || hasNameHint('subject');
  return (
    hasFewLabels &&
    !isOtherRole &&
    (parseableShare > 0 || hasNameHint('rating') || isQuestion(column))
  );
}

/**
 * @param {Table} table
 * @param {ColumnProfile} column
 * @param {DateNotation} dateNotation
 * @returns {{scale?: Omit<Scale, 'column'>, isGuess?: boolean}}
 */
function estimateScale(table, column, dateNotation) {
  const counts = [...countColumnValues(table, column.index)].filter(([cell]) => !isUnrated(cell));
  const ratingCounts = listRatingCounts(counts, dateNotation);
  if (2 * sum(ratingCounts, (rating) => rating.count) >= sum(counts, ([, rowCount]) => rowCount)) {
    // One label with several numbers is a counter, such as "Helpful (3)".
    const labels = new Set(ratingCounts.map(({ label }) => label));
    const isCounter = labels.size === 1 && !labels.has(undefined) && !column.hasNameHint('rating');
    const estimate = isCounter ? null : detectNumericScale(ratingCounts, column.question);
    return estimate ? { scale: { ...estimate.scale, dateNotation } } : {};
  }
  const { labels, isGuess } = orderLabels(counts);
  const isScale = labels.length > 1 && labels.length <= MAX_LABEL_COUNT;
  return isScale ? { scale: createLabelScale(labels), isGuess } : {};
}

/** @param {ColumnProfile} column */
const hasQuantityName = (column) =>
  !isQuestion(column) &&
  !column.hasNameHint('weakRating') &&
  (column.hasNameHint('quantity') || column.hasNameHint('date'));

/**
 * Beside a column of whole or half stars, a finer-grained column on the same scale is the product's
 * average.
 * @param {Candidate} candidate
 * @param {Candidate[]} candidates
 */
const isAverageRating = ({ scale: { step, max } }, candidates) =>
  step < 0.5 &&
  candidates.some(
    ({ column, scale }) =>
      PLAIN_RATING_NAME.test(column.name) && scale.step >= 0.5 && scale.max >= max,
  );

/**
 * "4/5", "★★★" and two or more words of judgement are ratings under any name. Yes and no, or high
 * and low, could state any fact.
 * @param {Candidate} candidate
 */
function hasExplicitScale({ column, scale }) {
  if (scale.labels) {
    const answers = scale.labels.flatMap((label) => parseAnswer(label) ?? []);
    const isJudgement = answers.length > 1 && answers.every(({ kind }) => kind !== 'flag');
    return isJudgement || answers.length > (isQuestion(column) ? 2 : 3);
  }
  const hasScaleMarker = (/** @type {string} */ cell) =>
    cell.endsWith(`/${scale.max}`) ||
    /[★⭐]|star|out of/i.test(cell) ||
    isRatingWord(parseNumericRating(cell)?.label ?? '');
  return scale.max <= 10 && computeShare(column.probeCells, hasScaleMarker) > 0.8;
}

/**
 * Whether `candidate` rises with one of `ratings`. "Room size" and "Delivery time" do when they
 * hold ratings, and do not when they hold quantities.
 * @param {Candidate} candidate
 * @param {Candidate[]} ratings
 */
const followsRating = ({ scores }, ratings) =>
  ratings.some((other) => computeCorrelation(scores, other.scores) > MIN_CORRELATION);

/**
 * Labels that prove nothing by themselves are a rating if they predict one. In a file with no
 * rating, it is enough that the name or a third of the labels suggest one.
 * @param {Candidate} candidate
 * @param {Candidate[]} confirmed the columns that are known to be ratings
 */
function isLabelRating({ column, scale: { labels = [] }, isGuess }, confirmed) {
  if (!isGuess && labels.length === 2) return false;
  if (confirmed.length === 0) {
    const isNamed = column.hasNameHint('rating') && !/^(?:what|who)/i.test(column.question);
    return isNamed || (column.distinctCount > 2 && computeShare(labels, isRatingWord) > 1 / 3);
  }
  const cells = column.sampledRows.map((row) => row[column.index]);
  // Under independence, η² is about the number of labels over the number of rows.
  const minRatio = Math.sqrt(MIN_CORRELATION ** 2 + (2 * labels.length) / column.cells.length);
  return confirmed.some(({ scores }) => computeCorrelationRatio(cells, scores) > minRatio);
}

/**
 * Plain numbers under a name such as "Food" or "Q4".
 * @param {Candidate} candidate
 * @param {Candidate[]} confirmed the columns that are known to be ratings
 */
function isUnnamedRating(candidate, confirmed) {
  const { column, scale } = candidate;
  if (getMaxScore(scale) < 2 || !isVaried(column)) return false;
  const values = column.cells.flatMap((cell) => parseNumericRating(cell)?.value ?? []);
  const getShareBetween = (/** @type {number} */ from, /** @type {number} */ to) =>
    computeShare(values, (value) => value >= from && value <= to);
  const isCount =
    getShareBetween(0, 0) > (scale.max > 2 ? 0.3 : 0.7) &&
    getShareBetween(1, 2) > getShareBetween(3, Infinity);
  const isBinaryCode = getShareBetween(1, 2) === 1;
  if (isCount || isBinaryCode || getShareBetween(-Infinity, scale.max) < 0.95) return false;

  const sameScaleRatings = confirmed.filter((other) => other.scale.max === scale.max);
  if (hasQuantityName(column)) return followsRating(candidate, sameScaleRatings);
  return (
    sameScaleRatings.length > 0 ||
    (scale.max <= 10 && scale.step >= (confirmed.length > 0 ? 1 : 0.5)) ||
    followsRating(candidate, confirmed)
  );
}

/** Whether `column` is neither constant nor a row number. @param {ColumnProfile} column */
const isVaried = ({ cells, distinctCount }) =>
  distinctCount > 1 &&
  (cells.length <= 3 ||
    cells.slice(0, 20).some((cell, row) => Number(cell) !== Number(cells[0]) + row));

/**
 * If no other rating is found, a binary or weakly named column ("points") is accepted.
 * @param {Candidate} candidate
 */
const isFallbackRating = ({ column, scale, isGuess }) =>
  !isGuess &&
  isVaried(column) &&
  !hasQuantityName(column) &&
  (getMaxScore(scale) === 1 || column.hasNameHint('weakRating'));

/**
 * Unless a name declares it, the overall rating is the one that the others follow most closely.
 * A binary rating ranks below a longer scale, but above numbers that follow no rating.
 * @param {Candidate[]} ratings
 * @param {Candidate[]} confirmed
 */
function selectOverallRating(ratings, confirmed) {
  const zScores = ratings.map(({ scores }) => {
    const [center = 0, spread = 0] = [mean(scores), deviation(scores)];
    return scores.map((score) => (score - center) / spread);
  });
  const rowTotals = zScores[0]?.map((_, row) => {
    const values = zScores.map((scores) => scores[row]);
    return { total: sum(values), valueCount: count(values) };
  });

  /** @param {Candidate} candidate */
  function getTier(candidate) {
    const { column, scale } = candidate;
    const isMostlyFilled = column.filledShare > 0.5;
    const isConfirmed = confirmed.includes(candidate);
    if (getMaxScore(scale) === 1) return isConfirmed && isMostlyFilled && isVaried(column) ? 2 : 0;
    if (column.hasNameHint('overall')) return 5;
    if (PLAIN_RATING_NAME.test(column.name)) return 4;
    const isCredible = isConfirmed || isQuestion(column) || followsRating(candidate, confirmed);
    return isCredible && isMostlyFilled ? 3 : 1;
  }
  const priorities = ratings.map((candidate, index) => {
    const otherMeans = rowTotals.map(({ total, valueCount }, row) =>
      valueCount > 1 ? (total - zScores[index][row]) / (valueCount - 1) : NaN,
    );
    // Two ratings follow each other equally.
    const centrality = ratings.length > 2 ? computeCorrelation(candidate.scores, otherMeans) : 0;
    const nameBonus = candidate.column.hasNameHint('rating') ? 0.1 : 0;
    const lengthBonus = getMaxScore(candidate.scale) > 2 ? 0.05 : 0;
    return 2 * getTier(candidate) + (centrality > 0.3 ? centrality : 0) + nameBonus + lengthBonus;
  });
  return greatest(ratings, (candidate) => priorities[ratings.indexOf(candidate)]);
}
