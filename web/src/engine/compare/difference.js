// The difference between two selections, split by topic.
import { sum } from 'd3-array';
import { compareReviews, summarizeSegmentTopics } from '../impact.js';
import { selectReviews } from '../selection.js';
import { selectQuotes } from '../topic-quotes.js';
import { listVisibleTopics } from '../topics.js';
import { createSingleSegment, restrictSegments } from './segments.js';

/** @import {Selection} from '../../shared/selection.js' */
/** @import {Analysis} from '../types.js' */

const MAX_QUOTED_TOPIC_COUNT = 20;

/**
 * Compares two selections on the rating of the first. Topics are in descending order of the size of
 * their contribution or, with no sentiment, of their difference in share. The contributions of hidden
 * topics are part of `remainder`.
 * @param {Analysis} analysis
 * @param {Selection[]} selections
 * @param {number} [quotedTopicCount] quotes take most of the time
 */
export function compareSelections(analysis, selections, quotedTopicCount = MAX_QUOTED_TOPIC_COUNT) {
  const { ratingIndex = 0 } = selections[0];
  const [firstReviews, secondReviews] = selections.map((side) => selectReviews(analysis, side));
  const segments = [firstReviews, secondReviews].map((reviews) =>
    restrictSegments(createSingleSegment(analysis.dataset.reviews.rows.length), reviews),
  );
  const sides = segments.map((segment, side) => ({
    ...summarizeSegmentTopics(analysis, segment, ratingIndex)[0],
    selection: selections[side],
  }));
  const { difference, topics } = compareReviews(analysis, firstReviews, secondReviews, ratingIndex);
  const hasSentiment = Boolean(analysis.passageSentiments);

  const rows = listVisibleTopics(analysis).map((index) => {
    const { contribution, complaintContribution, praiseContribution } = topics[index];
    // The polarity that moves the rating furthest in the direction of the contribution.
    const isComplaint = (complaintContribution - praiseContribution) * contribution.value >= 0;
    /** @type {import('../../shared/selection.js').Polarity} */
    const polarity = isComplaint ? 'complaint' : 'praise';
    const [firstShare, secondShare] = sides.map(
      (side) => side[`${hasSentiment ? polarity : 'mention'}Counts`][index] / side.reviewCount,
    );
    return {
      index,
      contribution,
      polarity: hasSentiment ? polarity : undefined,
      quotedSide: firstShare >= secondShare ? 0 : 1,
      magnitude: Math.abs(hasSentiment ? contribution.value : firstShare - secondShare),
    };
  });
  return {
    sides,
    hasSentiment,
    difference,
    overlapCount: sum(secondReviews, (review) => Number(segments[0].ids[review] === 0)),
    remainder: difference.value - sum(rows, ({ contribution }) => contribution.value),
    topics: rows
      .sort((a, b) => b.magnitude - a.magnitude)
      .map(({ index, contribution, polarity, quotedSide }, rank) => ({
        index,
        contribution,
        quotedSide,
        quote: selectQuotes(
          analysis,
          quotedSide === 0 ? firstReviews : secondReviews,
          { topic: index, polarity },
          rank < quotedTopicCount ? 1 : 0,
        ).at(0),
      })),
  };
}

/** @typedef {ReturnType<typeof compareSelections>} SelectionComparison */
