// Carries the user's edits of topics from one fit to the next.
import { hasSentenceUnit } from '../shared/models.js';
import { core, selectRows } from './core.js';
import { getMentions } from './mentions.js';
import { MIN_MATCH_CORRELATION } from './stability.js';
import { applyCorrections } from './steering/revision.js';
import { getTopics } from './topics.js';

/** @import {Analysis} from './types.js' */

/**
 * Copies each edit of `previous` to the topic of `refit` that matches its topic, if one does.
 * @param {Analysis} previous
 * @param {Analysis} refit of the same table
 * @returns {Analysis}
 */
export function carryOverEdits(previous, refit) {
  const editedTopics = getTopics(previous).filter(({ index }) => {
    const { name, isHidden, excludedWords, wrongSentences } = previous.topicEdits[index];
    return name || isHidden || excludedWords?.length || wrongSentences?.length;
  });
  if (editedTopics.length === 0) return refit;
  const matches = matchTopics(previous, refit);
  const { categories } = refit.predictor.settings;
  const topicEdits = [...refit.topicEdits];
  const unmatchedTopicNames = [];
  for (const { index, name } of editedTopics) {
    const category = previous.predictor.settings.categories[index];
    const sameCategory = categories.findIndex((each) => each.name === category?.name);
    const match = sameCategory >= 0 ? sameCategory : matches[index];
    if (match === undefined) unmatchedTopicNames.push(name);
    else topicEdits[match] = previous.topicEdits[index];
  }
  return applyCorrections({ ...refit, topicEdits, unmatchedTopicNames });
}

/**
 * For each topic of `previous`, its match in `refit` or undefined. Other text or rating columns can
 * make other rows into reviews, so the fits are compared on the rows that both fits have.
 * @param {Analysis} previous
 * @param {Analysis} refit
 */
function matchTopics(previous, refit) {
  const [previousRows, refitRows] = [previous, refit].map(({ dataset }) => dataset.reviews.rows);
  const commonRows = new Set(previousRows).intersection(new Set(refitRows));
  if (commonRows.size === 0) return [];
  // By sentence, a topic is the reviews that mention it. Its θ also has the noise of their classes.
  const isBySentence = [previous, refit].every(({ predictor }) =>
    hasSentenceUnit(predictor.settings),
  );
  const [first, second] = [previous, refit].map((analysis) => {
    const { rows } = analysis.dataset.reviews;
    return selectRows(
      isBySentence ? buildMentionIndicators(analysis) : analysis.reviewTopics,
      [...rows.keys()].filter((review) => commonRows.has(rows[review])),
    );
  });
  const { topics, correlations } = core.matchTopics(first, second);
  return Array.from(topics, (match, topic) =>
    correlations[topic] >= MIN_MATCH_CORRELATION ? match : undefined,
  );
}

/**
 * Reviews × topics: 1 where the review mentions the topic.
 * @param {Analysis} analysis
 */
function buildMentionIndicators(analysis) {
  const { rowCount, columnCount } = analysis.reviewTopics;
  const { reviews, topics } = getMentions(analysis);
  const values = new Float32Array(rowCount * columnCount);
  reviews.forEach((review, mention) => (values[review * columnCount + topics[mention]] = 1));
  return { rowCount, columnCount, values };
}
