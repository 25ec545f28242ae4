// The model's parameters and its input, as tables. docs/research.md defines every column.
import { getRaggedRow, getRow } from '../../engine/core.js';
import { getRatingColumn } from '../../engine/impact.js';
import { getRatedTopics, getReviewClasses } from '../../engine/rated-topics.js';
import { getTopics } from '../../engine/topics.js';
import { getRowSourceName } from '../../input/index.js';
import { MODEL_TRAITS } from '../../shared/models.js';

/** @import {Analysis} from '../../engine/types.js' */
/** @typedef {(analysis: Analysis) => Iterable<import('../../platform/csv.js').CsvRow>} RowBuilder */

const TOP_WORD_COUNT = 20;
const MS_PER_DAY = 86_400_000;

/** Nine significant digits identify a single-precision number. @param {number} value */
export const roundToSingle = (value) => Number(value.toPrecision(9));

/** @param {Analysis} analysis */
const listTopicColumns = ({ topicEdits }) => topicEdits.map((_, topic) => `topic_${topic + 1}`);

/**
 * A topic's most probable terms, in descending order of φ.
 * @param {Analysis} analysis
 * @param {number} topic
 * @param {number} count
 */
export function selectTermsByPhi({ predictor: { fittedModel, vocabulary } }, topic, count) {
  const { columnCount, values } = fittedModel.model.termTopics;
  return vocabulary.labels
    .map((label, term) => ({ term, label, phi: values[term * columnCount + topic] }))
    .sort((a, b) => b.phi - a.phi)
    .slice(0, count);
}

/** @type {RowBuilder} */
export function* buildDocumentRows(analysis) {
  const { dataset, predictor } = analysis;
  const { table, layout, reviews, additions } = dataset;
  const { groups, days } = reviews;
  const hasClasses = MODEL_TRAITS[predictor.settings.model].hasClasses && layout.ratings.length > 0;
  const classes = hasClasses ? getReviewClasses(analysis) : [];
  const ratings = layout.ratings.map((_, index) => getRatingColumn(dataset, index).values);
  yield [
    ...['review', 'row', 'source', 'added', 'class', 'group', 'date'],
    ...layout.ratings.map(({ column }) => `rating_${column}`),
  ];
  for (const [review, row] of reviews.rows.entries()) {
    const day = days?.[review] ?? NaN;
    yield [
      review + 1,
      table.rowNumbers[row],
      getRowSourceName(table, row),
      Number(review >= (additions?.[0].firstReview ?? Infinity)),
      classes[review] >= 0 ? classes[review] + 1 : '',
      groups?.names[groups.ids[review]] ?? '',
      Number.isNaN(day) ? '' : new Date(day * MS_PER_DAY).toISOString().split('T')[0],
      ...ratings.map((values) => roundToSingle(values[review])),
    ];
  }
}

/** @type {RowBuilder} */
export function* buildThetaRows(analysis) {
  yield ['review', ...listTopicColumns(analysis)];
  for (let review = 0; review < analysis.reviewTopics.rowCount; review++)
    yield [review + 1, ...Array.from(getRow(analysis.reviewTopics, review), roundToSingle)];
}

/** @type {RowBuilder} */
export function* buildPhiRows(analysis) {
  const { vocabulary, fittedModel } = analysis.predictor;
  yield ['term', 'word', 'key', ...listTopicColumns(analysis)];
  for (const [term, label] of vocabulary.labels.entries()) {
    const phis = Array.from(getRow(fittedModel.model.termTopics, term), roundToSingle);
    yield [term + 1, label, vocabulary.keys[term], ...phis];
  }
}

/** @type {RowBuilder} */
export function* buildTopWordRows(analysis) {
  yield ['topic', 'name', 'rank', 'term', 'word', 'phi'];
  for (const { index, name } of getTopics(analysis)) {
    const terms = selectTermsByPhi(analysis, index, TOP_WORD_COUNT);
    for (const [position, { term, label, phi }] of terms.entries())
      yield [index + 1, name, position + 1, term + 1, label, roundToSingle(phi)];
  }
}

/** @type {RowBuilder} */
export function* buildPsiRows(analysis) {
  const { topicRatings, classSizes } = analysis.predictor.fittedModel.model;
  const { topics, scales, hasClasses } = getRatedTopics(analysis);
  yield ['topic', 'name', 'rating', 'psi', 'mean', 'low', 'high', 'rank', 'class_size'];
  for (const { index, name, profile, ranks } of topics) {
    for (const [rating, { column }] of scales.entries()) {
      const { mean, low, high } = profile[rating].modelMean;
      yield [
        ...[index + 1, name, column],
        ...[getRow(topicRatings, index)[rating], mean, low, high].map(roundToSingle),
        ranks[rating],
        hasClasses ? roundToSingle(classSizes[index]) : '',
      ];
    }
  }
}

/** The nonzero cells of the document-term matrix. @type {RowBuilder} */
export function* buildCountRows({ dataset, predictor }) {
  yield ['review', 'term', 'count'];
  const { tokenView } = MODEL_TRAITS[predictor.settings.model];
  if (!tokenView) return;
  for (const review of dataset.reviews.rows.keys()) {
    const terms = getRaggedRow(dataset.corpus[tokenView], review).toSorted();
    for (let start = 0, end = 0; start < terms.length; start = end) {
      while (terms[end] === terms[start]) end++;
      // An added review can have surface tokens that the model lacks.
      if (terms[start] < predictor.vocabulary.keys.length)
        yield [review + 1, terms[start] + 1, end - start];
    }
  }
}

/** @type {RowBuilder} */
export function* buildTraceRows({ run: { traceSweeps, logJoints, logLikelihoods, burnIn } }) {
  yield ['sweep', 'burn_in', 'log_joint', 'log_likelihood'];
  for (const [index, sweep] of traceSweeps.entries())
    yield [sweep, Number(sweep <= burnIn), logJoints[index], logLikelihoods[index]];
}
