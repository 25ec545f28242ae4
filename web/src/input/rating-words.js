// Ranks verbal ratings from worst to best.
import { greatest, mean } from 'd3-array';
import { normalizeLabel } from './cells.js';
import {
  FILLERS,
  GRADED_NEGATORS,
  MODIFIERS,
  NEGATIVE_PREFIXES,
  NEGATORS,
  NEITHER,
  STEMS,
} from './rating-lexicon.js';

/**
 * @typedef {object} Answer
 * @property {number} rank see STEMS
 * @property {'likert' | 'flag'} [kind]
 */
/** @typedef {Partial<Answer> & {magnitude?: number, isNegator?: boolean}} Morpheme */

const MAX_ANSWER_LENGTH = 50;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}\p{sc=Thai}]`;

/** Removes accents and Arabic vowel marks, which are often omitted. @param {string} text */
const stripDiacritics = (text) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u064b-\u0655]|\ufe0f/g, '')
    .normalize();

/** The longest alternative comes first. @param {string} words */
const toAlternation = (words) =>
  stripDiacritics(words)
    .split(/\s+/)
    .sort((a, b) => b.length - a.length)
    .join('|')
    .replaceAll('_', ' ');

/** @type {(words: string, morpheme: Morpheme, prefix?: string) => {pattern: RegExp, morpheme: Morpheme}} */
const compileEntry = (words, morpheme, prefix = '') => ({
  pattern: new RegExp(`^${prefix}(?:${toAlternation(words)})(?: |$|(?<=${UNSPACED}))`, 'u'),
  morpheme,
});

const LEXICON = [
  ...STEMS.map(({ words, ...stem }) => compileEntry(words, stem)),
  ...STEMS.filter(({ kind }) => kind === 'likert').map(({ words, ...stem }) =>
    compileEntry(words, { ...stem, rank: -stem.rank }, `(?:${toAlternation(NEGATIVE_PREFIXES)})`),
  ),
  ...MODIFIERS.map(({ words, magnitude }) => compileEntry(words, { magnitude })),
  ...GRADED_NEGATORS.map(({ words, magnitude }) =>
    compileEntry(words, { magnitude, isNegator: true }),
  ),
  compileEntry(NEGATORS, { isNegator: true }),
  compileEntry(FILLERS, {}),
];
const NEITHER_PATTERN = new RegExp(`^(?:${toAlternation(NEITHER)}) (.+)`, 'u');

/**
 * The key under which spellings of one label are equal. Survey forms may add an emoji to an answer,
 * as in "🙂 Satisfied". The minus sign of a grade such as "B-" is significant.
 * @param {string} cell
 */
export const normalizeAnswer = (cell) =>
  normalizeLabel(
    (/\p{L}/u.test(cell) ? cell.replace(/[\p{Extended_Pictographic}\ufe0f]/gu, '') : cell).replace(
      /-(?=-*$)/g,
      '−',
    ),
  );

/**
 * Splits `text` by longest match.
 * @param {string} text
 * @returns {Morpheme[] | null} null if any word is unknown
 */
function splitMorphemes(text) {
  if (text === '') return [];
  const matches = LEXICON.map(({ pattern, morpheme }) => ({
    length: pattern.exec(text)?.[0].length ?? 0,
    morpheme,
  }));
  const match = greatest(matches, ({ length }) => length);
  if (!match?.length) return null;
  const rest = splitMorphemes(text.slice(match.length));
  return rest && [match.morpheme, ...rest];
}

/**
 * @param {string} cell
 * @returns {Answer | null} null unless `cell` is a verbal rating
 */
export function parseAnswer(cell) {
  if (cell.length >= MAX_ANSWER_LENGTH) return null;
  const text = stripDiacritics(normalizeAnswer(cell));
  const [, poles] = NEITHER_PATTERN.exec(text) ?? [];
  if (poles?.split(' ').some((word) => splitMorphemes(word)?.[0]?.rank)) {
    return { rank: 0, kind: 'likert' };
  }
  const morphemes = splitMorphemes(text) ?? [];
  const stems = morphemes.filter(({ rank }) => rank !== undefined);
  const isNegated = morphemes.some(({ isNegator }) => isNegator);
  const magnitude = morphemes.findLast((morpheme) => morpheme.magnitude)?.magnitude;
  if (stems.length > 1 || (stems.length === 0 && !isNegated && !magnitude)) return null;
  // With no stem, "no" and "probably not" modify an implied "yes".
  const { rank = 2, kind } = stems[0] ?? { kind: 'flag' };
  const gradedRank = magnitude && Math.abs(rank) === 2 ? Math.sign(rank) * magnitude : rank;
  return { rank: isNegated ? -gradedRank : gradedRank, kind: magnitude ? 'likert' : kind };
}

/** @param {string} cell */
export const isRatingWord = (cell) => parseAnswer(cell) !== null;

/**
 * A crude sentiment, good only for ordering groups of texts: the mean rank of the rating words among
 * the first words of `text`.
 * @param {string} text
 */
export const computeMeanRank = (text) =>
  mean(text.split(/\s+/, 40), (word) => (word.length > 2 ? parseAnswer(word)?.rank : undefined));

/** Whether these are verbal ratings of one kind. @param {string[]} answers */
export const areOnSameScale = (...answers) =>
  answers.every(isRatingWord) &&
  new Set(answers.map((answer) => parseAnswer(answer)?.kind)).size === 1;
