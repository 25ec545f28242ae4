// The sentences about added reviews, for the page and the command line.
import {
  formatCount,
  formatCountWithNoun,
  formatHeading,
  formatPercent,
  formatRating,
} from '../format.js';
import { formatList, quoteText } from './input.js';

/** @typedef {{newCount: number, newTotal: number, earlierCount: number, earlierTotal: number}} Counts */

const POLARITY_SUBJECTS = ['Complaints about', 'Mentions of', 'Praise for'];

/** @param {{name: string, addedCount: number, skippedRowCount: number}} result */
export function describeAddedRows({ name, addedCount, skippedRowCount }) {
  const added = addedCount
    ? `Added ${formatCountWithNoun(addedCount, 'review')} from ${name}.`
    : `${name} has no new review.`;
  if (skippedRowCount === 0) return added;
  return `${added} Skipped ${formatCountWithNoun(skippedRowCount, 'row')} that the project already has.`;
}

/**
 * @param {import('#core').Comparison} comparison the new reviews, then the earlier ones
 * @param {import('../../input/types.js').Scale} scale
 * @param {boolean} isSignificant
 */
export function describeRatingChange({ first, second }, scale, isSignificant) {
  const [now, before] = [first, second].map(({ mean }) => formatRating(mean, scale));
  const rating = formatHeading(scale.column);
  return isSignificant
    ? `${rating} ${first.mean > second.mean ? 'rose' : 'fell'} from ${before} to ${now}.`
    : `${rating} is ${now}, against ${before} before: no clear change.`;
}

/** @type {(change: Counts & {polarity: number}, topicName: string) => string} */
export function describeShareChange(change, topicName) {
  const now = change.newCount / change.newTotal;
  const before = change.earlierCount / change.earlierTotal;
  return (
    `${POLARITY_SUBJECTS[change.polarity + 1]} ${topicName} ${now > before ? 'rose' : 'fell'} ` +
    `from ${formatPercent(before)} to ${formatPercent(now)} of reviews.`
  );
}

/** @param {Counts & {words: string[]}} theme */
export const describeTheme = ({ words, newCount, newTotal, earlierCount, earlierTotal }) =>
  `New, and in no topic: ${formatList(words.map(quoteText))}, in ${formatCount(newCount)} of the ` +
  `${formatCount(newTotal)} new reviews and ${formatCount(earlierCount)} of the ${formatCount(earlierTotal)} earlier.`;

/** @param {string[]} names */
export const describeUnmatchedTopics = (names) =>
  `The new fit has no match for ${formatList(names.map(quoteText), names.length)}, so your changes to ` +
  `${names.length > 1 ? 'these topics' : 'this topic'} were not carried over.`;
