// Lists the terms of each passage, each with flags for what surrounds it.
import { splitWordList } from './grammar.js';
import { getContrastWords } from './passages.js';
import { NO_BREAK } from './scan.js';
import { getTermId, getTextLanguage, NEGATION_FLAGS } from './terms.js';
import { WORD_CLASSES } from './word-classes.js';

/** @import {Passages, PassageTerms} from '#core' */
/** @import {Terms, Tokens} from './types.js' */

/** The bits of `ContextFlag` in core/models/aspects/passage_terms.hpp. */
export const CONTEXT_FLAGS = {
  noun: 1 << 0,
  afterDemonstrative: 1 << 1,
  afterIntensifier: 1 << 2,
  capitalized: 1 << 3,
  lowercase: 1 << 4,
  opinion: 1 << 5,
  general: 1 << 6,
  adjacent: 1 << 7,
  near: 1 << 8,
  critical: 1 << 9,
};
const BEFORE_NOUN = 1 << 10;
const AFTER_NOUN = 1 << 11;

/** The flags that a word gives to its own token, and to the next one. */
const OWN_FLAGS = CONTEXT_FLAGS.opinion | CONTEXT_FLAGS.general;
const NEXT_FLAGS = CONTEXT_FLAGS.afterDemonstrative | CONTEXT_FLAGS.afterIntensifier;

const CAPITAL = /\p{Lu}/u;

/** The greatest distance from a noun to its predicate: "bed was not very comfortable". */
const MAX_NEAR_DISTANCE = 4;

/**
 * @typedef {object} TokenizedFile
 * @property {readonly string[]} texts
 * @property {Tokens} tokens
 * @property {Terms} terms
 * @property {string} language
 * @property {Passages} passages
 */

/**
 * @param {TokenizedFile} file
 * @param {Iterable<number>} reviews
 * @param {string[]} termKeys the vocabulary; other terms are left out
 * @returns {PassageTerms & {surfaceTokens: Uint32Array}} `surfaceTokens` has each word's spelling
 */
export function listPassageTerms(file, reviews, termKeys) {
  const { texts, tokens, terms, passages } = file;
  const idByKey = new Map(termKeys.map((key, id) => [key, id]));
  const newIds = Int32Array.from(terms.keys, (key) => idByKey.get(key) ?? -1);
  /** @type {Map<string, ReturnType<typeof createContextReader>>} */
  const readers = new Map();
  const [wordIds, contextFlags, surfaceTokens] = /** @type {number[][]} */ ([[], [], []]);
  const [offsets, reviewOffsets] = [[0], [0]];

  for (const review of reviews) {
    const code = getTextLanguage(tokens, review, file.language);
    const reader = readers.get(code) ?? createContextReader(file, code);
    readers.set(code, reader);
    for (
      let passage = passages.offsets[review];
      passage < passages.offsets[review + 1];
      passage++
    ) {
      const [start, end] = [passages.tokenOffsets[passage], passages.tokenOffsets[passage + 1]];
      const passageFlags = reader.getPassageFlags(start, end);
      let distance = Infinity;
      for (let token = start; token < end; token++) {
        distance = tokens.breaks[token] === NO_BREAK ? distance + 1 : Infinity;
        const term = getTermId(terms, token);
        if (term < 0 || newIds[term] < 0) continue;
        wordIds.push(newIds[term]);
        surfaceTokens.push(tokens.surfaceTokens[token]);
        contextFlags.push(
          passageFlags |
            reader.getTokenFlags(texts[review], token, term) |
            (distance === 1 ? CONTEXT_FLAGS.adjacent : 0) |
            (distance <= MAX_NEAR_DISTANCE ? CONTEXT_FLAGS.near : 0),
        );
        distance = 0;
      }
      offsets.push(wordIds.length);
    }
    reviewOffsets.push(offsets.length - 1);
  }
  return {
    texts: {
      offsets: Uint32Array.from(offsets),
      wordIds: Uint32Array.from(wordIds),
      vocabularySize: termKeys.length,
    },
    contextFlags: Uint16Array.from(contextFlags),
    reviewOffsets: Uint32Array.from(reviewOffsets),
    termKeys,
    surfaceTokens: Uint32Array.from(surfaceTokens),
  };
}

/**
 * The flags of each word that a language lists.
 * @param {string} code
 */
