import { maxIndex } from 'd3-array';
import { getRaggedRow, getRow } from '../engine/core.js';
import { getReviewTable, summarizeTopics } from '../engine/impact.js';
import { getRatedTopics, getReviewClasses } from '../engine/rated-topics.js';
import { predictTrainingReviews } from '../engine/predict.js';
import { selectReviews } from '../engine/selection.js';
import { getTopics } from '../engine/topics.js';
import { roundForOutput } from '../shared/format.js';
import { MODEL_TRAITS } from '../shared/models.js';

/** @import {Predictions} from '../engine/predict.js' */
/** @import {Analysis} from '../engine/types.js' */
/** @import {Table} from '../input/types.js' */
/** @import {CsvRow, CsvRows} from '../platform/csv.js' */

/** @typedef {{name: string, getCell: (review: number) => string | number}} AddedColumn */

/**
 * @param {Analysis} analysis
 * @returns {CsvRows}
 */
export function buildTopicRows(analysis) {
  const { scales, topics } = getRatedTopics(analysis);
  const ratingColumns = scales.flatMap(({ column }) => [`model_${column}`, `discussing_${column}`]);
  const impactColumns = scales.flatMap(({ column }) =>
    ['complaint', 'praise'].flatMap((kind) =>
      ['', '_low', '_high'].map((suffix) => `${kind}_impact_${column}${suffix}`),
    ),
  );
  const statistics = scales.map((_, ratingIndex) => summarizeTopics(analysis, null, ratingIndex));
  const counts = (statistics[0] ?? summarizeTopics(analysis)).topics;
  return [
    [
      ...['topic', 'name', 'hidden', 'share', 'reviews', ...ratingColumns, 'words'],
      ...['review_share', 'complaints', 'praise', ...impactColumns, 'stable'],
    ],
    ...topics.map(({ index, name, isHidden, isStable, share, reviewCount, profile, words }) => [
      index + 1,
      name,
      Number(isHidden),
      roundForOutput(share),
      reviewCount,
      ...profile
        .flatMap(({ modelMean, observedMean }) => [modelMean.mean, observedMean.mean])
        .map(roundForOutput),
      words.join(' '),
      roundForOutput(counts[index].share),
      counts[index].complaintCount,
      counts[index].praiseCount,
      ...statistics
        .flatMap(({ topics }) => [topics[index].complaintImpact, topics[index].praiseImpact])
        .flatMap(({ value, margin }) => [value, value - margin, value + margin])
        .map(roundForOutput),
      analysis.stability?.topics[index] ? Number(isStable) : '',
    ]),
  ];
}

/**
 * Every row of the training file, in order, with topic proportions and predictions appended.
 * @param {Analysis} analysis
 */
export function buildReviewRows(analysis) {
  const { table, reviews, corpus } = analysis.dataset;
  const { tokenView } = MODEL_TRAITS[analysis.predictor.settings.model];
  const texts = tokenView && corpus[tokenView];
  /** @param {number} review */
  const hasWords = (review) => !texts || getRaggedRow(texts, review).length > 0;
  const reviewIndexByRow = new Int32Array(table.rows.length).fill(-1);
  reviews.rows.forEach((row, review) => (reviewIndexByRow[row] = review));
  const addedColumns = [
    ...buildTopicColumns(getTopics(analysis), analysis.reviewTopics, hasWords),
    ...buildPredictionColumns(predictTrainingReviews(analysis)),
    ...buildInferenceColumns(analysis),
  ];
  return appendColumns(table, addedColumns, (row) => reviewIndexByRow[row]);
}

/**
 * The header of `buildReviewRows`, and its rows of the selected reviews.
 * @param {Analysis} analysis
 * @param {import('../shared/selection.js').Selection} selection
 */
export function buildSelectionRows(analysis, selection) {
  const { rows } = analysis.dataset.reviews;
  const selectedRows = new Set(selectReviews(analysis, selection).map((review) => rows[review]));
  return buildReviewRows(analysis).filter((_, index) => index === 0 || selectedRows.has(index - 1));
}

/**
 * What the page's figures depend on, besides the mentions, θ and the file's own columns.
 * @param {Analysis} analysis
 * @returns {AddedColumn[]}
 */
function buildInferenceColumns(analysis) {
  const { wordCounts, clusterIds } = getReviewTable(analysis);
  const { hasClasses, tokenView } = MODEL_TRAITS[analysis.predictor.settings.model];
  const texts = tokenView && analysis.dataset.corpus[tokenView];
  const classes =
    hasClasses && analysis.dataset.layout.ratings.length > 0 ? getReviewClasses(analysis) : [];
  return [
    { name: 'token_count', getCell: (review) => wordCounts[review] },
    { name: 'term_count', getCell: (review) => (texts ? getRaggedRow(texts, review).length : '') },
    { name: 'duplicate_group', getCell: (review) => clusterIds[review] + 1 },
    {
      name: 'rating_class',
      getCell: (review) => (classes[review] >= 0 ? classes[review] + 1 : ''),
    },
  ];
}

