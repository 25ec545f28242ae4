// Splits tokens into passages: sentences, cut again where the opinion is likely to turn.
import { splitWordList } from './grammar.js';
import { NO_BREAK, SENTENCE_START } from './scan.js';
import { getTextLanguage } from './terms.js';

/** @import {Passages} from '#core' */
/** @import {Tokens} from './types.js' */

/** A cut inside a sentence leaves at least this many tokens on each side. */
const MIN_CLAUSE_LENGTH = 3;
/** A passage of this many tokens ends at its next clause break: some writers use no full stops. */
const RUN_ON_LENGTH = 24;

/** @type {Record<string, string>} contrastive conjunctions that begin a clause */
const CONTRAST_WORDS = {
  ar: 'لكن ولكن',
  cs: 'ale avšak',
  da: 'men',
  de: 'aber obwohl',
  en: 'but although however whereas',
  es: 'pero aunque',
  fi: 'mutta vaikka',
  fr: 'mais cependant',
  hi: 'लेकिन मगर',
  id: 'tapi tetapi namun',
  it: 'ma però tuttavia',
  ko: '하지만 그러나 그런데 근데',
  nl: 'maar hoewel',
  no: 'men',
  pl: 'ale lecz chociaż',
  pt: 'mas porém embora',
  ro: 'dar însă deși',
  ru: 'но однако хотя',
  sv: 'men',
  th: 'แต่',
  tr: 'ama fakat ancak',
  vi: 'nhưng',
  zh: '但 但是 可是 不过 不過 然而 可惜',
};

/** @type {Record<string, string>} those that end a clause, and are followed by a comma */
const CLAUSE_FINAL_CONTRAST_WORDS = { ja: 'が けど けれど けれども のに ものの' };

/** @param {string} languageCode */
export const getContrastWords = (languageCode) => CONTRAST_WORDS[languageCode];

/**
 * @param {Tokens} tokens
 * @param {string} majorityCode the language of most reviews
 * @returns {Passages}
 */
export function splitPassages(tokens, majorityCode) {
  const { offsets, surfaceTokens, tokenStrings, breaks } = tokens;
  /** @type {Map<string, Uint8Array[]>} */
  const markersByLanguage = new Map();
  /** @param {string} code */
  const markContrastWords = (code) =>
    [CONTRAST_WORDS, CLAUSE_FINAL_CONTRAST_WORDS].map((lists) => {
      const words = new Set(splitWordList(lists[code]));
      return Uint8Array.from(tokenStrings, (token) => +words.has(token));
    });

  /** @type {(token: number, start: number, markers: Uint8Array[]) => boolean} */
  function isClauseStart(token, start, markers) {
    const isInitial = markers[0][surfaceTokens[token]];
    const followsFinal = markers[1][surfaceTokens[token - 1]];
    const isCandidate =
      isInitial || (breaks[token] !== NO_BREAK && (followsFinal || token - start >= RUN_ON_LENGTH));
    if (!isCandidate || token - start < MIN_CLAUSE_LENGTH) return false;
    const following = breaks.subarray(token + 1, token + MIN_CLAUSE_LENGTH);
    return following.length === MIN_CLAUSE_LENGTH - 1 && !following.includes(SENTENCE_START);
  }

  const passageOffsets = new Uint32Array(offsets.length);
  const starts = [];
  for (let review = 1; review < offsets.length; review++) {
    const code = getTextLanguage(tokens, review - 1, majorityCode);
    const markers = markersByLanguage.get(code) ?? markContrastWords(code);
    markersByLanguage.set(code, markers);
    for (let token = offsets[review - 1], start = token; token < offsets[review]; token++) {
      if (
        token === start ||
        breaks[token] === SENTENCE_START ||
        isClauseStart(token, start, markers)
      ) {
        starts.push((start = token));
      }
    }
    passageOffsets[review] = starts.length;
  }
  starts.push(surfaceTokens.length);
  return { offsets: passageOffsets, tokenOffsets: Uint32Array.from(starts) };
}

/** Punctuation that belongs to the text before it. */
const CLOSING_PUNCTUATION = /[\p{Sentence_Terminal}\p{Pe}\p{Pf}…"%]{0,8}/uy;

/**
 * The range of a passage in its review's text, with its closing punctuation.
 * @param {string} text
 * @param {Pick<Tokens, 'starts' | 'lengths'>} tokens
 * @param {Passages} passages
 * @param {number} passage
 */
export function getPassageRange(text, { starts, lengths }, { tokenOffsets }, passage) {
  const [first, last] = [tokenOffsets[passage], tokenOffsets[passage + 1] - 1];
  if (last < first) return { start: 0, end: 0 };
  CLOSING_PUNCTUATION.lastIndex = starts[last] + lengths[last];
  CLOSING_PUNCTUATION.test(text);
  return { start: starts[first], end: CLOSING_PUNCTUATION.lastIndex };
}
