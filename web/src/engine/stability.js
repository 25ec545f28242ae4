// Whether each topic recurs with other seeds. A small fit checks this itself; on request,
// evaluation/stability.js checks any fit.
import { mean } from 'd3-array';
import { MODEL_TRAITS } from '../shared/models.js';
import { core, getRaggedRow } from './core.js';
import { getTopWords } from './topics.js';

/** @import {Corpus, Matrix} from '#core' */
/** @import {Settings} from '../shared/settings.js' */
/** @import {Stability} from './evaluation/types.js' */
/** @import {SamplingResult} from './types.js' */

const EXTRA_SEED_COUNT = 4;
/** At this correlation, two topics share half their variance and count as the same topic. */
export const MIN_MATCH_CORRELATION = 0.7;
const MATCH_WORD_COUNT = 6;
/** Within both limits, the extra fits of TSAM take about a second in all. */
const MAX_SMALL_REVIEW_COUNT = 1000;
const MAX_SMALL_TERM_COUNT = 50_000;

/**
 * Whether a fit checks its own stability. Without words, no topic can be a finding in any case.
 * @param {Corpus} corpus
 * @param {Settings} settings
 * @param {Matrix} reviewTopics
 */
export function needsStabilityCheck(corpus, { model }, { rowCount, columnCount }) {
  return (
    MODEL_TRAITS[model].tokenView !== null &&
    columnCount > 1 &&
    rowCount <= MAX_SMALL_REVIEW_COUNT &&
    corpus.terms.wordIds.length <= MAX_SMALL_TERM_COUNT
  );
}

/** @param {Settings} settings */
export const listExtraSeeds = ({ seed }) =>
  Array.from({ length: EXTRA_SEED_COUNT }, (_, i) => (seed + i + 1) % 2 ** 32);

/**
 * Matches each topic of `topicProportions` to one of a refit with `seed`.
 * @param {Matrix} topicProportions
 * @param {SamplingResult} refit
 * @param {number} seed
 */
export const matchRefit = (topicProportions, { fittedModel, reviewTopics }, seed) => ({
  ...core.matchTopics(topicProportions, reviewTopics),
  topWords: getTopWords(fittedModel.model),
  seed,
});

/**
 * @param {ReturnType<typeof matchRefit>[]} refits
 * @param {(wordId: number) => string} getLabel
 * @returns {Stability['topics']}
 */
export const summarizeRefits = (refits, getLabel) =>
  Array.from(refits[0].topics, (_, topic) => {
    const matches = refits.map(({ seed, topics, correlations, topWords }) => ({
      seed,
      correlation: correlations[topic],
      words: Array.from(
        getRaggedRow(topWords, topics[topic]).subarray(0, MATCH_WORD_COUNT),
        getLabel,
      ),
    }));
    return {
      correlation: mean(matches, ({ correlation }) => correlation) ?? 0,
      recoveredCount: matches.filter(({ correlation }) => correlation >= MIN_MATCH_CORRELATION)
        .length,
      matches,
    };
  });
