import { loadCore, translateError } from '../engine/core.js';
import { createAdditionsService } from './services/additions.js';
import { createCompareService } from './services/compare.js';
import { createDataService } from './services/data.js';
import { createEvaluationService } from './services/evaluation.js';
import { createFitService } from './services/fit.js';
import { createLearnService } from './services/learn.js';
import { createLinkService } from './services/link.js';
import { createPersistenceService } from './services/persistence.js';
import { createPhrasesService } from './services/phrases.js';
import { createPredictService } from './services/predict.js';
import { createReviewsService } from './services/reviews.js';
import { createScoringService } from './services/scoring.js';
import { createSteeringService } from './services/steering.js';
import { createTopicsService } from './services/topics.js';
import { createVocabularyService } from './services/vocabulary.js';

/** @param {import('./session.js').Session} session */
function createServices(session) {
  return {
    ...createAdditionsService(session),
    ...createCompareService(session),
    ...createDataService(session),
    ...createFitService(session),
    ...createPersistenceService(session),
    ...createPhrasesService(session),
    ...createEvaluationService(session),
    ...createLinkService(session),
    ...createLearnService(),
    ...createPredictService(session),
    ...createReviewsService(session),
    ...createScoringService(session),
    ...createSteeringService(session),
    ...createTopicsService(session),
    ...createVocabularyService(session),
  };
}

/** @typedef {ReturnType<typeof createServices>} Api */

/**
 * Creates the worker's API. Each method waits for the core to load, and translates its errors.
 * @param {import('./session.js').Session} session
 * @returns {import('comlink').Remote<Api>}
 */
export function createApi(session) {
  const entries = Object.entries(createServices(session)).map(([name, method]) => [
    name,
    async (/** @type {unknown[]} */ ...args) => {
      try {
        await loadCore();
        return await Reflect.apply(method, null, args);
      } catch (error) {
        throw translateError(error);
      }
    },
  ]);
  return Object.fromEntries(entries);
}
