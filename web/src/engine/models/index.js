import { isnAdapter } from './isn.js';
import { sentenceAdapter as bySentence } from './sentence.js';
import { ldaAdapter, samAdapter, tsamAdapter } from './tsam.js';

/** @import {FittedModel, ModelAdapter} from '../types.js' */

/**
 * Dispatches on the unit: that of the settings for a new fit, and else that of the fitted model.
 * @param {ModelAdapter} byReview
 * @returns {ModelAdapter}
 */
function addSentenceUnit(byReview) {
  /** @param {FittedModel} fittedModel */
  const selectAdapter = ({ aspects }) => (aspects ? bySentence : byReview);
  return {
    ...byReview,
    createSampler: (corpus, settings, previous) =>
      (settings.unit === 'sentence' ? bySentence : byReview).createSampler(
        corpus,
        settings,
        previous,
      ),
    inferTopics: (fittedModel, corpus) =>
      selectAdapter(fittedModel).inferTopics(fittedModel, corpus),
    findPassageTopics: (predictor, reviews, passages) =>
      selectAdapter(predictor.fittedModel).findPassageTopics(predictor, reviews, passages),
    scoreDocumentCompletion: (fittedModel, corpus) =>
      selectAdapter(fittedModel).scoreDocumentCompletion(fittedModel, corpus),
  };
}

/** @type {Record<import('../../shared/models.js').ModelName, ModelAdapter>} */
export const MODEL_ADAPTERS = {
  tsam: addSentenceUnit(tsamAdapter),
  lda: addSentenceUnit(ldaAdapter),
  sam: samAdapter,
  isn: isnAdapter,
};