/**
 * Each review's θ, after its largest topic, for filters and pivot tables. That is empty if θ is only
 * the prior, or if the review has no words.
 * @param {import('../engine/topics.js').Topic[]} topics
 * @param {import('#core').Matrix} reviewTopics
 * @param {(review: number) => boolean} hasWords true for a model that reads none
 * @returns {AddedColumn[]}
 */
function buildTopicColumns(topics, reviewTopics, hasWords) {
  const mainTopics = Int32Array.from({ length: reviewTopics.rowCount }, (_, review) => {
    const proportions = getRow(reviewTopics, review);
    const isUniform = topics.length > 1 && proportions.every((value) => value === proportions[0]);
    return isUniform || !hasWords(review) ? -1 : maxIndex(proportions);
  });
  return [
    {
      name: 'main_topic',
      getCell: (review) => (mainTopics[review] < 0 ? '' : mainTopics[review] + 1),
    },
    { name: 'main_topic_name', getCell: (review) => topics[mainTopics[review]]?.name ?? '' },
    ...topics.map(
      /** @returns {AddedColumn} */
      ({ index }) => ({
        name: `topic_${index + 1}`,
        getCell: (review) => roundForOutput(getRow(reviewTopics, review)[index]),
      }),
    ),
  ];
}

/**
 * Every row of a scored file, in order, with predictions and topic proportions appended.
 * @param {Table} table
 * @param {Predictions & Pick<Analysis, 'reviewTopics'>} predictions
 * @param {import('../engine/topics.js').Topic[]} topics
 */
export function buildPredictionRows(table, predictions, topics) {
  const { reviewTopics, knownWordCounts } = predictions;
  const readsWords = topics.some(({ words }) => words.length > 0);
  const addedColumns = [
    ...buildPredictionColumns(predictions),
    ...buildTopicColumns(topics, reviewTopics, (row) => !readsWords || knownWordCounts[row] > 0),
  ];
  return restoreBlankRows(
    table,
    appendColumns(table, addedColumns, (row) => row),
  );
}

/**
 * Inserts a blank row for each that the reader omitted, so that the output lines up with the input.
 * @param {Table} table
 * @param {Iterable<CsvRow>} rows the header, then one for each row of `table`
 * @returns {Generator<CsvRow>}
 */
function* restoreBlankRows({ rowNumbers, headerRow, sources }, rows) {
  const firstRows = new Set(sources.map(({ firstRow }) => firstRow));
  let row = -1;
  for (const cells of rows) {
    const previousNumber =
      row === 0 ? (headerRow ?? NaN) : firstRows.has(row) ? NaN : rowNumbers[row - 1];
    for (let number = previousNumber + 1; number < rowNumbers[row]; number++)
      yield cells.map(() => '');
    yield cells;
    row++;
  }
}

/**
 * Converts the cells of rating columns that are written as "4.0" or "4,5" to numbers.
 * @param {Iterable<CsvRow>} rows that start with the columns of `dataset.table`
 * @param {import('../engine/types.js').Dataset} dataset
 * @returns {Generator<CsvRow>}
 */
export function* convertRatingsToNumbers(rows, { table, layout }) {
  const ratingIndices = new Set(layout.ratings.map(({ column }) => table.columns.indexOf(column)));
  for (const cells of rows) {
    yield cells.map((cell, index) =>
      ratingIndices.has(index) && /^-?\d+[.,]\d{1,2}$/.test(`${cell}`)
        ? Number(`${cell}`.replace(',', '.'))
        : cell,
    );
  }
}

/**
 * @param {Predictions} predictions
 * @returns {AddedColumn[]}
 */
const buildPredictionColumns = ({ forecasts, knownWordCounts }) => [
  ...forecasts.flatMap(
    /** @returns {AddedColumn[]} */
    ({ scale, means, medians }) => [
      { name: `predicted_${scale.column}`, getCell: (review) => roundForOutput(means[review]) },
      { name: `likely_${scale.column}`, getCell: (review) => roundForOutput(medians[review]) },
    ],
  ),
  { name: 'known_words', getCell: (review) => knownWordCounts[review] },
];

/**
 * @param {Table} table
 * @param {AddedColumn[]} addedColumns
 * @param {(row: number) => number} getReviewIndex -1 for a row that was skipped
 * @returns {Generator<CsvRow>}
 */
function* appendColumns({ columns, rows }, addedColumns, getReviewIndex) {
  // The input may be an earlier export. Its columns are renamed, so that the appended ones keep the
  // names that scripts expect.
  const names = addedColumns.map(({ name }) => name);
  const usedNames = new Set([...columns, ...names]);
  /** @type {(name: string) => string} */
  const findUnusedName = (name) => (usedNames.has(name) ? findUnusedName(`earlier_${name}`) : name);
  yield [...columns.map((name) => (names.includes(name) ? findUnusedName(name) : name)), ...names];

  for (const [row, cells] of rows.entries()) {
    const review = getReviewIndex(row);
    yield [...cells, ...addedColumns.map(({ getCell }) => (review < 0 ? '' : getCell(review)))];
  }
}
