import { getMentions } from '../mentions.js';
import { predictTrainingReviews } from '../predict.js';
import { POLARITY_NAMES } from './metadata.js';
import { getRating } from './rating.js';

/** @import {Selection} from '../../shared/selection.js' */
/** @import {Analysis} from '../types.js' */

/** Keeps a review of one sentence from ranking first. */
const PRIOR_PASSAGE_COUNT = 3;

/** @typedef {'default' | 'highest' | 'lowest' | 'newest' | 'oldest' | 'longest' | 'surprising'} ReviewOrder */

/**
 * A stable sort. Reviews without the sort key come last. The default order puts first the reviews
 * that are most about the selected topics.
 * @param {Analysis} analysis
 * @param {Uint32Array} reviews
 * @param {ReviewOrder} order
 * @param {Selection} selection
 */
export function sortReviews(analysis, reviews, order, selection) {
  if (order === 'default' && (selection.list || !selection.mentions)) return reviews;
  const getKey = createSortKey(analysis, order, selection);
  const keys = new Float64Array(reviews.length).map((_, position) => {
    const key = getKey(reviews[position]);
    return Number.isNaN(key) ? -Number.MAX_VALUE : key;
  });
  return reviews
    .map((_, position) => position)
    .sort((a, b) => keys[b] - keys[a])
    .map((position) => reviews[position]);
}

/**
 * @param {Analysis} analysis
 * @param {ReviewOrder} order
 * @param {Selection} selection
 * @returns {(review: number) => number} sorted in descending order
 */
function createSortKey(analysis, order, { ratingIndex: rating = 0, mentions = [] }) {
  const { days, texts } = analysis.dataset.reviews;
  /** @param {number} review */
  const getValue = (review) => getRating(analysis.dataset, review, rating);
  switch (order) {
    case 'default': {
      const { reviews, topics, polarities } = getMentions(analysis);
      const { offsets } = analysis.passages;
      const counts = new Uint32Array(texts.length);
      for (const { topic, polarity } of mentions)
        for (let row = 0; row < reviews.length; row++)
          if (
            topics[row] === topic &&
            (!polarity || POLARITY_NAMES[polarities[row] + 1] === polarity)
          )
            counts[reviews[row]]++;
      return (review) =>
        counts[review] / (offsets[review + 1] - offsets[review] + PRIOR_PASSAGE_COUNT);
    }
    case 'highest':
      return getValue;
    case 'lowest':
      return (review) => -getValue(review);
    case 'newest':
      return (review) => days?.[review] ?? NaN;
    case 'oldest':
      return (review) => -(days?.[review] ?? NaN);
    case 'longest':
      return (review) => texts[review].length;
    case 'surprising': {
      const { means } = predictTrainingReviews(analysis).forecasts[rating];
      return (review) => Math.abs(getValue(review) - means[review]);
    }
  }
}
