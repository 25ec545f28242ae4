// The adapter for ISN, which reads surface tokens. Its presets are the paper's model and two
// baselines.
import { UserError } from '../../shared/errors.js';
import { getTermId } from '../../text/index.js';
import { core, omitTerms } from '../core.js';
import { remapTokens } from '../vocabulary.js';
import { getTopicCount } from './chain.js';

/** @import {Corpus, IsnState} from '#core' */
/** @import {FittedModel, ModelAdapter} from '../types.js' */

/**
 * @typedef {object} IsnChainState
 * @property {IsnState} state
 * @property {number} sampleCount
 * @property {Uint32Array} topicIndices maps each topic of `state` to its index in the model
 * @property {Float32Array} impliedScores each review's leave-one-out prediction from its text
 */

/** @param {FittedModel} fittedModel */
export function requirePhraseModel({ phraseModel }) {
  if (!phraseModel)
    throw new UserError('Phrases come from the model ISN. Choose it and fit again.');
  return phraseModel;
}

/**
 * @param {FittedModel} fittedModel
 * @param {Pick<Corpus, 'surfaceTokens'>} corpus
 */
const selectTopicalTokens = (fittedModel, { surfaceTokens }) =>
  core.selectTopicalTokens(requirePhraseModel(fittedModel).wordRouteCounts, surfaceTokens);

/** @type {ModelAdapter} */
export const isnAdapter = {
  createSampler(corpus, settings, previous) {
    const { isnPreset, isnRating, seed } = settings;
    const topics = getTopicCount(corpus, settings);
    const ratingIndex = isnRating - 1;
    const inputs = /** @type {const} */ ([
      omitTerms(corpus),
      core.getIsnPresetSettings(core.IsnPreset[isnPreset], topics, seed, ratingIndex),
    ]);
    const previousState = /** @type {IsnChainState | undefined} */ (previous?.chainState);
    const sampler =
      previous && previousState
        ? new core.IsnChain(
            ...inputs,
            previousState.state,
            { model: previous.fittedModel.model, reviewTopics: previous.reviewTopics },
            previousState.sampleCount,
          )
        : new core.IsnChain(...inputs);

    return {
      sampler,
      estimateModel: () => sampler.getEstimate().model,
      getResult() {
        const { model, reviewTopics } = sampler.getEstimate();
        const { model: phraseModel, heldOutDistributions } = sampler.trainPhraseModel();
        /** @type {IsnChainState} */
        const chainState = {
          state: sampler.getState(),
          sampleCount: sampler.getSampleCount(),
          topicIndices: sampler.computeTopicPermutation(),
          impliedScores: core.summarizeForecast(heldOutDistributions[ratingIndex]).means,
        };
        return { fittedModel: { model, phraseModel }, reviewTopics, chainState };
      },
    };
  },

  inferTopics: (fittedModel, corpus) =>
    core.inferTopicProportions(fittedModel.model, selectTopicalTokens(fittedModel, corpus)),
  findPassageTopics({ fittedModel, vocabulary }, { tokens, terms }, passages) {
    const surfaceTokens = remapTokens(
      passages.tokenOffsets,
      (token) => (getTermId(terms, token) < 0 ? -1 : tokens.surfaceTokens[token]),
      tokens.tokenStrings,
      vocabulary.keys,
    );
    const words = selectTopicalTokens(fittedModel, { surfaceTokens });
    return core.findPassageTopics(fittedModel.model, passages, words);
  },
  scoreDocumentCompletion: (fittedModel, corpus) =>
    core.computeCompletionGain(
      fittedModel.model,
      selectTopicalTokens(fittedModel, corpus),
      corpus.surfaceTokens.wordIds.length,
    ),
  forecastRatings: (fittedModel, corpus) =>
    core.predictIsnDistributions(requirePhraseModel(fittedModel).forecaster, omitTerms(corpus)),

  getPriors({ model }, { isnPreset }) {
    const { priors } = core.getIsnPresetSettings(
      core.IsnPreset[isnPreset],
      model.topicShares.length,
      0,
      0,
    );
    const { routes, alpha, beta, gamma, delta, selfTransitionPrior } = priors;
    const routesHelp = 'For the background, the review’s own words, topic words and phrases';
    return [
      { label: 'α, topics in a review', values: [alpha] },
      { label: 'β, words in a topic', values: [beta] },
      { label: 'γ, the next word of a phrase', values: [gamma] },
      {
        label: 'δ, the next topic',
        help: 'For a change of topic, and for none',
        values: [delta, delta + selfTransitionPrior],
      },
      { label: 'ε, where a word comes from', help: routesHelp, values: routes },
    ];
  },
};
