import { UserError } from './errors.js';
import { SETTINGS } from './settings.js';

const CANDIDATE_TOPIC_COUNTS = [1, 2, 3, 5, 8, 10, 15, 20, 30, 50];
const MIN_REVIEWS_PER_TOPIC = 10;
const MAX_TRIAL_COUNT = 30;

/**
 * The candidate topic counts that `reviewCount` reviews can support.
 * @param {number} reviewCount
 */
export const getDefaultTopicCounts = (reviewCount) =>
  CANDIDATE_TOPIC_COUNTS.filter(
    (topicCount) => topicCount <= Math.max(3, reviewCount / MIN_REVIEWS_PER_TOPIC),
  );

/**
 * Parses a list such as "5, 10, 20" or "4-12". The result always includes 1, as the baseline.
 * @param {string} text
 * @param {number} reviewCount
 */
export function parseTopicCounts(text, reviewCount) {
  const items = text
    .normalize('NFKC')
    .replace(/\s*(?:[-–~〜]|\.\.|\bto\b)\s*/g, '-')
    .split(/[\s,;、]+/)
    .filter(Boolean);
  if (items.length === 0) return getDefaultTopicCounts(reviewCount);

  const requestedCounts = items.flatMap((item) => {
    const [, from, to = from] = item.match(/^(\d+)(?:-(\d+))?$/) ?? [];
    const [first, last] = [from ?? NaN, to ?? NaN].map(SETTINGS.topics.parse);
    if (!first || !last || last < first) {
      throw new UserError(
        `Each number of topics must be ${SETTINGS.topics.expected}, not "${item}". Write, say, 5, 10, 20 or 4-12.`,
      );
    }
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
  const topicCounts = [...new Set([1, ...requestedCounts])].sort((a, b) => a - b);
  if (topicCounts.length === 1) throw new UserError('Name at least one number of topics above 1.');
  if (topicCounts.length > MAX_TRIAL_COUNT) {
    throw new UserError(
      `That is ${topicCounts.length} numbers of topics. Try ${MAX_TRIAL_COUNT} at most.`,
    );
  }
  return topicCounts;
}
