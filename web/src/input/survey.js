import { isUnrated } from './cells.js';
import { isRatingWord } from './rating-words.js';

const MIN_CHOICE_COUNT = 3;

/**
 * SurveyMonkey's "expanded" export gives each answer to a rating question a column of its own. This
 * merges them into one column, in place.
 * @param {string[]} headerCells a question, above the first of its answers
 * @param {string[]} subheaderCells the answers
 * @param {string[][]} rows
 * @returns {string[]} the questions whose columns were merged
 */
export function mergeChoiceColumns(headerCells, subheaderCells, rows) {
  const mergedQuestions = [];
  for (let start = 0; start < subheaderCells.length; start++) {
    let end = start + 1;
    while (subheaderCells[end] && !headerCells[end]) end++;
    const choices = subheaderCells.slice(start, end);
    const isScale =
      choices.length >= MIN_CHOICE_COUNT &&
      choices.every((choice) => isRatingWord(choice) || isUnrated(choice));
    if (!headerCells[start] || !isScale) continue;
    if (rows.some((row) => row.slice(start, end).filter(Boolean).length > 1)) continue;

    for (const row of rows) {
      const selectedIndex = row.slice(start, end).findIndex(Boolean);
      row.splice(start, choices.length, choices[selectedIndex] ?? '');
    }
    headerCells.splice(start + 1, choices.length - 1);
    subheaderCells.splice(start, choices.length, '');
    mergedQuestions.push(headerCells[start]);
  }
  return mergedQuestions;
}
