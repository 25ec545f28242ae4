// Reviews repeat the same chunks ("room,", "didn't") over and over. So each distinct chunk is
// scanned and normalized once, and a token then costs one lookup and four stores.
import { ChunkCache, extendHash } from './chunk-cache.js';
import { Interner } from './interner.js';
import { NO_BREAK, scanChunk, SENTENCE_START } from './scan.js';
import { LANGUAGE_SEPARATOR } from './terms.js';
import { selectPositionArrayType, TokenList } from './token-list.js';

const MAX_TOKEN_LENGTH = 255;
const PROGRESS_INTERVAL = 500;

// Attributes must have values, so that "<very bad>" and "a < b" stay text.
const TAG =
  /(?:<|&lt;)\/?([a-z][a-z\d]{0,9})(?:\s{1,9}[\w:-]{1,40}=(?:"[^"<]{0,2000}"|'[^'<]{0,2000}'|[^\s"'<>]{1,2000})){0,20}\s{0,9}\/?(?:>|&gt;)/iy;
// BBCode has a closed list of tags, so that "[sic]" and "[the room]" stay text.
const FORUM_TAG =
  /\[\/?([biusp*]|h[1-6r]|url|img|quote|code|o?list|li|spoiler|strike|noparse|table|t[dhr]|color|size|font|center|previewyoutube)(?:=[^\]\n]{1,2000})?\]/iy;
const BLOCK_TAG = /^(?:br|p|div|li|[ou]l|t[dhr]|h[1-6r]|(?:block)?quote|o?list|\*)$/i;

