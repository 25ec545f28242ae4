// Decodes escapes and normalizes Unicode variants, so that equal words are equal strings.
import { decodeHTML } from 'entities/decode';

const KATAKANA = String.raw`[\p{sc=Katakana}ー]`;
const JAPANESE = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]`;

const ENCODED_SEQUENCE = new RegExp(
  [
    String.raw`&(?:amp;)?#?\w{1,32};`, // exports often escape twice: "&amp;quot;"
    String.raw`\\[nr]`, // a line break with a JSON-style escape
    String.raw`[^][\u3099-\u309A\uFF9E-\uFF9F]`, // kana with a separate voicing mark
    String.raw`[\uFF01-\uFF9D]`, // full-width and half-width forms
    // The spaces of segmented Japanese, except where they are the only boundary between loanwords.
    `(?<=${JAPANESE})(?!(?<=${KATAKANA}) ${KATAKANA}) (?=${JAPANESE})`,
  ].join('|'),
  'gu',
);

/**
 * Decodes `chunk`. If that changes it, `starts` and `ends` give each character's source span.
 * @param {string} chunk
 * @returns {{ text: string, starts?: number[], ends?: number[] }}
 */
export function decodeChunk(chunk) {
  if (chunk.search(ENCODED_SEQUENCE) < 0) return { text: chunk };
  /** @type {number[][]} */
  const [starts, ends] = [[], []];
  let sourceOffset = 0;
  /** @param {number} position */
  const copySpansUntil = (position) => {
    while (sourceOffset < position) {
      starts.push(sourceOffset);
      ends.push(++sourceOffset);
    }
  };
  const text = chunk.replace(ENCODED_SEQUENCE, (match, position) => {
    const decoded = decodeSequence(match);
    copySpansUntil(position);
    if (decoded === match) return match;
    sourceOffset += match.length;
    for (let i = 0; i < decoded.length; i++) {
      starts.push(position);
      ends.push(sourceOffset);
    }
    return decoded;
  });
  copySpansUntil(chunk.length);
  return { text, starts, ends };
}

/** @param {string} sequence */
function decodeSequence(sequence) {
  if (sequence[0] === '&') return decodeHTML(decodeHTML(sequence));
  return sequence[0] === '\\' ? '\n' : sequence.trim().normalize('NFKC');
}

/**
 * Lower-cases and normalizes a token. Accents are preserved.
 * @param {string} rawToken
 * @param {string} code the language code
 */
export function normalizeToken(rawToken, code) {
  const lowerCase = code === 'tr' ? rawToken.toLocaleLowerCase(code) : rawToken.toLowerCase();
  if (/^[a-z\dぁ-ゖァ-ヺー一-鿿]*$/.test(lowerCase)) return lowerCase;
  return lowerCase
    .replace(/[’‘`´ʼ]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/\u00AD|\uFE0F|\p{Emoji_Modifier}/gu, '')
    .normalize('NFKC')
    .toLowerCase() // NFKC turns styled letters such as 𝐀 into capitals
    .replaceAll('\u0E4D\u0E32', '\u0E33'); // and decomposes this Thai vowel
}
