// The lexicon and the suggested names of a model fitted by sentence.
import { core } from '../../engine/core.js';
import { hasSentenceUnit } from '../../shared/models.js';
import { field, record } from './codec.js';
import { F32_ARRAY, I16_ARRAY, STRINGS, U16_ARRAY, U32_ARRAY, UINT } from './fields.js';
import { checkLength, rejectValue } from './validation.js';

/** @import {Keywords, Lexicon, Texts} from '#core' */
/** @import {Aspects, Predictor} from '../../engine/types.js' */
/** @import {Codec} from './codec.js' */

/** @type {Codec<Texts>} */
const PHRASES = record({
  offsets: field('offsets', U32_ARRAY),
  wordIds: field('terms', U32_ARRAY),
  vocabularySize: field('termCount', UINT),
});

/** @type {Codec<Keywords>} */
const KEYWORDS = record({ phrases: field('phrases', PHRASES), topics: field('topics', U16_ARRAY) });

/** @type {Codec<Lexicon>} */
const LEXICON = record({
  termTopics: field('termTopics', I16_ARRAY),
  termWeights: field('termWeights', F32_ARRAY),
  keywords: field('keywords', KEYWORDS),
});

/** @type {Codec<Aspects>} */
export const ASPECTS = record({
  lexicon: field('lexicon', LEXICON),
  names: field('names', STRINGS),
});

/** @param {Predictor} predictor */
export function validateAspects({ settings, fittedModel: { model, aspects } }) {
  if (hasSentenceUnit(settings) !== Boolean(aspects)) {
    rejectValue('model.fitted.aspects', aspects, 'it if and only if the unit is "sentence"');
  }
  if (!aspects) return;
  checkLength('model.fitted.aspects.names', aspects.names, model.topicShares.length);
  core.validateLexicon(aspects.lexicon, model.termTopics.rowCount, model.topicShares.length);
}
