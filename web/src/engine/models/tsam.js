// The adapters for TSAM, and for the same sampler without ratings (LDA) or without words (SAM).
import { MODEL_TRAITS } from '../../shared/models.js';
import { SETTINGS } from '../../shared/settings.js';
import { core, selectChainBuild } from '../core.js';
import { encodeKnownTerms } from '../vocabulary.js';
import { getTopicCount, NO_RATINGS, toChainSettings } from './chain.js';

/** @import {Assignments, Corpus, Model, Texts} from '#core' */
/** @import {ModelAdapter, PriorDescription} from '../types.js' */

/** @typedef {{assignments: Assignments, sampleCount: number}} TsamChainState */

/**
 * @param {Texts} texts
 * @returns {Texts}
 */
const omitWords = ({ offsets }) => ({
  offsets: new Uint32Array(offsets.length),
  wordIds: new Uint32Array(),
  vocabularySize: 0,
});

/**
 * @param {Model} model
 * @returns {Model}
 */
const omitRatings = (model) => ({
  ...model,
  maxScores: NO_RATINGS.maxScores,
  topicRatings: { rowCount: model.topicShares.length, columnCount: 0, values: new Float32Array() },
});

/**
 * Each review's most probable class, or none if it has no rating.
 * @param {Model} model
 * @param {Texts} texts
 * @param {Corpus['ratings']} ratings
 * @returns {Texts}
 */
function findClasses(model, texts, ratings) {
  const classes = core.predictClasses(model, core.inferTopicProportions(model, texts), ratings);
  let count = 0;
  return {
    offsets: Uint32Array.from([-1, ...classes], (topic) => (count += +(topic >= 0))),
    wordIds: Uint32Array.from(classes.filter((topic) => topic >= 0)),
    vocabularySize: model.topicShares.length,
  };
}

/**
 * @param {import('../../shared/models.js').ModelTraits} traits
 * @returns {ModelAdapter}
 */
function createAdapter({ tokenView, modeledRatings }) {
  const hasWords = tokenView !== null;
  const hasRatings = modeledRatings !== 'none';
  /** @param {Corpus} corpus */
  const getTexts = ({ terms }) => (hasWords ? terms : omitWords(terms));

  return {
    createSampler(corpus, settings, previous) {
      const previousState = /** @type {TsamChainState | undefined} */ (previous?.chainState);
      const { alpha, beta } = previous?.fittedModel.model ?? settings;
      const { Chain, threadCount } = selectChainBuild(settings.threads);
      const inputs = /** @type {const} */ ([
        getTexts(corpus),
        hasRatings ? corpus.ratings : NO_RATINGS,
        toChainSettings(
          { ...settings, topics: getTopicCount(corpus, settings), alpha, beta },
          threadCount,
        ),
      ]);
      const sampler =
        previous && previousState
          ? new Chain(
              ...inputs,
              previousState.assignments,
              {
                model: hasRatings
                  ? previous.fittedModel.model
                  : omitRatings(previous.fittedModel.model),
                reviewTopics: previous.reviewTopics,
              },
              previousState.sampleCount,
            )
          : new Chain(...inputs);

      const getEstimate = () => {
        const estimate = sampler.getEstimate();
        if (hasRatings) return estimate;
        return { ...estimate, model: core.attachTopicRatings(estimate, corpus.ratings) };
      };
      return {
        sampler,
        estimateModel: () => getEstimate().model,
        getResult() {
          const { model, reviewTopics } = getEstimate();
          /** @type {TsamChainState} */
          const chainState = {
            assignments: sampler.getAssignments(),
            sampleCount: sampler.getSampleCount(),
          };
          return { fittedModel: { model }, reviewTopics, chainState };
        },
      };
    },

    inferTopics: ({ model }, corpus) => core.inferTopicProportions(model, getTexts(corpus)),
    findPassageTopics({ fittedModel: { model }, vocabulary }, { tokens, terms, corpus }, passages) {
      if (!hasWords) return findClasses(model, getTexts(corpus), corpus.ratings);
      const passageTokens = { ...tokens, offsets: passages.tokenOffsets };
      const words = encodeKnownTerms({ tokens: passageTokens, terms }, vocabulary.keys);
      return core.findPassageTopics(model, passages, words);
    },
    scoreDocumentCompletion: ({ model }, corpus) =>
      core.evaluateDocumentCompletion(model, getTexts(corpus)),
    forecastRatings: ({ model }, corpus, topicProportions) =>
      core.computeModelForecast(model, topicProportions, corpus.ratings),

    getPriors({ model }, { gamma }) {
      /** @type {(name: 'alpha' | 'beta' | 'gamma', value: number) => PriorDescription} */
      const describePrior = (name, value) => ({
        label: SETTINGS[name].label,
        help: SETTINGS[name].help,
        values: [value],
      });
      return [
        describePrior('alpha', model.alpha),
        ...(hasWords ? [describePrior('beta', model.beta)] : []),
        ...(hasRatings && model.maxScores.length > 0 ? [describePrior('gamma', gamma)] : []),
      ];
    },
  };
}

export const tsamAdapter = createAdapter(MODEL_TRAITS.tsam);
export const ldaAdapter = createAdapter(MODEL_TRAITS.lda);
export const samAdapter = createAdapter(MODEL_TRAITS.sam);
