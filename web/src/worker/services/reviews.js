import { predictTrainingReviews } from '../../engine/predict.js';
import { annotateReviews } from '../../engine/reviews/annotated-text.js';
import { sortReviews } from '../../engine/reviews/order.js';
import { selectReviews } from '../../engine/selection.js';
import { computeMeanRatings } from '../../engine/topic-summary.js';
import { buildSelectionRows } from '../../export/tables.js';
import { createCsvBlob } from '../../platform/csv.js';

/** @import {Selection} from '../../shared/selection.js' */

/** @param {import('../session.js').Session} session */
export const createReviewsService = (session) => ({
  /** @param {Selection} selection */
  countReviews: (selection) => selectReviews(session.requireAnalysis(), selection).length,

  /**
   * Returns a page of the selected reviews, and the mean ratings of them all.
   * @param {Selection} selection
   * @param {{order: import('../../engine/reviews/order.js').ReviewOrder, start: number, size: number}} page
   */
  getReviewPage(selection, { order, start, size }) {
    const analysis = session.requireAnalysis();
    const matches = selectReviews(analysis, selection);
    const reviews = sortReviews(analysis, matches, order, selection).slice(start, start + size);
    return {
      matchCount: matches.length,
      means: computeMeanRatings(analysis.dataset, matches),
      reviews: annotateReviews(analysis, reviews, selection),
    };
  },

  /**
   * @param {Selection} selection
   * @param {string} [workspaceId]
   */
  async exportSelection(selection, workspaceId) {
    const analysis = session.requireAnalysis(session.getWorkspace(workspaceId));
    return createCsvBlob(buildSelectionRows(await session.waitForForecast(analysis), selection));
  },

  /**
   * Returns each review's out-of-fold forecasts; null until the forecaster is trained, because the
   * topic model was fitted to these ratings.
   * @param {number[]} reviews
   */
  getPredictedRatings(reviews) {
    const analysis = session.requireAnalysis();
    if (!analysis.outOfFold) return null;
    const { forecasts } = predictTrainingReviews(analysis);
    return new Map(reviews.map((review) => [review, forecasts.map(({ means }) => means[review])]));
  },
});
