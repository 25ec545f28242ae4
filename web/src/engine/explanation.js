// Explains the forecast of one review by its passages and its phrases.
import { NOT_RATED } from '../shared/scale.js';
import { getTermId } from '../text/index.js';
import { getPassageRange, splitPassages } from '../text/passages.js';
import { core, getRow, omitTerms } from './core.js';
import { encodeReviews, predictRatings } from './predict.js';

/** @import {EncodedReviews, Predictor} from './types.js' */

/**
 * Ranges are in UTF-16 units of the text. Each array has one element for each rating.
 * @typedef {object} Explanation
 * @property {{start: number, end: number, contributions: Float32Array}[]} phrases contributions to
 *   the ridge estimate, in steps of the scale
 * @property {{start: number, end: number, means: number[]}[]} passages each one's forecast on its
 *   own; one with no known word is left out
 */

/**
 * @param {Predictor} predictor
 * @param {import('#core').Forecaster} forecaster
 * @param {string} text
 * @param {EncodedReviews} review the encoding of `text`
 * @returns {Promise<Explanation>}
 */
export const explainForecast = async (predictor, forecaster, text, review) => ({
  phrases: attributeToPhrases(forecaster, review),
  passages: await forecastPassages(predictor, text, review),
});

/**
 * @param {import('#core').Forecaster} forecaster
 * @param {EncodedReviews} review
 */
function attributeToPhrases(forecaster, { tokens, terms, corpus }) {
  const { starts, lengths, tokenStrings } = tokens;
  const { firstTokens, lastTokens, attributions } = core.groupAttributions(
    core.computeTokenAttributions(forecaster, omitTerms(corpus), tokenStrings),
    omitTerms(corpus),
    Uint8Array.from(lengths, (_, token) => +(getTermId(terms, token) >= 0)),
  );
  return Array.from(lastTokens, (last, phrase) => ({
    start: starts[firstTokens[phrase]],
    end: starts[last] + lengths[last],
    contributions: getRow(attributions, phrase),
  }));
}

/**
 * @param {Predictor} predictor
 * @param {string} text
 * @param {EncodedReviews} review
 */
async function forecastPassages(predictor, text, { tokens }) {
  const passages = splitPassages(tokens, predictor.language);
  const ranges = Array.from({ length: passages.tokenOffsets.length - 1 }, (_, passage) =>
    getPassageRange(text, tokens, passages, passage),
  );
  const encoded = await encodeReviews(predictor, {
    texts: ranges.map(({ start, end }) => text.slice(start, end)),
    scores: new Int16Array(ranges.length * predictor.layout.ratings.length).fill(NOT_RATED),
  });
  const { forecasts, knownWordCounts } = predictRatings(predictor, encoded, 'best');
  return ranges
    .map((range, passage) => ({ ...range, means: forecasts.map(({ means }) => means[passage]) }))
    .filter((_, passage) => knownWordCounts[passage] > 0);
}
