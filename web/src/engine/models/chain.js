// The inputs of a chain that every adapter builds the same way.
import { getDefaultTopicCount } from '../../shared/settings.js';

/** @import {Corpus, Run} from '#core' */

export const NO_RATINGS = { maxScores: new Int32Array(), scores: new Int16Array() };

/**
 * The number of topics of a model of whole reviews.
 * @param {Corpus} corpus
 * @param {{topics: number | null}} settings
 */
export const getTopicCount = ({ terms }, { topics }) =>
  topics ?? getDefaultTopicCount(terms.offsets.length - 1);

/**
 * @param {import('../../shared/settings.js').Settings & {topics: number}} settings
 * @param {number} threadCount
 * @returns {import('#core').ChainSettings}
 */
export const toChainSettings = (
  { topics, seed, alpha, beta, gamma, learnPriors, oneBlock },
  threadCount,
) => ({
  topicCount: topics,
  seed,
  priors: { alpha, beta, gamma },
  learnPriors,
  partitioning: { gridSize: oneBlock ? 1 : 0, batchSize: 0, tokensPerRepeat: 0 },
  threadCount,
});

/**
 * @param {number} burnIn
 * @returns {Run}
 */
export const createRun = (burnIn) => ({
  burnIn,
  sweepCount: 0,
  traceSweeps: new Uint32Array(),
  logJoints: new Float64Array(),
  logLikelihoods: new Float64Array(),
});