/** The part of an ANSI color code that follows the escape character. */
const ANSI_SEQUENCE = /\[[\d;:?]{0,40}[a-z]/iy;

const NEWLINE = 10;
const ESCAPE = 27;
const SPACE = 32;
const AMPERSAND = 38;
const LESS_THAN = 60;
const LEFT_BRACKET = 91;

// A chunk's cache record holds the surface token, lemma, start, length and preceding break of each
// token, followed by the break after the last token.
const NUMBERS_PER_TOKEN = 5;

/**
 * Splits `texts` into tokens, without removing or stemming any. Markup and boilerplate produce none.
 * @param {readonly string[]} texts
 * @param {import('./types.js').Language} language
 * @param {(fraction: number) => void} [onProgress]
 * @returns {import('./types.js').Tokens}
 */
export function tokenizeTexts(texts, language, onProgress) {
  const tokenizer = new Tokenizer(language, texts);
  const offsets = new Uint32Array(texts.length + 1);
  texts.forEach((text, textIndex) => {
    if (textIndex % PROGRESS_INTERVAL === 0) onProgress?.(textIndex / texts.length);
    tokenizer.addText(text);
    offsets[textIndex + 1] = tokenizer.tokens.size;
  });
  const { lemmas, ...columns } = tokenizer.tokens.getColumns();
  return {
    offsets,
    ...columns,
    tokenStrings: tokenizer.tokenStrings.values,
    ...(tokenizer.hasLemmas && { lemmas: { ids: lemmas, names: tokenizer.lemmas.values } }),
  };
}

class Tokenizer {
  /** @type {Interner<string>} */
  tokenStrings = new Interner();
  /** @type {Interner<string>} */
  lemmas = new Interner();
  #fileLanguage;
  /** For each language of the file, since a chunk's tokens depend on it. */
  #scanners;
  #scanner;
  #pendingBreak = SENTENCE_START;
  #charactersRead = 0;

  /**
   * @param {import('./types.js').Language} language
   * @param {readonly string[]} texts all that will be added
   */
  constructor(language, texts) {
    const characterCount = texts.reduce((sum, text) => sum + text.length, 0);
    const languages = [language, ...(language.minorities ?? [])];
    this.#fileLanguage = language;
    this.#scanners = languages.map((each, index) => ({
      language: each,
      namePrefix: index === 0 ? '' : each.code + LANGUAGE_SEPARATOR,
      chunkCache: new ChunkCache(characterCount / (index === 0 ? 1 : languages.length)),
    }));
    this.#scanner = this.#scanners[0];
    this.hasLemmas = language.hasLemmas || languages.length > 1;
    this.tokens = new TokenList(characterCount, this.hasLemmas, selectPositionArrayType(texts));
  }

  /** @param {string} text */
  addText(text) {
    this.#scanner = this.#scanners[this.#fileLanguage.selectLanguage?.(text) ?? 0];
    let start = 0;
    for (const span of this.#fileLanguage.findBoilerplate?.(text) ?? []) {
      this.#addRange(text, start, span.start);
      start = span.end;
    }
    this.#addRange(text, start, text.length);
    this.#charactersRead += text.length;
  }

  /**
   * @param {string} text
   * @param {number} start
   * @param {number} end
   */
  #addRange(text, start, end) {
    const forumTagStart = this.#fileLanguage.keepsForumMarkup ? -1 : LEFT_BRACKET;
    // A morphological analyzer needs a word's neighbors, so its chunks include spaces.
    const lastSeparator = this.#scanner.language.hasLemmas ? SPACE - 1 : SPACE;
    this.#pendingBreak = SENTENCE_START;
    let hash = 0;
    for (let i = start; i < end; i++) {
      const code = text.charCodeAt(i);
      let tag = null;
      if (code === LESS_THAN || code === AMPERSAND) tag = matchSticky(TAG, text, i);
      else if (code === forumTagStart) tag = matchSticky(FORUM_TAG, text, i);
      if (code > lastSeparator && tag === null) {
        hash = extendHash(hash, code);
        continue;
      }
      this.#addChunk(text, start, i, hash);
      if (tag ? BLOCK_TAG.test(tag[1]) : code === NEWLINE) this.#pendingBreak = SENTENCE_START;
      if (tag) i += tag[0].length - 1;
      else if (code === ESCAPE) i += matchSticky(ANSI_SEQUENCE, text, i + 1)?.[0].length ?? 0;
      start = i + 1;
      hash = 0;
    }
    if (start < end) this.#addChunk(text, start, end, hash);
  }

  /**
   * @param {string} text
   * @param {number} start
   * @param {number} end
   * @param {number} hash
   */
  #addChunk(text, start, end, hash) {
    const { chunkCache } = this.#scanner;
    let recordOffset = chunkCache.find(text, start, end - start, hash);
    if (!recordOffset) {
      const chunk = text.slice(start, end);
      recordOffset = chunkCache.add(chunk, hash, this.#encodeChunk(chunk));
    }
    const { records } = chunkCache;
    const first = recordOffset + 1;
    const last = recordOffset + records[recordOffset];
    let pendingBreak = this.#pendingBreak;
    this.tokens.reserve((last - first) / NUMBERS_PER_TOKEN, this.#charactersRead + end);
    for (let offset = first; offset < last; offset += NUMBERS_PER_TOKEN) {
      const breakBefore = Math.max(pendingBreak, records[offset + 4]);
      this.tokens.add(
        records[offset],
        records[offset + 1],
        start + records[offset + 2],
        records[offset + 3],
        breakBefore,
      );
      pendingBreak = NO_BREAK;
    }
    this.#pendingBreak = Math.max(pendingBreak, records[last]);
  }

  /** @param {string} chunk */
  #encodeChunk(chunk) {
    const { language, namePrefix } = this.#scanner;
    const record = [];
    let pendingBreak = NO_BREAK;
    for (const { start, end, tokenString, lemma, breakAfter } of scanChunk(chunk, language)) {
      if (tokenString) {
        record.push(
          this.tokenStrings.intern(tokenString),
          this.hasLemmas ? this.lemmas.intern(namePrefix + (lemma ?? tokenString)) : 0,
          start,
          Math.min(end - start, MAX_TOKEN_LENGTH),
          pendingBreak,
        );
        pendingBreak = NO_BREAK;
      }
      pendingBreak = Math.max(pendingBreak, breakAfter);
    }
    record.push(pendingBreak);
    return record;
  }
}

/**
 * @param {RegExp} pattern sticky
 * @param {string} text
 * @param {number} position
 */
function matchSticky(pattern, text, position) {
  pattern.lastIndex = position;
  return pattern.exec(text);
}
