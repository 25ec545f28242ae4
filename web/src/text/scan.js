// Scans one chunk (a whitespace-delimited run of text) into tokens and punctuation.
import { decodeChunk, normalizeToken } from './normalize.js';

export const NO_BREAK = 0;
const CLAUSE_BREAK = 1;
export const SENTENCE_START = 2;

const raw = String.raw;
export const UNSPACED_SCRIPT = raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー〆\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const LETTER = raw`(?:(?!${UNSPACED_SCRIPT})\p{L})`;
const LETTER_OR_DIGIT = raw`(?:(?!${UNSPACED_SCRIPT})[\p{L}\p{N}])`;
const JOINER = raw`(?:['’‘\x60´ʼ‐‑\u00AD\p{Join_Control}-]|(?<=\d)[.,:/](?=\d))`;
const WORD_END = raw`(?![\p{L}\p{M}\p{N}'’])`;
const INITIALS = raw`${LETTER}(?:(?:\.${LETTER}){1,5}${WORD_END}\.?|[/&]${LETTER}${WORD_END})`;
const PICTOGRAPH = raw`(?![©®™‼⁉])\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]{0,2}`;

// Every quantifier is bounded, so that no input causes catastrophic backtracking.
const PATTERNS = {
  link: raw`(?:https?://|www\.)[!-~]{0,2000}[\w/]|[\w.+-]{1,64}@[\w-]{1,64}\.[\w.-]{0,64}\w`,
  run: raw`(?:(?=\p{L})${UNSPACED_SCRIPT}\p{M}{0,4}){1,1000}`,
  dotted: raw`${INITIALS}|(?:mrs?|ms|dr|st)\.|[a-z\d-]{1,40}\.(?:com|net|org|co\.uk)\b`,
  word: raw`${LETTER_OR_DIGIT}(?:${JOINER}?${LETTER_OR_DIGIT}|\p{M}){0,120}`,
  emoji: raw`${PICTOGRAPH}(?:\u200D${PICTOGRAPH}){0,5}|\p{Regional_Indicator}{2}|[:;]-?[()D](?![\p{L}\p{N}])`,
  mark: raw`[!‼]{1,200}|[?⁉؟]{1,200}`,
  sentence: raw`[\p{Sentence_Terminal}…\n¡¿]`,
  clause: raw`[\p{Terminal_Punctuation}()[\]{}|•–—~〜-]`,
};
const LEXEME = new RegExp(`(${Object.values(PATTERNS).join(')|(')})`, 'giu');

/**
 * A token or, if it has no `tokenString`, only a break.
 * @typedef {object} Lexeme
 * @property {number} start
 * @property {number} end
 * @property {string} [tokenString]
 * @property {string} [lemma]
 * @property {number} breakAfter
 */

/**
 * @param {string} chunk
 * @param {import('./types.js').Language} language
 * @returns {Lexeme[]}
 */
export function scanChunk(chunk, language) {
  const { text, starts, ends } = decodeChunk(chunk);
  /** @type {Lexeme[]} */
  const lexemes = [];
  let position = 0;
  /** @type {(rawText: string, piece: Omit<Lexeme, 'start' | 'end'>) => void} */
  const addLexeme = (rawText, { tokenString, lemma, breakAfter }) => {
    const start = starts?.[position] ?? position;
    position += rawText.length;
    lexemes.push({ start, end: ends?.[position - 1] ?? position, tokenString, lemma, breakAfter });
  };
  /** @param {import('./types.js').Segment} segment */
  const addWord = ({ text, tokenString, lemma }) =>
    addLexeme(text, {
      tokenString: tokenString ?? normalizeToken(text, language.code),
      lemma,
      breakAfter: NO_BREAK,
    });

  LEXEME.lastIndex = 0;
  for (let match; (match = LEXEME.exec(text));) {
    const [rawText, link, run, dotted, word, emoji, mark, sentence] = match;
    position = match.index;
    if (word) language.splitWord(word).forEach(addWord);
    else if (run) language.segmentRun(run).forEach(addWord);
    else if (dotted || emoji) addWord({ text: rawText });
    else if (mark) {
      addLexeme(mark, { tokenString: normalizeMarks(mark), breakAfter: SENTENCE_START });
    } else if (sentence) addLexeme(sentence, { breakAfter: SENTENCE_START });
    else if (!link) addLexeme(rawText, { breakAfter: CLAUSE_BREAK });
  }
  return lexemes;
}

/** @param {string} marks */
const normalizeMarks = (marks) => (/[!‼]/.test(marks) ? '!' : '?');
