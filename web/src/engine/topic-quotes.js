// Selects the passages that best represent a set of mentions, by a variant of SumBasic: a passage
// scores by the terms that are characteristic of the set, and a quoted term then counts for less.
import { median, range } from 'd3-array';
import { memoize } from '../shared/memoize.js';
import { getTermId } from '../text/index.js';
import { SENTENCE_START } from '../text/scan.js';
import { getDuplicateGroupIds } from './duplicates.js';
import { getMentions, getPassageText } from './mentions.js';
import { describeReview, POLARITY_NAMES } from './reviews/metadata.js';

/** @import {MentionCondition} from '../shared/selection.js' */
/** @import {Analysis, Dataset} from './types.js' */

/** @typedef {ReturnType<typeof selectQuotes>[number]} Quote */

/** Bounds the cost on a large file. The sample is evenly spaced. */
const MAX_CANDIDATE_COUNT = 600;
/** A passage outside this range of token counts is too short to explain, or too long to skim. */
const MIN_TOKEN_COUNT = 6;
const MAX_TOKEN_COUNT = 22;
/** The factor on a score for each defect: a poor length, a fragment, a weak sentiment, another topic. */
const DEFECT_PENALTY = 0.4;
const QUOTED_TERM_DISCOUNT = 0.3;
const MAX_QUOTE_LENGTH = 320;

/**
 * Returns typical and varied passages among the mentions of a topic in `reviews`. No two are from
 * the same duplicate group or have the same text.
 * @param {Analysis} analysis
 * @param {Uint32Array} reviews
 * @param {MentionCondition} condition
 * @param {number} count
 */
export function selectQuotes(analysis, reviews, condition, count) {
  const { dataset } = analysis;
  let candidates = listCandidates(analysis, reviews, condition);
  const weights = weighTerms(dataset, candidates);
  const duplicateGroupIds = getDuplicateGroupIds(dataset);
  const quotes = [];
  while (quotes.length < count && candidates.length > 0) {
    const scores = candidates.map(
      ({ termIds, factor }) => factor * termIds.reduce((sum, id) => sum + weights[id], 0),
    );
    const { review, passage, polarity, termIds } = candidates[scores.indexOf(Math.max(...scores))];
    const { text } = getPassageText(analysis, review, passage);
    quotes.push({
      ...describeReview(dataset, review),
      passage,
      topic: condition.topic,
      polarity,
      text:
        text.length > MAX_QUOTE_LENGTH
          ? `${text.slice(0, MAX_QUOTE_LENGTH).toWellFormed()}…`
          : text,
    });
    for (const id of termIds) weights[id] *= QUOTED_TERM_DISCOUNT;
    candidates = candidates.filter(
      (other) =>
        duplicateGroupIds[other.review] !== duplicateGroupIds[review] &&
        !(
          other.termIds.length === termIds.length &&
          other.termIds.every((id) => termIds.includes(id))
        ),
    );
  }
  return quotes;
}

/** The row indices of each topic's mentions. */
const getRowsByTopic = memoize((/** @type {import('#core').Mentions} */ { topics }) => {
  /** @type {number[][]} */
  const rows = [];
  topics.forEach((topic, row) => (rows[topic] ??= []).push(row));
  return rows;
});

const getReviewSet = memoize((/** @type {Uint32Array} */ reviews) => new Set(reviews));

/**
 * @param {Analysis} analysis
 * @param {Uint32Array} reviews
 * @param {MentionCondition} condition
 */
function listCandidates(analysis, reviews, { topic, polarity }) {
  const { tokens, terms } = analysis.dataset;
  const { tokenOffsets } = analysis.passages;
  const mentions = getMentions(analysis);
  const reviewSet = getReviewSet(reviews);
  const rows = (getRowsByTopic(mentions)[topic] ?? []).filter(
    (row) =>
      (!polarity || POLARITY_NAMES[mentions.polarities[row] + 1] === polarity) &&
      tokenOffsets[mentions.passages[row] + 1] > tokenOffsets[mentions.passages[row]] &&
      reviewSet.has(mentions.reviews[row]),
  );
  const sample = range(0, rows.length, Math.ceil(rows.length / MAX_CANDIDATE_COUNT) || 1).map(
    (index) => rows[index],
  );
  // The weaker half holds most of the passages whose polarity is wrong.
  const minStrength =
    (polarity && median(sample, (row) => Math.abs(mentions.sentiments[row]))) || 0;

  return sample.map((row) => {
    const passage = mentions.passages[row];
    const [start, end] = [tokenOffsets[passage], tokenOffsets[passage + 1]];
    const tokenCount = end - start;
    const termIds = new Set(range(start, end).map((token) => getTermId(terms, token)));
    termIds.delete(-1);
    const defects = [
      tokenCount < MIN_TOKEN_COUNT || tokenCount > MAX_TOKEN_COUNT,
      [start, end].some((token) => (tokens.breaks[token] ?? SENTENCE_START) !== SENTENCE_START),
      Math.abs(mentions.sentiments[row]) < minStrength,
      [row - 1, row + 1].some((other) => mentions.passages[other] === passage),
    ];
    return {
      review: mentions.reviews[row],
      passage,
      polarity: POLARITY_NAMES[mentions.polarities[row] + 1],
      termIds: [...termIds],
      factor: DEFECT_PENALTY ** defects.filter(Boolean).length / Math.sqrt(tokenCount),
    };
  });
}

/** Each term's share of the file's terms. */
const getTermShares = memoize((/** @type {Dataset} */ { tokens, terms }) => {
  const counts = new Float32Array(terms.keys.length);
  let total = 0;
  for (let token = 0; token < tokens.surfaceTokens.length; token++) {
    const id = getTermId(terms, token);
    if (id < 0) continue;
    counts[id]++;
    total++;
  }
  return counts.map((count) => count / total);
});

/**
 * Weighs each term by the root of its contribution to the Kullback-Leibler divergence of the
 * candidates from the file. A term that only one candidate has is not typical, and weighs nothing.
 * @param {Dataset} dataset
 * @param {{termIds: number[]}[]} candidates
 */
function weighTerms(dataset, candidates) {
  const fileShares = getTermShares(dataset);
  const termIds = candidates.flatMap((candidate) => candidate.termIds);
  const weights = new Float32Array(fileShares.length);
  for (const id of termIds) weights[id]++;
  for (const id of new Set(termIds)) {
    const share = (weights[id] - 1) / termIds.length;
    weights[id] = share > fileShares[id] ? Math.sqrt(share * Math.log(share / fileShares[id])) : 0;
  }
  return weights;
}
