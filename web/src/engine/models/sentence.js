// The sentence unit of TSAM and LDA, which docs/aspects.md describes. One chain learns the topics
// from the passages' words. A second then attaches the ratings, so that they cannot affect a topic.
import { MODEL_TRAITS } from '../../shared/models.js';
import { getDefaultTopicCount, MAX_DEFAULT_TOPIC_COUNT } from '../../shared/settings.js';
import { core, selectChainBuild } from '../core.js';
import { encodeKnownTerms } from '../vocabulary.js';
import { createRun, NO_RATINGS, toChainSettings } from './chain.js';
import { suggestTopicNames } from './topic-names.js';

/** @import {AspectModel, Corpus, Estimate} from '#core' */
/** @import {Settings} from '../../shared/settings.js' */
/** @import {FittedModel, ModelAdapter, TrainingPassages} from '../types.js' */

/** The classes mix quickly once the words' topics are fixed. */
const CLASS_SWEEP_COUNT = 100;

/** @param {FittedModel} fittedModel */
function getLexicon({ aspects }) {
  if (!aspects) throw new Error('fittedModel.aspects is missing; expected a sentence-unit model');
  return aspects.lexicon;
}

/**
 * @param {TrainingPassages} passages
 * @param {Settings} settings
 */
export function selectSeeds(passages, { topics, categories }) {
  /** @param {number} minTopicCount */
  const select = (minTopicCount) =>
    core.selectSeeds(passages, {
      categoryCount: categories.length,
      keywords: passages.keywords,
      minTopicCount,
      maxTopicCount: topics ?? MAX_DEFAULT_TOPIC_COUNT,
    });
  const seeds = select(topics ?? 0);
  // A file too small for any seed gets a few unseeded topics.
  return seeds.headTerms.length > 0
    ? seeds
    : select(getDefaultTopicCount(passages.reviewOffsets.length - 1));
}

/**
 * Samples each review's class and ψ as in the paper, with the topics of its words held fixed.
 * @param {AspectModel} aspectModel
 * @param {Corpus} corpus
 * @param {Settings} settings
 * @returns {Estimate}
 */
function attachClasses({ model, lexicon }, { terms, ratings }, settings) {
  const { texts, topics } = core.observeTopics(lexicon, terms);
  const chain = new core.Chain(
    { ...texts, offsets: new Uint32Array(texts.offsets.length), wordIds: new Uint32Array() },
    ratings,
    toChainSettings(
      { ...settings, topics: model.topicShares.length, alpha: model.alpha, learnPriors: false },
      1,
    ),
  );
  try {
    chain.addObservedTokens(texts, topics);
    chain.advanceRun(createRun(CLASS_SWEEP_COUNT / 2), CLASS_SWEEP_COUNT);
    const { reviewTopics, model: classModel } = chain.getEstimate();
    const { topicRatings, classSizes, maxScores } = classModel;
    return { model: { ...model, topicRatings, classSizes, maxScores }, reviewTopics };
  } finally {
    chain.delete();
  }
}

/**
 * Sets ψ to the θ-weighted mean scores.
 * @param {AspectModel} aspectModel
 * @param {Corpus} corpus
 * @returns {Estimate}
 */
function attachMeanScores({ model, lexicon }, { terms, ratings }) {
  const reviewTopics = core.computeTopicProportions(lexicon, model, terms);
  return { model: core.attachTopicRatings({ model, reviewTopics }, ratings), reviewTopics };
}

/** @type {(aspectModel: AspectModel, corpus: Corpus, settings: Settings) => Estimate} */
export const attachRatings = (aspectModel, corpus, settings) =>
  MODEL_TRAITS[settings.model].hasClasses
    ? attachClasses(aspectModel, corpus, settings)
    : attachMeanScores(aspectModel, corpus);

/**
 * A category with no keyword in the file has no seeds, so the chain fills it with unrelated terms.
 * @param {AspectModel} aspectModel
 * @param {Settings} settings
 */
function clearUnusedCategories(aspectModel, { categories }) {
  const { keywords, termTopics } = aspectModel.lexicon;
  return categories.reduce(
    (current, _, topic) =>
      keywords.topics.includes(topic)
        ? current
        : core.excludeTerms(current, topic, Uint32Array.from(termTopics.keys())),
    aspectModel,
  );
}

/** @type {Omit<ModelAdapter, 'forecastRatings' | 'getPriors'>} */
export const sentenceAdapter = {
  createSampler(corpus, settings) {
    const passages = corpus.trainingPassages;
    if (!passages) throw new Error('corpus.trainingPassages is missing; see getTrainingCorpus');
    const { keywords } = passages;
    const seeds = passages.seeds ?? selectSeeds(passages, settings);
    const input = core.buildSamplerInput(passages.texts, seeds, keywords);
    const topics = seeds.headTerms.length + core.BACKGROUND_TOPIC_COUNT;
    const { Chain, threadCount } = selectChainBuild(settings.threads);
    const sampler = new Chain(
      input.latent,
      NO_RATINGS,
      toChainSettings({ ...settings, topics }, threadCount),
    );
    sampler.addObservedTokens(input.observed.texts, input.observed.topics);

    const summarizeChain = () =>
      core.summarizeChain(sampler.getEstimate().model, input, seeds, keywords);
    return {
      sampler,
      estimateModel: () => attachMeanScores(summarizeChain(), corpus).model,
      getResult() {
        const aspectModel = clearUnusedCategories(summarizeChain(), settings);
        const { model, reviewTopics } = attachRatings(aspectModel, corpus, settings);
        const names = suggestTopicNames(passages, seeds).map(
          (name, topic) => settings.categories[topic]?.name ?? name,
        );
        const aspects = { lexicon: aspectModel.lexicon, names };
        // The run is short and deterministic, so a longer one starts again instead of resuming.
        return { fittedModel: { model, aspects }, reviewTopics, chainState: null };
      },
    };
  },

  inferTopics: (fittedModel, { terms }) =>
    core.computeTopicProportions(getLexicon(fittedModel), fittedModel.model, terms),

  findPassageTopics: ({ fittedModel, vocabulary }, { tokens, terms }, { tokenOffsets }) =>
    core.findMentionedTopics(
      getLexicon(fittedModel),
      encodeKnownTerms({ tokens: { ...tokens, offsets: tokenOffsets }, terms }, vocabulary.keys),
      fittedModel.model.topicShares.length,
    ),

  scoreDocumentCompletion: (fittedModel, { terms }) =>
    core.computeCompletionGain(
      fittedModel.model,
      core.selectTopicalWords(getLexicon(fittedModel), terms),
      terms.wordIds.length,
    ),
};
