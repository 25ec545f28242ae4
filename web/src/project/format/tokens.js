// Dictionary encoding of the tokens. Their attributes repeat (the same word, negated or not, after
// the same gap), so each distinct tuple, a "kind", is stored once, and a token is stored as one
// index instead of six numbers.
import { SENTENCE_START } from '../../text/scan.js';
import { NEGATION_FLAGS } from '../../text/terms.js';
import { selectPositionArrayType } from '../../text/token-list.js';
import { yieldAndDetach } from '../../platform/streams.js';
import {
  checkEqual,
  checkIndices,
  checkLength,
  checkRange,
  CorruptFileError,
  rejectValue,
} from './validation.js';
import { field, nullable, record } from './codec.js';
import { I32_ARRAY, STRINGS, U32_ARRAY } from './fields.js';
import { TokenKindTable } from './token-kind-table.js';

/** @import {Terms, Tokens} from '../../text/types.js' */
/** @import {Codec} from './codec.js' */
/** @import {KindColumns} from './token-kind-table.js' */

const NO_LEMMA = -1;
const MAX_TOKEN_LENGTH = 255;
const TEXTS_PER_CHUNK = 1000;

/**
 * @typedef {object} PackedTokens
 * @property {Uint32Array} offsets
 * @property {Uint32Array | (() => Iterable<Uint32Array>)} sequence each token's kind: generated in
 *   chunks for writing, and one array after reading
 * @property {KindColumns} kinds
 * @property {string[]} tokenStrings
 * @property {string[] | null} lemmas
 */

/** @type {Codec<PackedTokens['sequence']>} */
const KIND_SEQUENCE = { schema: U32_ARRAY.schema, encode: (sequence) => sequence };

/** @type {Codec<KindColumns>} */
const KIND_COLUMNS = record({
  surfaceTokens: field('form', I32_ARRAY),
  lemmaIds: field('lemma', I32_ARRAY),
  negationFlags: field('negation', I32_ARRAY),
  gaps: field('gap', I32_ARRAY),
  lengths: field('length', I32_ARRAY),
  breaks: field('break', I32_ARRAY),
});

/** @type {Codec<PackedTokens>} */
export const PACKED_TOKENS = record({
  offsets: field('offsets', U32_ARRAY),
  sequence: field('sequence', KIND_SEQUENCE),
  kinds: field('kinds', KIND_COLUMNS),
  tokenStrings: field('spellings', STRINGS),
  lemmas: field('lemmas', nullable(STRINGS)),
});

/**
 * @param {Tokens} tokens
 * @param {Terms['negationFlags']} negationFlags
 * @returns {PackedTokens}
 */
export function packTokens(
  { offsets, surfaceTokens, tokenStrings, starts, lengths, breaks, lemmas },
  negationFlags,
) {
  const kinds = new TokenKindTable();

  /** @type {(first: number, last: number) => Uint32Array} */
  function encodeTexts(first, last) {
    const kindIndices = new Uint32Array(offsets[last] - offsets[first]);
    for (let text = first; text < last; text++) {
      let end = 0;
      for (let token = offsets[text]; token < offsets[text + 1]; token++) {
        kindIndices[token - offsets[first]] = kinds.intern(
          surfaceTokens[token],
          lemmas ? lemmas.ids[token] : NO_LEMMA,
          negationFlags[token],
          starts[token] - end,
          lengths[token],
          breaks[token],
        );
        end = starts[token] + lengths[token];
      }
    }
    return kindIndices;
  }
  function* generateSequence() {
    for (let first = 0; first < offsets.length - 1; first += TEXTS_PER_CHUNK) {
      yield* yieldAndDetach(
        encodeTexts(first, Math.min(first + TEXTS_PER_CHUNK, offsets.length - 1)),
      );
    }
  }
  // A first pass interns every kind. Encoding again while writing is cheaper than keeping the result.
  for (const chunks = generateSequence(); !chunks.next().done;);

  return {
    offsets,
    sequence: generateSequence,
    kinds: kinds.toColumns(),
    tokenStrings,
    lemmas: lemmas?.names ?? null,
  };
}

/**
 * @param {PackedTokens} packed its sequence is overwritten, to save memory
 * @param {string[]} texts
 * @returns {{tokens: Tokens, negationFlags: Terms['negationFlags']}}
 */
export function unpackTokens(packed, texts) {
  const { offsets, kinds, tokenStrings, lemmas } = packed;
  const sequence = /** @type {Uint32Array} */ (packed.sequence);
  validateTokens(packed, sequence, texts);
  const tokenCount = sequence.length;
  const starts = new (selectPositionArrayType(texts))(tokenCount);
  const lengths = new Uint8Array(tokenCount);
  const breaks = new Uint8Array(tokenCount);
  const negationFlags = new Uint8Array(tokenCount);
  const lemmaIds = new Uint32Array(lemmas ? tokenCount : 0);

  texts.forEach((text, review) => {
    let end = 0;
    for (let token = offsets[review]; token < offsets[review + 1]; token++) {
      const kind = sequence[token];
      const start = end + kinds.gaps[kind];
      starts[token] = start;
      lengths[token] = kinds.lengths[kind];
      breaks[token] = kinds.breaks[kind];
      negationFlags[token] = kinds.negationFlags[kind];
      if (lemmas) lemmaIds[token] = kinds.lemmaIds[kind];
      sequence[token] = kinds.surfaceTokens[kind];
      end = start + lengths[token];
      if (start < 0 || end > text.length)
        throw new CorruptFileError(
          `data.tokens.sequence[${token}] spans [${start}, ${end}); expected a span within [0, ${text.length})`,
        );
    }
  });
  /** @type {Tokens} */
  const tokens = { offsets, surfaceTokens: sequence, tokenStrings, starts, lengths, breaks };
  return {
    tokens: lemmas ? { ...tokens, lemmas: { ids: lemmaIds, names: lemmas } } : tokens,
    negationFlags,
  };
}

/**
 * @param {PackedTokens} packed
 * @param {Uint32Array} sequence
 * @param {string[]} texts
 */
function validateTokens({ offsets, kinds, tokenStrings, lemmas }, sequence, texts) {
  checkLength('data.tokens.offsets', offsets, texts.length + 1);
  checkEqual('data.tokens.offsets[0]', offsets[0], 0);
  for (let i = 1; i < offsets.length; i++) {
    if (offsets[i] < offsets[i - 1])
      rejectValue(`data.tokens.offsets[${i}]`, offsets[i], `at least ${offsets[i - 1]}`);
  }
  const kindCount = kinds.surfaceTokens.length;
  checkLength('data.tokens.sequence', sequence, offsets[texts.length]);
  checkIndices('data.tokens.sequence', sequence, kindCount);

  const key = 'data.tokens.kinds';
  for (const column of Object.values(kinds)) checkLength(`a column of ${key}`, column, kindCount);
  checkIndices(`${key}.form`, kinds.surfaceTokens, tokenStrings.length);
  if (lemmas) checkIndices(`${key}.lemma`, kinds.lemmaIds, lemmas.length);
  checkRange(`${key}.negation`, kinds.negationFlags, NEGATION_FLAGS.none, NEGATION_FLAGS.removed);
  checkRange(`${key}.length`, kinds.lengths, 0, MAX_TOKEN_LENGTH);
  checkRange(`${key}.break`, kinds.breaks, 0, SENTENCE_START);
}
