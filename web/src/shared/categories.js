import { UserError } from './errors.js';
import { hasSentenceUnit } from './models.js';
import { SETTINGS } from './settings.js';

/**
 * A topic that the user defines. Category i is topic i of a fit by sentence.
 * @typedef {object} Category
 * @property {string} name
 * @property {Keyword[]} keywords
 */

/**
 * @typedef {object} Keyword
 * @property {string} text a word or phrase, as typed
 * @property {string[]} keys the terms that it is cleaned to; see `resolveCategory`
 */

/**
 * Throws a UserError unless the categories can be fitted with the other settings.
 * @param {import('./settings.js').Settings} settings
 */
export function checkCategories(settings) {
  const { categories, topics } = settings;
  if (categories.length === 0) return;
  if (!hasSentenceUnit(settings)) {
    throw new UserError('Categories need the model TSAM or LDA, with the unit "sentence".');
  }
  if (!SETTINGS.topics.parse(categories.length) || categories.length > (topics ?? Infinity)) {
    const limit = topics
      ? `the number of topics is ${topics}`
      : `the number of topics must be ${SETTINGS.topics.expected}`;
    throw new UserError(`There are ${categories.length} categories, but ${limit}.`);
  }
  const names = categories.map(({ name }) => name.toLowerCase());
  if (names.includes('')) throw new UserError(`Category ${names.indexOf('') + 1} has no name.`);
  const repeated = categories.find((_, index) => names.indexOf(names[index]) !== index);
  if (repeated) throw new UserError(`Two categories are named "${repeated.name}".`);
}
