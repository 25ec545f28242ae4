// ISN's route for each token: background, noise, topic or phrase.
import { sum } from 'd3-array';
import { scoreToRating } from '../../shared/scale.js';
import { getRow } from '../core.js';
import { countFittedReviews } from '../dataset.js';
import { requirePhraseModel } from '../models/isn.js';
import { getModeledRating } from './ngrams.js';

/** @import {IsnChainState} from '../models/isn.js' */
/** @import {Analysis} from '../types.js' */

/** In the core's order. */
const ROUTES = /** @type {const} */ (['background', 'noise', 'topic', 'phrase']);
const MAX_LISTED_WORD_COUNT = 40;

/** @typedef {(typeof ROUTES)[number]} TokenRoute */

/**
 * A span of a review's text. Text between tokens has no route.
 * @typedef {{text: string, route?: TokenRoute, topic?: number}} RouteSpan
 */

/**
 * Returns each route's share of the tokens, and the most frequent words for which it is the modal
 * route.
 * @param {Analysis} analysis
 */
export function summarizeRoutes({ predictor: { fittedModel, vocabulary }, dataset }) {
  const { wordRouteCounts } = requirePhraseModel(fittedModel);
  const routeCounts = vocabulary.labels.map((_, word) => getRow(wordRouteCounts, word));
  const tokenCount = dataset.tokens.offsets[countFittedReviews(dataset)];
  return ROUTES.map((route, index) => ({
    route,
    share: sum(routeCounts, (counts) => counts[index]) / tokenCount,
    words: [...routeCounts.keys()]
      .filter(
        (word) =>
          routeCounts[word][index] > 0 &&
          routeCounts[word][index] === Math.max(...routeCounts[word]),
      )
      .sort((a, b) => routeCounts[b][index] - routeCounts[a][index])
      .slice(0, MAX_LISTED_WORD_COUNT)
      .map((word) => vocabulary.labels[word]),
  }));
}

/**
 * Returns a review's routes in the last sweep. Each phrase is one span. An added review, which
 * the sampler never read, has no routes.
 * @param {Analysis} analysis
 * @param {number} review
 */
export function getReviewRoutes(analysis, review) {
  const { tokens, reviews } = analysis.dataset;
  const { state, topicIndices, impliedScores } = /** @type {IsnChainState} */ (analysis.chainState);
  const text = reviews.texts[review];
  const [first, end] = tokens.offsets.subarray(review, review + 2);

  /** @type {RouteSpan[]} */
  const spans = [];
  let position = 0;
  for (let token = first; token < Math.min(end, state.routes.length); token++) {
    const start = Math.max(position, tokens.starts[token]);
    while (token + 1 < end && ROUTES[state.routes[token + 1]] === 'phrase') token++;
    if (start > position) spans.push({ text: text.slice(position, start) });
    position = Math.max(start, tokens.starts[token] + tokens.lengths[token]);
    spans.push({
      text: text.slice(start, position),
      route: ROUTES[state.routes[token]],
      topic: topicIndices[state.topics[token]],
    });
  }
  spans.push({ text: text.slice(position) });

  const { scale, scores } = getModeledRating(analysis);
  return {
    review,
    spans,
    rating: scores[review] < 0 ? NaN : scoreToRating(scale, scores[review]),
    impliedRating: scoreToRating(scale, impliedScores[review]),
  };
}
