const MAX_QUOTE_LENGTH = 60;
const MAX_LIST_LENGTH = 5;

/** @param {string} text */
export const quoteText = (text) =>
  `"${text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text}"`;

/** Joins at most `maxLength` items: "3, 8, 9, 12, 40 and 7 more".
 * @param {(string | number)[]} items
 * @param {number} [maxLength]
 */
export function formatList(items, maxLength = MAX_LIST_LENGTH) {
  const omittedCount = items.length - maxLength;
  return (
    items.slice(0, maxLength).join(', ') + (omittedCount > 0 ? ` and ${omittedCount} more` : '')
  );
}

/** @param {number[]} rowNumbers */
export const formatRowNumbers = (rowNumbers) =>
  `${rowNumbers.length === 1 ? 'row' : 'rows'} ${formatList(rowNumbers)}`;

/** @param {string[]} columns */
export const describeColumns = (columns) =>
  `The columns are ${formatList(columns.map(quoteText), 40)}.`;
