// Derives the terms that TSAM reads. Each distinct word is classified once, not once per token.
import { DEFAULT_CLEANING_OPTIONS } from '../shared/cleaning.js';
import { findNegations, ROLE_CODES } from './negation.js';
import { Interner } from './interner.js';
import {
  DROPPED_TERM,
  getWordColumn,
  NEGATED_KEY_PREFIX,
  NEGATION_FLAGS,
  parseWordName,
} from './terms.js';

/** @import {CleaningOptions} from '../shared/cleaning.js' */
/** @import {NegationDirection} from './types.js' */

const NEGATION_JOINER = '·';
const NUMBER =
  /^[\p{N}\p{P}⁄〇一二三四五六七八九十百千万]*[\p{N}〇一二三四五六七八九十](?:st|nd|rd|th|[百千万])?$/u;
const SINGLE_LETTER = /^\p{L}$/u;
const SINGLE_CHARACTER_WORDS = { codes: ['zh', 'ja', 'ko'], script: /[\p{sc=Han}\p{sc=Hangul}]/u };

/**
 * One spelling of a term.
 * @typedef {{ key: string, label: string }} Variant
 */

/**
 * @param {import('./types.js').Tokens} tokens
 * @param {import('./types.js').Language} language
 * @param {Partial<CleaningOptions>} [cleaningOptions]
 * @returns {import('./types.js').Terms}
 */
export function cleanTokens(tokens, language, cleaningOptions = DEFAULT_CLEANING_OPTIONS) {
  const options = { ...DEFAULT_CLEANING_OPTIONS, ...cleaningOptions };
  const { ids: wordIds, names } = getWordColumn(tokens);
  const classifiedWords = names.map((name) => {
    const { code, word } = parseWordName(name, language.code);
    const minority = language.minorities?.find((each) => each.code === code);
    return classifyWord(word, minority ?? language, options);
  });
  const directions = classifiedWords.map(({ direction }) => direction ?? 'ahead');
  const counts = new Uint32Array(names.length);
  for (let i = 0; i < wordIds.length; i++) counts[wordIds[i]]++;

  const negationFlags = new Uint8Array(wordIds.length);
  /** @type {Map<number, {negator: number, word: number, count: number}>} */
  const pairs = new Map();
  if (options.attachNegation) {
    const roles = Uint8Array.from(classifiedWords, ({ role }) => ROLE_CODES[role]);
    findNegations(wordIds, roles, tokens.breaks, directions, (negatorIndex, targetIndex) => {
      const [negator, word] = [wordIds[negatorIndex], wordIds[targetIndex]];
      const key = negator * names.length + word;
      const pair = pairs.get(key) ?? { negator, word, count: 0 };
      pairs.set(key, pair);
      pair.count++;
      counts[negator]--;
      counts[word]--;
      negationFlags[negatorIndex] = NEGATION_FLAGS.negator;
      negationFlags[targetIndex] = NEGATION_FLAGS.negated;
    });
  }

  const { keys, labels, addVariant } = createVariantMerger();
  const plainTermIds = Int32Array.from(classifiedWords, ({ variant }, word) =>
    addVariant(variant, counts[word]),
  );
  const negatedTermIds = new Int32Array(names.length).fill(DROPPED_TERM);
  for (const { negator, word, count } of pairs.values()) {
    negatedTermIds[word] = addVariant(
      joinNegation(
        classifiedWords[negator].variant,
        classifiedWords[word].variant,
        directions[negator],
      ),
      count,
    );
  }
  return { wordIds, negationFlags, plainTermIds, negatedTermIds, keys, labels };
}

/**
 * @param {string} word
 * @param {import('./types.js').Language} language
 * @param {CleaningOptions} options
 * @returns {{ role: import('./types.js').WordRole, variant?: Variant, direction?: NegationDirection }}
 *   no variant if it is dropped, and a direction if it is a negator
 */
function classifyWord(word, language, options) {
  if (word === '!' || word === '?') return { role: 'barrier' };
  const { role, label, stem, negationDirection } = language.analyzeWord(word);
  const variant = { key: options.mergeInflections ? stem : label, label };
  if (role === 'negator')
    return { role, variant, direction: negationDirection ?? language.negationDirection };
  const isNumber = NUMBER.test(label);
  const isDropped =
    (options.dropStopWords && role !== 'content' && role !== 'sentenceAdverb') ||
    (isNumber ? options.dropNumbers : isDroppedSingle(label, language, options));
  if (isDropped) return { role: role === 'content' ? 'stop' : role };
  // "Not bad 😀" does not negate the emoji.
  return { role: /^[\p{L}\p{N}]/u.test(label) ? role : 'barrier', variant };
}

/**
 * @param {string} word
 * @param {import('./types.js').Language} language
 * @param {CleaningOptions} options
 */
function isDroppedSingle(word, { code }, { dropSingles }) {
  if (dropSingles === 'none' || !SINGLE_LETTER.test(word)) return false;
  const isWholeWord =
    SINGLE_CHARACTER_WORDS.codes.includes(code) && SINGLE_CHARACTER_WORDS.script.test(word);
  return dropSingles === 'characters' || !isWholeWord;
}

/**
 * All negators yield the same key: "never clean" and "wasn't clean" count together.
 * @param {Variant | undefined} negator
 * @param {Variant | undefined} word
 * @param {NegationDirection} direction
 */
function joinNegation(negator, word, direction) {
  if (!negator || !word) return undefined;
  const labels = [negator.label, word.label];
  if (direction === 'behind') labels.reverse();
  return { key: NEGATED_KEY_PREFIX + word.key, label: labels.join(NEGATION_JOINER) };
}

/** Merges the variants that share a key into one term, labeled with the most frequent. */
function createVariantMerger() {
  /** @type {Map<string, number>} "wasn't clean" and "not clean" are both written "not·clean" */
  const labelCounts = new Map();
  /** @type {Interner<string>} */
  const keys = new Interner();
  /** @type {string[]} */
  const labels = [];

  /** @type {(variant: Variant | undefined, tokenCount: number) => number} */
  const addVariant = (variant, tokenCount) => {
    if (!variant || tokenCount === 0) return DROPPED_TERM;
    const term = keys.intern(variant.key);
    const count = (labelCounts.get(variant.label) ?? 0) + tokenCount;
    if (count > (labelCounts.get(labels[term]) ?? 0)) labels[term] = variant.label;
    labelCounts.set(variant.label, count);
    return term;
  };
  return { keys: keys.values, labels, addVariant };
}
