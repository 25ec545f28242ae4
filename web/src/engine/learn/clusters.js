// Compares SAM with k-means on the points of the paper's appendix A.
import { parseSettings } from '../../shared/settings.js';
import { core, getRow } from '../core.js';
import { runSampler, runToCompletion } from '../fit.js';

/** @param {{spread: number, topics: number, seed: number}} options */
export function compareClusters({ spread, topics, seed }) {
  const ratings = core.generateGaussianClusters(seed, spread);
  const { centroids, memberships } = core.fitKMeans(ratings, topics, seed);
  const offsets = new Uint32Array(memberships.rowCount + 1);
  const emptyTexts = { offsets, wordIds: new Uint32Array(), vocabularySize: 0 };
  const corpus = {
    terms: emptyTexts,
    surfaceTokens: emptyTexts,
    boundaries: new Uint8Array(),
    negationFlags: new Uint8Array(),
    ratings,
  };
  const settings = parseSettings({ model: 'sam', topics, seed });
  const { fittedModel, reviewTopics } = runToCompletion(runSampler(corpus, settings));
  const alignment = core.alignToReference(reviewTopics, memberships);
  const getPsi = (/** @type {number} */ cluster) =>
    getRow(fittedModel.model.topicRatings, alignment.permutation.indexOf(cluster));
  return {
    agreementCount: alignment.agreementCount,
    points: Array.from(alignment.dominantTopics, (sam, point) => ({
      x: ratings.scores[2 * point],
      y: ratings.scores[2 * point + 1],
      kMeans: getRow(memberships, point).indexOf(1),
      sam,
    })),
    centroids: Array.from({ length: topics }, (_, cluster) => ({
      kMeans: [...getRow(centroids, cluster)],
      sam: Array.from(getPsi(cluster), (value, rating) => value * ratings.maxScores[rating]),
    })),
  };
}

/** @typedef {ReturnType<typeof compareClusters>} ClusterComparison */
