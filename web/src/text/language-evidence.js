// The evidence that one text is in a language: its script and its function words. Unlike a
// statistical detector, it is cheap enough for every review, and a short text gives no false signal.
import { greatest } from 'd3-array';
import { OTHER_LANGUAGE } from '../shared/languages.js';
import { loadFunctionWords } from './grammar.js';
import { GRAMMARS } from './languages/grammars.js';

const CHARACTERS_PER_TEXT = 300;
/** A lower share is coincidence: "die" and "war" are English words too. */
const MIN_FUNCTION_WORD_SHARE = 0.12;

const LATIN = { codes: [OTHER_LANGUAGE], pattern: /\p{sc=Latin}/gu, weight: 1 };
/**
 * `weight` is that of one character. Other scripts outweigh Latin, since their reviews quote brands
 * in it, and syllabic scripts outweigh alphabets.
 */
const SCRIPTS = [
  LATIN,
  { codes: ['ja', 'zh'], pattern: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, weight: 5 },
  { codes: ['ko'], pattern: /\p{sc=Hangul}/gu, weight: 5 },
  { codes: ['ar'], pattern: /\p{sc=Arabic}/gu, weight: 2 },
  { codes: ['hi'], pattern: /\p{sc=Devanagari}/gu, weight: 2 },
  { codes: ['ru'], pattern: /\p{sc=Cyrillic}/gu, weight: 2 },
  { codes: ['th'], pattern: /\p{sc=Thai}/gu, weight: 2 },
];
const NON_LATIN = /[^\0-\u036F\u1E00-\u2BFF]/;

/** @type {Record<string, RegExp>} for the two languages that share a script without spaces */
const FUNCTION_CHARACTERS = {
  ja: /\p{sc=Hiragana}/u,
  zh: /[的了很是也这這都还還没沒们們吗嗎就挺啊吧呢]/,
};
const WORD = /[\p{sc=Han}\p{sc=Hiragana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}])[\p{L}\p{M}])+/gu;
const LATIN_WORD = /[\u0300-\u036Fa-zß-ɏ\u1E00-\u1EFF]+/g;
const MARKUP = /<[^<>]*>|&#?\w+;|https?:\S+/g;

/** @typedef {{script: (typeof SCRIPTS)[number], words: string[]}} TextProfile `words` are distinct */

/**
 * @typedef {object} LanguageProfile
 * @property {string} code
 * @property {TextProfile['script']} script
 * @property {(word: string) => boolean} isFunctionWord
 */

/** @param {string} text */
export const stripMarkup = (text) => text.replace(MARKUP, ' ');

/**
 * @param {string} text
 * @returns {TextProfile}
 */
export function profileText(text) {
  const head = stripMarkup(text.slice(0, CHARACTERS_PER_TEXT)).toLowerCase();
  if (!NON_LATIN.test(head)) return { script: LATIN, words: [...new Set(head.match(LATIN_WORD))] };
  const script = greatest(
    SCRIPTS,
    ({ pattern, weight }) => weight * (head.match(pattern)?.length ?? 0),
  );
  return { script: script ?? LATIN, words: [...new Set(head.match(WORD))] };
}

/**
 * @param {string} code
 * @returns {Promise<LanguageProfile>}
 */
export async function loadLanguageProfile(code) {
  const script = SCRIPTS.find(({ codes }) => codes.includes(code)) ?? LATIN;
  const characters = FUNCTION_CHARACTERS[code];
  if (characters) return { code, script, isFunctionWord: (word) => characters.test(word) };
  const words = await loadFunctionWords(code, GRAMMARS[code] ?? {});
  return { code, script, isFunctionWord: (word) => words.has(word) };
}

/**
 * @param {TextProfile} text
 * @param {LanguageProfile} language
 * @returns {number} the number of function words, or -1 if the script is not the language's
 */
export function countFunctionWords({ script, words }, language) {
  if (script !== language.script) return -1;
  let count = 0;
  for (const word of words) if (language.isFunctionWord(word)) count++;
  return count;
}

/**
 * @param {TextProfile} text
 * @param {LanguageProfile[]} languages the majority's first
 * @returns {number} the index of the language with the most evidence; the lowest one in a tie
 */
export function selectLanguage(text, languages) {
  if (text.words.length === 0) return 0;
  const counts = languages.map((language) => countFunctionWords(text, language));
  const maxCount = Math.max(...counts);
  const isCoincidence =
    text.script === LATIN &&
    counts[0] >= 0 &&
    maxCount < MIN_FUNCTION_WORD_SHARE * text.words.length;
  return isCoincidence ? 0 : counts.indexOf(maxCount);
}
