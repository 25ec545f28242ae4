/**
 * @typedef {object} CleaningOptions
 * @property {boolean} dropStopWords pronouns and other function words; in Japanese, everything
 *   except nouns, verbs and adjectives
 * @property {boolean} dropNumbers
 * @property {'letters' | 'characters' | 'none'} dropSingles which single-character words to drop:
 *   `letters` keeps those that are whole words in Chinese, Japanese and Korean
 * @property {boolean} mergeInflections
 * @property {boolean} attachNegation
 */

/** @type {Readonly<CleaningOptions>} */
export const DEFAULT_CLEANING_OPTIONS = Object.freeze({
  dropStopWords: true,
  dropNumbers: true,
  dropSingles: 'letters',
  mergeInflections: true,
  attachNegation: true,
});
