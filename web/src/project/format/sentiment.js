// The sentiment model, in model.json, and the sentiment of the passages, in fit.json.
import { attachSentiment } from '../../engine/sentiment.js';
import { field, record } from './codec.js';
import { BOOLEAN, F32_ARRAY, FINITE, U32_ARRAY, UINT } from './fields.js';
import { checkLength, rejectValue } from './validation.js';

/** @import {SentimentModel, SentimentSkill} from '#core' */
/** @import {Analysis} from '../../engine/types.js' */
/** @import {Codec} from './codec.js' */

/** @type {Codec<SentimentModel>} */
export const SENTIMENT_MODEL = record({
  keys: field('keys', U32_ARRAY),
  documentFrequencies: field('documentFrequencies', U32_ARRAY),
  logRatios: field('logRatios', F32_ARRAY),
  coefficients: field('coefficients', F32_ARRAY),
});

/** @type {Codec<SentimentSkill>} */
export const SENTIMENT_SKILL = record({
  reviewCount: field('reviewCount', UINT),
  correlation: field('correlation', FINITE),
  isPredictive: field('isPredictive', BOOLEAN),
});

/**
 * Validates the stored sentiment. Format 1 has none, so it is computed.
 * @param {Omit<Analysis, 'sentimentSkill'> & Partial<Pick<Analysis, 'sentimentSkill'>>} analysis
 * @returns {Analysis}
 */
export function unpackSentiment(analysis) {
  const { sentimentSkill, passageSentiments, passages } = analysis;
  if (!sentimentSkill) return attachSentiment(analysis);
  const key = 'fit.passageSentiments';
  if (sentimentSkill.isPredictive !== Boolean(passageSentiments)) {
    rejectValue(key, passageSentiments, 'an array exactly if fit.sentimentSkill.isPredictive');
  }
  if (passageSentiments) checkLength(key, passageSentiments, passages.tokenOffsets.length - 1);
  passageSentiments?.forEach((sentiment, passage) => {
    if (!(Math.abs(sentiment) <= 1)) rejectValue(`${key}[${passage}]`, sentiment, '−1 to 1');
  });
  return { ...analysis, sentimentSkill };
}
