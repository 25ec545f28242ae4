// What the Topics view and a topic's page show about a selection.
import { range, sort } from 'd3-array';
import { scoreToRating } from '../shared/scale.js';
import { narrowSelection, selectTopic } from '../shared/selection.js';
import { MAX_SUMMARY_TOPIC_COUNT } from '../shared/wording/findings.js';
import { core } from './core.js';
import { listFindings } from './findings.js';
import { summarizeSegmentTopics, summarizeTopics } from './impact.js';
import { getGroupColumns, selectReviews } from './selection.js';
import { getNoSentimentReason } from './sentiment.js';
import { selectQuotes } from './topic-quotes.js';

/** @import {Polarity, Selection} from '../shared/selection.js' */
/** @import {Analysis, Dataset} from './types.js' */

const QUOTE_COUNT = 5;
const MAX_GROUP_COUNT = 12;

/**
 * The findings, and each topic's figures with a quote; two for the costliest complaints.
 * @param {Analysis} analysis
 * @param {Selection} selection
 */
export function buildTopicOverview(analysis, selection) {
  const { ratingIndex = 0 } = selection;
  const reviews = selectReviews(analysis, selection);
  const isWholeFile = reviews.length === analysis.dataset.reviews.rows.length;
  const findings = listFindings(analysis, { reviews: isWholeFile ? null : reviews, ratingIndex });
  const summary = summarizeTopics(analysis, reviews, ratingIndex);
  const [complaintTopics, praiseTopics] = ['complaint', 'praise'].map((kind) =>
    findings.filter((finding) => finding.kind === kind).map(({ topic }) => topic),
  );
  const topics = summary.topics.map((figures, topic) => {
    const isFinding = {
      complaint: complaintTopics.includes(topic),
      praise: praiseTopics.includes(topic),
    };
    const isInHeadline = complaintTopics.slice(0, MAX_SUMMARY_TOPIC_COUNT).includes(topic);
    const polarity = isInHeadline ? 'complaint' : selectDominantPolarity(figures, isFinding);
    const quotes = selectQuotes(analysis, reviews, { topic, polarity }, isInHeadline ? 2 : 1);
    return { ...figures, isFinding, quotes };
  });
  return { ...summary, topics, findings, noSentimentReason: getNoSentimentReason(analysis) };
}

/**
 * The side with the larger impact if either is a finding, else the more frequent one.
 * @param {ReturnType<typeof summarizeTopics>['topics'][number]} figures
 * @param {Record<Polarity, boolean>} isFinding
 * @returns {Polarity | undefined}
 */
function selectDominantPolarity({ complaintCount, praiseCount, netImpact }, isFinding) {
  if (complaintCount + praiseCount === 0) return undefined;
  const balance =
    isFinding.complaint || isFinding.praise ? netImpact.value : praiseCount - complaintCount;
  return balance > 0 ? 'praise' : 'complaint';
}

/**
 * One topic's figures, quotes and mean ratings.
 * @param {Analysis} analysis
 * @param {Selection} selection
 * @param {number} topic
 */
export function buildTopicSummary(analysis, selection, topic) {
  const reviews = selectReviews(analysis, selection);
  const { hasSentiment, topics } = summarizeTopics(analysis, reviews, selection.ratingIndex);
  /** @type {(Polarity | undefined)[]} */
  const polarities = hasSentiment ? ['complaint', 'praise'] : [undefined];
  /** @type {Selection[]} */
  const subsets = [...new Set([...polarities, undefined])].map((polarity) =>
    selectTopic(topic, polarity),
  );
  return {
    ...topics[topic],
    hasSentiment,
    quoteLists: polarities.map((polarity) => ({
      polarity,
      quotes: selectQuotes(analysis, reviews, { topic, polarity }, QUOTE_COUNT),
    })),
    meanRatings: [...subsets, {}].map((conditions) => ({
      conditions,
      means: computeMeanRatings(
        analysis.dataset,
        selectReviews(analysis, narrowSelection(selection, conditions)),
      ),
    })),
  };
}

/**
 * The mean of each rating on the user's scale, and the number of reviews that gave it.
 * @param {Dataset} dataset
 * @param {Uint32Array} reviews
 */
export const computeMeanRatings = ({ corpus, layout }, reviews) =>
  core.summarizeSelectedRatings(corpus.ratings, reviews).map(({ mean, missingCount }, index) => ({
    mean: scoreToRating(layout.ratings[index], mean),
    count: reviews.length - missingCount,
  }));

/**
 * A topic's counts in each of the largest groups of a column.
 * @param {Analysis} analysis
 * @param {Selection} selection
 * @param {number} topic
 * @param {number} column
 */
export function summarizeTopicGroups(analysis, selection, topic, column) {
  const groups = getGroupColumns(analysis.dataset).find((other) => other.column === column);
  if (!groups) return { groups: [], totalCount: 0 };
  const reviews = selectReviews(analysis, selection).filter((review) => groups.ids[review] >= 0);
  const counts = new Uint32Array(groups.names.length);
  for (const review of reviews) counts[groups.ids[review]]++;
  const presentIds = range(counts.length).filter((id) => counts[id] > 0);
  const largestIds = sort(presentIds, (id) => -counts[id]).slice(0, MAX_GROUP_COUNT);
  const ids = new Int32Array(groups.ids.length).fill(-1);
  for (const review of reviews) ids[review] = largestIds.indexOf(groups.ids[review]);
  const segments = summarizeSegmentTopics(analysis, { ids, count: largestIds.length });
  return {
    totalCount: presentIds.length,
    groups: largestIds.map((id, index) => ({
      column,
      id,
      name: groups.names[id],
      reviewCount: counts[id],
      mentionCount: segments[index].mentionCounts[topic],
      complaintCount: segments[index].complaintCounts[topic],
      praiseCount: segments[index].praiseCounts[topic],
    })),
  };
}
