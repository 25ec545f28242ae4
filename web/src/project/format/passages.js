// The passages of a fit and the topics that they mention. They are stored, not derived on opening,
// so that a later change to the rules cannot change the mentions of a saved project.
import { core } from '../../engine/core.js';
import { annotatePassages } from '../../engine/mentions.js';
import { field, record } from './codec.js';
import { U32_ARRAY, UINT } from './fields.js';
import { checkEqual, checkLength, rejectValue } from './validation.js';

/** @import {Passages, Texts} from '#core' */
/** @import {Analysis, Dataset, Predictor} from '../../engine/types.js' */
/** @import {Codec} from './codec.js' */

/** @type {Codec<Passages>} */
export const PASSAGES = record({
  offsets: field('offsets', U32_ARRAY),
  tokenOffsets: field('tokenOffsets', U32_ARRAY),
});

/** @type {Codec<Texts>} */
export const PASSAGE_TOPICS = record({
  offsets: field('offsets', U32_ARRAY),
  wordIds: field('topics', U32_ARRAY),
  vocabularySize: field('topicCount', UINT),
});

/**
 * Validates the stored passages. Format 1 has none, so they are computed.
 * @param {Partial<Pick<Analysis, 'passages' | 'passageTopics'>>} fit
 * @param {Dataset} dataset
 * @param {Predictor} predictor
 */
export function unpackPassages({ passages, passageTopics }, dataset, predictor) {
  if (!passages && !passageTopics) return annotatePassages(predictor, dataset);
  if (!passages || !passageTopics) {
    return rejectValue('fit.passages', passages, 'it together with fit.passageTopics, or neither');
  }
  const topicCount = predictor.fittedModel.model.topicShares.length;
  checkEqual('fit.passageTopics.topicCount', passageTopics.vocabularySize, topicCount);
  checkLength('fit.passages.offsets', passages.offsets, dataset.tokens.offsets.length);
  passages.offsets.forEach((passage, review) => {
    if (passages.tokenOffsets[passage] === dataset.tokens.offsets[review]) return;
    rejectValue(`fit.passages.offsets[${review}]`, passage, "the review's first passage");
  });
  core.buildMentions(passages, passageTopics, new Float32Array()); // Throws if they disagree.
  return { passages, passageTopics };
}
