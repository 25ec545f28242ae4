// Scales whose values are labels, whether or not the lexicon knows them.
import { groups, mean, sort, sum } from 'd3-array';
import { normalizeAnswer, parseAnswer } from './rating-words.js';

/** @import { Answer } from './rating-words.js' */
/** @typedef {Answer & {label: string}} RankedLabel */

/** A rank of this magnitude is an end of its scale; one below NEUTRAL_LIMIT is the middle. */
const STRONG_RANK = 3;
const NEUTRAL_LIMIT = 0.5;
const SUPERLATIVE_RANK = 4;
const USUAL_LABEL_COUNT = 5;
/** An unknown label that is rarer than this is a typo or a free answer. */
const MIN_LABEL_SHARE = 0.005;
export const MAX_LABEL_COUNT = 15;

/**
 * Two labels score 0 and 1, and more score from 1.
 * @param {string[]} labels from worst to best
 */
export function createLabelScale(labels) {
  const min = labels.length === 2 ? 0 : 1;
  return { min, max: min + labels.length - 1, step: 1, labels };
}

/**
 * Orders the labels of a column from worst to best.
 * @param {[cell: string, count: number][]} counts
 * @param {(cell: string) => number | undefined} [getMeanRating] how favourable the rows that
 *   hold `cell` are, which orders unknown labels
 * @returns {{labels: string[], isGuess: boolean, separateLabels?: string[]}} synonyms share a score
 *   in `labels`, and have one each in `separateLabels`
 */
export function orderLabels(counts, getMeanRating = () => undefined) {
  const rowCount = sum(counts, ([, count]) => count);
  const entries = groups(counts, ([cell]) => normalizeAnswer(cell)).map(([, spellings]) => {
    const [[label]] = spellings;
    return { label, count: sum(spellings, ([, count]) => count), answer: parseAnswer(label) };
  });
  const known = sort(
    entries.flatMap(({ label, answer }) => (answer ? [{ label, ...answer }] : [])),
    ({ rank }) => rank,
  );
  const minCount = known.length > 0 ? Math.max(2, MIN_LABEL_SHARE * rowCount) : 1;
  const unknown = entries.filter(({ answer, count }) => !answer && count >= minCount);
  if (unknown.length > MAX_LABEL_COUNT) return { labels: [], isGuess: true };
  if (unknown.length > 0) {
    const labels = known.map(({ label }) => label);
    const isGraded = entries.every(({ label }) => getGradeRank(label) !== undefined);
    const getRating = isGraded ? getGradeRank : getMeanRating;
    const ratings = new Map(entries.map(({ label }) => [label, getRating(label)]));
    // On a tie, the more frequent label is taken as the better one.
    for (const { label } of sort(unknown, ({ count }) => count)) {
      const rating = ratings.get(label) ?? Infinity;
      const index = labels.findIndex((other) => (ratings.get(other) ?? -Infinity) > rating);
      labels.splice(index < 0 ? labels.length : index, 0, label);
    }
    return { labels, isGuess: true };
  }

  const levels = known.filter(({ rank }, index) => rank !== known[index - 1]?.rank);
  const slots = completeScale(levels);
  const min = slots.length === 2 ? 0 : 1;
  const labels = slots.map((slot, score) => slot?.label ?? `${min + score}`);
  const hasSynonyms = levels.length < known.length && labels.length > 2;
  return {
    labels,
    isGuess: false,
    ...(hasSynonyms && { separateLabels: known.map(({ label }) => label) }),
  };
}

/** @param {string} label @returns {number | undefined} the rank of a letter grade such as "B+" */
function getGradeRank(label) {
  const [, letter, sign] = /^([A-FS])([-+−]?)$/i.exec(label) ?? [];
  if (!letter) return undefined;
  return 3 * 'FEDCBAS'.indexOf(letter.toUpperCase()) + (sign === '+' ? 1 : sign ? -1 : 0);
}

/**
 * Inserts the answers that nobody chose, so that "Agree" scores 4 of 5 in every column.
 * @param {RankedLabel[]} levels in ascending order of rank
 * @returns {(RankedLabel | null)[]}
 */
function completeScale(levels) {
  const negative = levels.filter(({ rank }) => rank <= -NEUTRAL_LIMIT).toReversed();
  const neutral = levels.filter(({ rank }) => Math.abs(rank) < NEUTRAL_LIMIT);
  const positive = levels.filter(({ rank }) => rank >= NEUTRAL_LIMIT);
  const createGaps = (/** @type {number} */ count) => Array(Math.max(count, 0)).fill(null);
  const isStrong = (/** @type {Answer} */ { rank }) => Math.abs(rank) >= STRONG_RANK;

  // "Slightly, moderately, very, extremely" grade one pole only.
  if (positive.length > 2 && negative.length < 2) {
    return [...createGaps(USUAL_LABEL_COUNT - levels.length), ...levels];
  }
  const isComplete =
    neutral.length > 1 ||
    (levels.length === USUAL_LABEL_COUNT && levels[0].rank <= -2) ||
    (levels.length === 4 && levels[0].rank === -2 && levels[3].rank >= SUPERLATIVE_RANK);
  if (isComplete) return levels;

  const countMost = (/** @type {boolean} */ strong) =>
    Math.max(
      ...[negative, positive].map((side) => sum(side, (level) => +(isStrong(level) === strong))),
    );
  const isGraded = levels.some((level) => level.kind === 'likert' || isStrong(level));
  const sideLength = Math.max(countMost(true) + countMost(false), isGraded ? 2 : 1);
  if (sideLength > 3) return levels;
  const padSide = (/** @type {RankedLabel[]} */ side) => [
    ...side.filter((level) => !isStrong(level)),
    ...createGaps(sideLength - side.length),
    ...side.filter(isStrong),
  ];
  const middle = neutral.length > 0 || sideLength === 1 ? neutral : [null];
  return [...padSide(negative).toReversed(), ...middle, ...padSide(positive)];
}

/**
 * @param {string[]} labels
 * @returns {(cell: string) => number} the score of a label, of its synonym, or of the one
 *   placeholder whose position fits the rank of `cell`; otherwise -1
 */
export function createLabelParser(labels) {
  const keys = labels.map(normalizeAnswer);
  const ranks = labels.map((label) => parseAnswer(label)?.rank);
  return (cell) => {
    const score = keys.indexOf(normalizeAnswer(cell));
    const rank = score < 0 ? parseAnswer(cell)?.rank : undefined;
    if (rank === undefined) return score;
    if (ranks.includes(rank)) return ranks.indexOf(rank);
    const gaps = [...labels.keys()].filter(
      (gap) =>
        /^\d+$/.test(labels[gap]) &&
        ranks.every((other, index) => other === undefined || other < rank === index < gap),
    );
    return gaps.length === 1 ? gaps[0] : -1;
  };
}

/**
 * Whether the labels beside numbers say that the lowest number is best.
 * @param {{value: number, label?: string}[]} anchors such as 1 and "Very satisfied"
 */
export function isLowestBest(anchors) {
  const points = anchors.flatMap(({ value, label }) => {
    const answer = label ? parseAnswer(label) : null;
    return answer ? [{ value, rank: answer.rank }] : [];
  });
  if (points.length === 1) return points[0].value <= 1 && points[0].rank >= 2;
  const meanValue = mean(points, ({ value }) => value) ?? 0;
  return sum(points, ({ value, rank }) => (value - meanValue) * rank) < -1e-9;
}
