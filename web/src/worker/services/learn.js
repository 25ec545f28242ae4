import { compareClusters } from '../../engine/learn/clusters.js';
import {
  annotateLessonReviews,
  fitVariants,
  prepareLessonDataset,
} from '../../engine/learn/lesson-corpus.js';
import { stepSampler } from '../../engine/learn/sampler-steps.js';

/** @import {Hyperparameters, LessonCorpus} from '../../engine/learn/lesson-corpus.js' */

/** The lessons use their own data, and have no access to the session. */
export function createLearnService() {
  /** @type {{key: string, dataset: ReturnType<typeof prepareLessonDataset>} | undefined} */
  let cached;

  /** @param {LessonCorpus} corpus */
  function getDataset(corpus) {
    const key = JSON.stringify(corpus);
    if (cached?.key !== key) cached = { key, dataset: prepareLessonDataset(corpus) };
    return cached.dataset;
  }

  return {
    /** @param {LessonCorpus} corpus */
    annotateLessonReviews: async (corpus) => annotateLessonReviews(await getDataset(corpus)),

    /**
     * @param {LessonCorpus} corpus
     * @param {Hyperparameters} hyperparameters
     * @param {Parameters<typeof stepSampler>[2]} [transition]
     */
    stepSampler: async (corpus, hyperparameters, transition) =>
      stepSampler(await getDataset(corpus), hyperparameters, transition),

    /**
     * @param {LessonCorpus} corpus
     * @param {Parameters<typeof fitVariants>[1]} variants
     */
    fitVariants: async (corpus, variants) => fitVariants(await getDataset(corpus), variants),

    compareClusters,

    /** @param {{hasPlaceNames: boolean, seed: number}} options */
    compareUnits: async (options) =>
      (await import('../../engine/learn/units.js')).compareUnits(options),

    /** @param {{topics: number, seed: number}} options */
    recoverPlantedTopics: async (options) =>
      (await import('../../engine/learn/planted.js')).recoverPlantedTopics(options),
  };
}
