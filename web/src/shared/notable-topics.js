// Selects from the findings. It needs no core, so the page and the charts call it directly.

/** @import {RatedTopics} from '../engine/rated-topics.js' */

/**
 * The high-rated topics, best first; the low-rated, worst first; and those with opposed ratings.
 * @param {RatedTopics} findings
 */
export function selectNotableTopics({ topics }) {
  const rankedTopics = topics
    .filter(({ ranks }) => ranks.length)
    .sort((a, b) => a.ranks[0] - b.ranks[0]);
  return {
    good: rankedTopics.filter(({ highRatings }) => highRatings.length > 0),
    bad: rankedTopics.filter(({ lowRatings }) => lowRatings.length > 0).reverse(),
    split: rankedTopics.filter(({ opposedRatings }) => opposedRatings.length > 0),
  };
}