function indexWordFlags(code) {
  const classes = WORD_CLASSES[code] ?? {};
  /** @type {[string | undefined, number][]} */
  const lists = [
    [classes.beforeNoun, BEFORE_NOUN],
    [classes.afterNoun, AFTER_NOUN],
    [classes.demonstratives, CONTEXT_FLAGS.afterDemonstrative],
    [classes.intensifiers, CONTEXT_FLAGS.afterIntensifier],
    [classes.praise, CONTEXT_FLAGS.opinion],
    [classes.criticism, CONTEXT_FLAGS.opinion | CONTEXT_FLAGS.critical],
    [classes.general, CONTEXT_FLAGS.general],
    [getContrastWords(code), CONTEXT_FLAGS.critical],
  ];
  /** @type {Map<string, number>} */
  const flagsByWord = new Map();
  for (const [list, flags] of lists) {
    for (const word of splitWordList(list))
      flagsByWord.set(word, flags | (flagsByWord.get(word) ?? 0));
  }
  return flagsByWord;
}

/**
 * @param {TokenizedFile} file
 * @param {string} code
 */
function createContextReader({ tokens, terms }, code) {
  const { surfaceTokens, tokenStrings, breaks, starts, lengths } = tokens;
  const { isHeadFinal, capitalizesNouns } = WORD_CLASSES[code] ?? {};
  const flagsByWord = indexWordFlags(code);
  const wordFlags = Uint16Array.from(tokenStrings, (word) => flagsByWord.get(word) ?? 0);
  // One listed inflection stands for all of them.
  const termFlags = Uint16Array.from(terms.labels, (label) => flagsByWord.get(label) ?? 0);
  if (!tokens.lemmas) {
    terms.plainTermIds.forEach((term, word) => term >= 0 && (termFlags[term] |= wordFlags[word]));
  }

  /** @param {number} token */
  const continuesClause = (token) => breaks[token] === NO_BREAK;
  /** @param {number} token */
  const getPreviousFlags = (token) =>
    continuesClause(token) ? wordFlags[surfaceTokens[token - 1]] : 0;

  /** @param {number} token */
  function isInNounContext(token) {
    const hasNext = continuesClause(token + 1);
    if (hasNext && wordFlags[surfaceTokens[token + 1]] & AFTER_NOUN) return true;
    if (!isHeadFinal) return (getPreviousFlags(token) & BEFORE_NOUN) !== 0;
    if (hasNext && getTermId(terms, token + 1) >= 0) return false;
    const hasModifier = continuesClause(token) && getTermId(terms, token - 1) >= 0;
    return (getPreviousFlags(hasModifier ? token - 1 : token) & BEFORE_NOUN) !== 0;
  }

  /**
   * Case says nothing at the start of a clause, or in a word with further capitals, like "Wi-Fi".
   * @type {(text: string, token: number) => number}
   */
  function getCaseFlags(text, token) {
    if (!continuesClause(token)) return 0;
    const start = starts[token];
    if (!startsWithCapital(text, start)) return CONTEXT_FLAGS.lowercase;
    if (capitalizesNouns) return CONTEXT_FLAGS.noun;
    return CAPITAL.test(text.slice(start + 1, start + lengths[token]))
      ? 0
      : CONTEXT_FLAGS.capitalized;
  }

  return {
    /** @type {(start: number, end: number) => number} */
    getPassageFlags(start, end) {
      for (let token = start; token < end; token++) {
        const isNegated = terms.negationFlags[token] === NEGATION_FLAGS.negated;
        if (isNegated || wordFlags[surfaceTokens[token]] & CONTEXT_FLAGS.critical) {
          return CONTEXT_FLAGS.critical;
        }
      }
      return 0;
    },
    /** @type {(text: string, token: number, term: number) => number} */
    getTokenFlags: (text, token, term) =>
      ((wordFlags[surfaceTokens[token]] | termFlags[term]) & OWN_FLAGS) |
      (getPreviousFlags(token) & NEXT_FLAGS) |
      (!capitalizesNouns && isInNounContext(token) ? CONTEXT_FLAGS.noun : 0) |
      getCaseFlags(text, token),
  };
}

/** @type {(text: string, index: number) => boolean} */
function startsWithCapital(text, index) {
  const code = text.charCodeAt(index);
  return code < 128 ? code >= 65 && code <= 90 : CAPITAL.test(text.charAt(index));
}
