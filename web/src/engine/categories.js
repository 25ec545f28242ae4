// Turns the user's categories into terms, and reads the table that holds them.
import { UserError } from '../shared/errors.js';
import { describeColumns } from '../shared/wording/input.js';
import { cleanTokens, getTermId, loadFileLanguage, tokenizeTexts } from '../text/index.js';
import { getCleaningOptions } from './dataset.js';
import { readSourceTable } from './source.js';
import { getKeyIndex } from './vocabulary.js';

/** @import {Category, Keyword} from '../shared/categories.js' */
/** @import {Dataset} from './types.js' */

const KEYWORD_SEPARATOR = /[,;\n、，；،]/;

/** The list that `resolveCategory` parses. @param {Keyword[]} keywords */
export const formatKeywords = (keywords) => keywords.map(({ text }) => text).join(', ');

/**
 * Cleans each keyword as the reviews were cleaned.
 * @param {string} name
 * @param {string} keywordList separated by commas
 * @param {Dataset} dataset
 * @returns {Promise<Category>}
 */
export async function resolveCategory(name, keywordList, dataset) {
  const language = await loadFileLanguage(dataset);
  const texts = keywordList.split(KEYWORD_SEPARATOR).map((text) => text.trim());
  const vocabulary = dataset.vocabularies.terms;
  const keywords = [...new Set(texts.filter(Boolean))].map((text) => {
    // A suggested word may be in a minority language, which one word is too short to reveal.
    const labelIndex = vocabulary.labels.indexOf(text);
    if (labelIndex >= 0) return { text, keys: [vocabulary.keys[labelIndex]] };
    const tokens = tokenizeTexts([text], language);
    const terms = cleanTokens(tokens, language, getCleaningOptions(dataset.settings));
    const termIds = Array.from(tokens.surfaceTokens, (_, token) => getTermId(terms, token));
    return { text, keys: termIds.filter((term) => term >= 0).map((term) => terms.keys[term]) };
  });
  return { name: name.trim(), keywords };
}

/**
 * Whether the keyword's terms occur in a row in any review.
 * @param {Keyword} keyword
 * @param {Dataset} dataset
 */
export function isKeywordUsed({ keys }, { vocabularies, corpus }) {
  const idByKey = getKeyIndex(vocabularies.terms.keys);
  const ids = keys.map((key) => idByKey.get(key));
  const { wordIds } = corpus.terms;
  return wordIds.some(
    (id, start) => id === ids[0] && ids.every((each, offset) => each === wordIds[start + offset]),
  );
}

/**
 * Reads a table with the columns `name` and `keywords`. Rows with the same name are one category.
 * @param {import('./source.js').Source} source
 * @param {Dataset} dataset
 */
export async function readCategories(source, dataset) {
  const { columns, rows } = await readSourceTable(source, { headerRow: 1 });
  const [nameColumn, keywordColumn] = ['name', 'keywords'].map((name) =>
    columns.findIndex((column) => column.trim().toLowerCase() === name),
  );
  if (nameColumn < 0 || keywordColumn < 0) {
    throw new UserError(
      `${source.name} needs the columns "name" and "keywords". ${describeColumns(columns)}`,
    );
  }
  /** Keywords typed without quotes spill into further cells. @param {string[]} cells */
  const getKeywords = (cells) =>
    keywordColumn === columns.length - 1 ? cells.slice(keywordColumn) : cells[keywordColumn];
  const rowsByName = Map.groupBy(rows, (cells) => cells[nameColumn].trim());
  return Promise.all(
    Array.from(rowsByName, ([name, group]) =>
      resolveCategory(name, group.flatMap(getKeywords).join(), dataset),
    ),
  );
}
