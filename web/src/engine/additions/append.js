// Adds reviews to an analysis under its frozen model. docs/adding-reviews.md describes the result.
import { max, sum } from 'd3-array';
import { appendRows } from '../../input/append-rows.js';
import { UserError } from '../../shared/errors.js';
import { getMaxScore, scoreToRating } from '../../shared/scale.js';
import { quoteText } from '../../shared/wording/input.js';
import { getRow } from '../core.js';
import { applyForecaster } from '../forecaster.js';
import { annotatePassages } from '../mentions.js';
import { encodeReviews, getReviewTopics, predictRatings } from '../predict.js';
import { scorePassages } from '../sentiment.js';
import { readSourceTable } from '../source.js';
import { removeWrongMentions } from '../steering/wrong-mentions.js';
import { concatenateArrays, concatenateMatrices, concatenateOffsets } from './arrays.js';
import { extendDataset } from './dataset.js';

/** @import {Forecasts} from '#core' */
/** @import {ImportOptions, Scale} from '../../input/types.js' */
/** @import {Source} from '../source.js' */
/** @import {Analysis, EncodedReviews} from '../types.js' */

/** About the largest probability of refusing a file that is on the right scale. */
const MIN_SCALE_PROBABILITY = 1e-4;

/**
 * Appends the rows of `source` that the analysis does not have. No earlier result changes.
 * @param {Analysis} analysis with its forecaster, if it has ratings
 * @param {Source} source
 * @param {ImportOptions} [tableOptions] how to parse `source`
 * @returns {Promise<{analysis: Analysis, addedCount: number, skippedRowCount: number}>} the same
 *   analysis if no review is new
 */
export async function addReviews(analysis, source, tableOptions) {
  const { dataset, predictor } = analysis;
  try {
    const headerRow = tableOptions?.headerRow ?? dataset.importOptions.headerRow;
    const added = await readSourceTable(source, { ...tableOptions, headerRow });
    const { skippedRowCount, ...appended } = appendRows(dataset.table, dataset.layout, added);
    const addedCount = appended.reviews.rows.length;
    if (addedCount === 0) return { analysis, addedCount, skippedRowCount };

    const encoded = await encodeReviews(predictor, appended.reviews);
    const firstReview = dataset.reviews.rows.length;
    const addition = { name: source.name, firstReview, skippedRowCount };
    return {
      analysis: removeWrongMentions({
        ...analysis,
        ...extendPredictions(analysis, encoded),
        ...extendMentions(analysis, encoded),
        dataset: extendDataset(dataset, appended, encoded, addition),
        // The predictions of the reviews are memoized on the predictor.
        predictor: { ...predictor },
        unmatchedTopicNames: undefined,
      }),
      addedCount,
      skippedRowCount,
    };
  } catch (cause) {
    if (!(cause instanceof UserError)) throw cause;
    throw new UserError(`${source.name} was not added. ${cause.message}`, { cause });
  }
}

/** @type {(analysis: Analysis, encoded: EncodedReviews) => Partial<Analysis>} */
function extendMentions({ predictor, passages, passageTopics, passageSentiments }, encoded) {
  const added = annotatePassages(predictor, encoded);
  const sentiments = scorePassages(predictor, encoded, added.passages);
  return {
    passages: {
      offsets: concatenateOffsets(passages.offsets, added.passages.offsets),
      tokenOffsets: concatenateOffsets(passages.tokenOffsets, added.passages.tokenOffsets),
    },
    passageTopics: {
      ...passageTopics,
      offsets: concatenateOffsets(passageTopics.offsets, added.passageTopics.offsets),
      wordIds: concatenateArrays(passageTopics.wordIds, added.passageTopics.wordIds),
    },
    passageSentiments:
      passageSentiments && sentiments && concatenateArrays(passageSentiments, sentiments),
  };
}

/** @type {(analysis: Analysis, encoded: EncodedReviews) => Partial<Analysis>} */
function extendPredictions({ predictor, reviewTopics, outOfFold, chainState }, encoded) {
  const { tokens, corpus } = encoded;
  const { forecaster, layout, fittedModel, settings } = predictor;
  const { topicProportions, forecasts: modelForecasts } = predictRatings(
    predictor,
    encoded,
    'model',
  );
  /** @type {Partial<Analysis>} */
  const changes = {
    reviewTopics: concatenateMatrices(
      reviewTopics,
      getReviewTopics(predictor, corpus, topicProportions),
    ),
  };
  if (fittedModel.phraseModel) {
    const state = /** @type {import('../models/isn.js').IsnChainState} */ (chainState);
    const { scale, means } = modelForecasts[settings.isnRating - 1];
    const scores = Float32Array.from(means, (mean) => (mean - scale.min) / scale.step);
    changes.chainState = {
      ...state,
      impliedScores: concatenateArrays(state.impliedScores, scores),
    };
  }
  if (forecaster && outOfFold) {
    const forecasts = applyForecaster(forecaster, corpus, tokens.tokenStrings, topicProportions);
    checkScaleUse(layout.ratings, corpus.ratings.scores, forecasts);
    /** @param {'fromText' | 'withOthers'} mode */
    const extend = (mode) =>
      outOfFold[mode].map((matrix, rating) => concatenateMatrices(matrix, forecasts[mode][rating]));
    changes.outOfFold = {
      fromText: extend('fromText'),
      withOthers: extend('withOthers'),
      knownWordCounts: concatenateArrays(outOfFold.knownWordCounts, forecasts.knownWordCounts),
    };
  }
  return changes;
}

/**
 * Ratings out of 5 are all valid on a scale of 10. Throws if none is in the upper half of its scale,
 * and the texts rule that out; a month that was really bad has texts to match.
 * @param {Scale[]} scales
 * @param {Int16Array} scores reviews × ratings
 * @param {Forecasts} forecasts
 */
function checkScaleUse(scales, scores, { fromText }) {
  scales.forEach((scale, rating) => {
    const column = scores.filter((_, index) => index % scales.length === rating);
    const middleScore = Math.floor(getMaxScore(scale) / 2);
    const highestScore = max(column) ?? -1;
    if (scale.labels || middleScore < 3 || highestScore > middleScore) return;
    const logProbability = sum(column, (score, review) =>
      score < 0 ? 0 : Math.log(sum(getRow(fromText[rating], review).subarray(0, middleScore + 1))),
    );
    if (logProbability >= Math.log(MIN_SCALE_PROBABILITY)) return;
    throw new UserError(
      `Its highest ${quoteText(scale.column)} is ${scoreToRating(scale, highestScore)}, even where the text is ` +
        `positive, so it seems not to be on the project's scale of ${scale.min} to ${scale.max}. ` +
        'Convert the ratings, or write them as "4/5".',
    );
  });
}
