// A review's text as a sequence of passages, each with its topics, polarity and search matches.
import { bisectLeft, range } from 'd3-array';
import { getTermId } from '../../text/index.js';
import { getPassageRange } from '../../text/passages.js';
import { annotatePassages, getMentions } from '../mentions.js';
import { getTextConditions } from '../selection.js';
import { scorePassages } from '../sentiment.js';
import { describeReview, POLARITY_NAMES } from './metadata.js';
import { compilePattern } from './search.js';

/** @import {Mentions, Passages} from '#core' */
/** @import {Polarity, Selection} from '../../shared/selection.js' */
/** @import {Analysis, Dataset, EncodedReviews, Predictor} from '../types.js' */

/**
 * A review's passages concatenate to its text.
 * @typedef {object} AnnotatedPassage
 * @property {number} passage
 * @property {string} prefix the text since the previous passage
 * @property {string[]} spans the text, split so that each odd span is a search match
 * @property {number[]} topics
 * @property {Polarity} [polarity]
 */

/**
 * @param {{tokens: Dataset['tokens'], passages: Passages, mentions: Mentions}} source
 * @param {number} review
 * @param {string} text the review's
 * @param {Uint8Array} [matchMask] 1 for each character of a search match
 * @returns {AnnotatedPassage[]}
 */
function annotateText({ tokens, passages, mentions }, review, text, matchMask) {
  const indices = range(passages.offsets[review], passages.offsets[review + 1]);
  if (indices.length === 0) return [{ passage: -1, prefix: '', spans: [text], topics: [] }];
  let position = 0;
  return indices.map((passage) => {
    const bounds = getPassageRange(text, tokens, passages, passage);
    const start = Math.max(position, bounds.start);
    const end = passage === indices.at(-1) ? text.length : Math.max(start, bounds.end);
    const prefix = text.slice(position, start);
    position = end;
    const cuts = [start];
    for (let index = start; matchMask && index < end; index++)
      if (matchMask[index] === cuts.length % 2) cuts.push(index);
    const rows = range(
      bisectLeft(mentions.passages, passage),
      bisectLeft(mentions.passages, passage + 1),
    );
    return {
      passage,
      prefix,
      spans: cuts.map((cut, index) => text.slice(cut, cuts[index + 1] ?? end)),
      topics: rows.map((row) => mentions.topics[row]),
      polarity: POLARITY_NAMES[mentions.polarities[rows[0]] + 1],
    };
  });
}

/**
 * @param {Predictor} predictor
 * @param {EncodedReviews} encoded one review
 * @param {string} text
 */
export function annotateNewReview(predictor, encoded, text) {
  const { passages, passageTopics } = annotatePassages(predictor, encoded);
  const passageSentiments = scorePassages(predictor, encoded, passages);
  const mentions = getMentions({ passages, passageTopics, passageSentiments });
  return annotateText({ tokens: encoded.tokens, passages, mentions }, 0, text);
}

/**
 * Prepares reviews for display, and marks the text that `selection` searches for.
 * @param {Analysis} analysis
 * @param {ArrayLike<number>} reviewIndices
 * @param {Selection} selection
 */
export function annotateReviews(analysis, reviewIndices, selection) {
  const { dataset, passages } = analysis;
  const { tokens, terms, reviews } = dataset;
  const { termIds, requiredPatterns } = getTextConditions(analysis, selection);
  const phrase = selection.list?.highlightedPhrase;
  if (phrase) requiredPatterns.push(compilePattern(phrase, true));
  const source = { tokens, passages, mentions: getMentions(analysis) };

  return Array.from(reviewIndices, (review) => {
    const text = reviews.texts[review];
    const matchMask = new Uint8Array(text.length);
    for (const pattern of requiredPatterns)
      for (const match of text.matchAll(pattern))
        matchMask.fill(1, match.index, match.index + match[0].length);
    for (const token of range(tokens.offsets[review], tokens.offsets[review + 1]))
      if (termIds.includes(getTermId(terms, token)))
        matchMask.fill(1, tokens.starts[token], tokens.starts[token] + tokens.lengths[token]);
    return {
      ...describeReview(dataset, review),
      author: reviews.authors?.names[reviews.authors.ids[review]],
      passages: annotateText(source, review, text, matchMask),
    };
  });
}

/** @typedef {ReturnType<typeof annotateReviews>[number]} AnnotatedReview */
