import { formatCountWithNoun } from '../format.js';

/**
 * Says which of the selected reviews a time chart leaves out; empty if none.
 * @param {{undatedCount: number, outlierCount: number}} trends
 */
export function describeOmittedDates({ undatedCount, outlierCount }) {
  const parts = [
    undatedCount > 0 && `${formatCountWithNoun(undatedCount, 'review')} with no date`,
    outlierCount > 0 &&
      `${formatCountWithNoun(outlierCount, 'review')} dated far from all the others`,
  ].filter(Boolean);
  return parts.length > 0 ? `Not drawn: ${parts.join(', and ')}.` : '';
}
