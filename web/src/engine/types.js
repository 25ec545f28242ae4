/** @import {Corpus, Forecaster, Forecasts, Matrix, Model, Passages, Run, Sampler, Texts} from '#core' */
/** @import {ImportOptions, Layout, Reviews, Table} from '../input/types.js' */
/** @import {Terms, TextRules, Tokens} from '../text/types.js' */
/** @import {Settings} from '../shared/settings.js' */
/** @import {Source} from './source.js' */

/**
 * The strings of a corpus's word ids. `keys` are matched against new text; `labels` are displayed.
 * @typedef {object} Vocabulary
 * @property {string[]} keys
 * @property {string[]} labels
 * @property {Uint8Array} [isStopWord] for surface tokens only: 1 if cleaning drops the token
 */

/**
 * A parsed, tokenized and encoded file. Immutable.
 * @typedef {object} Dataset
 * @property {Source} source
 * @property {ImportOptions} importOptions
 * @property {Settings} settings only the "text" group affects a dataset
 * @property {Table} table
 * @property {Layout} layout
 * @property {Reviews} reviews
 * @property {string} language the majority's
 * @property {TextRules} [textRules]
 * @property {string[]} [textNotes] on the languages and the boilerplate
 * @property {Tokens} tokens
 * @property {Terms} terms
 * @property {Uint32Array} keptTermIds for each term of the corpus, its index in `terms.keys`
 * @property {string[]} unknownWords entries of `settings.remove` that match no term
 * @property {{terms: Vocabulary, surfaceTokens: Vocabulary}} vocabularies
 * @property {Corpus} corpus
 * @property {Addition[]} [additions] present while `keptTermIds` is frozen at the fitted reviews'
 */

/**
 * A file that was appended after the fit. Its reviews extend to the `firstReview` of the next.
 * @typedef {object} Addition
 * @property {string} name
 * @property {number} firstReview
 * @property {number} skippedRowCount the rows that the table already had
 */

/** @typedef {Pick<Dataset, 'tokens' | 'terms' | 'corpus'>} EncodedReviews of any file */

/**
 * The estimated parameters. An adapter may add its own plain data.
 * @typedef {object} FittedModel
 * @property {Model} model
 * @property {import('#core').PhraseModel} [phraseModel] for ISN only
 * @property {Aspects} [aspects] for the sentence unit only
 */

/**
 * @typedef {object} Aspects
 * @property {import('#core').Lexicon} lexicon
 * @property {string[]} names each topic's suggested name, or ''
 */

/**
 * The text that the sentence unit learns from. `surfaceTokens` has each word's spelling, as an index
 * into `tokenStrings`. `seeds` replaces those that the core would select.
 * @typedef {import('#core').PassageTerms & {surfaceTokens: Uint32Array, tokenStrings: string[], keywords: import('#core').Keywords, seeds?: import('#core').Seeds}} TrainingPassages
 */

/** @typedef {Corpus & {trainingPassages?: TrainingPassages}} TrainingCorpus */

/**
 * The inputs of prediction for new reviews. Plain data, with nothing specific to one review.
 * @typedef {object} Predictor
 * @property {Settings} settings
 * @property {Layout} layout
 * @property {string} language
 * @property {TextRules} [textRules]
 * @property {Vocabulary} vocabulary the rows of `fittedModel.model.termTopics`
 * @property {FittedModel} fittedModel
 * @property {Forecaster | null} [forecaster] for the method 'best'; trained after the topics
 * @property {import('#core').SentimentModel | null} [sentimentModel] scores new reviews' passages
 */

/**
 * The result of a completed run. Plain data.
 * @typedef {object} SamplingResult
 * @property {FittedModel} fittedModel
 * @property {Matrix} reviewTopics θ; conditioned on the ratings, so invalid for forecasting them
 * @property {unknown} chainState adapter-specific state from which the run can be resumed; null if a
 *   longer run starts again
 */

/**
 * A completed fit. Immutable.
 * @typedef {object} Analysis
 * @property {Dataset} dataset
 * @property {Predictor} predictor
 * @property {Matrix} reviewTopics
 * @property {unknown} chainState
 * @property {Run} run
 * @property {Passages} passages
 * @property {Texts} passageTopics the topics that each passage mentions
 * @property {Float32Array | null} [passageSentiments] on −1..1
 * @property {import('#core').SentimentSkill} sentimentSkill
 * @property {{sampling: number, forecast?: number}} seconds
 * @property {Forecasts | null} [outOfFold] set together with `predictor.forecaster`
 * @property {TopicEdit[]} topicEdits one for each topic
 * @property {string[]} [unmatchedTopicNames] the previous fit's edited topics that have no match in this
 * @property {boolean} [isSteered] whether the user changed the topics or mentions after the fit
 * @property {import('./evaluation/types.js').Evaluation} [evaluation] computed on request
 * @property {import('./evaluation/types.js').Stability} [stability] part of a small fit, or else computed on request
 */

/**
 * The user's changes to a topic.
 * @typedef {object} TopicEdit
 * @property {string} name '' selects the suggested name
 * @property {boolean} isHidden
 * @property {import('../shared/categories.js').Keyword[]} [excludedWords] no evidence for the topic
 * @property {string[]} [wrongSentences] the texts of passages that do not mention it
 */

/**
 * A model saved without its reviews.
 * @typedef {Pick<Analysis, 'predictor' | 'topicEdits'> & {name: string}} SharedModel
 */

/**
 * The interface that each model implements. Traits that need no core are in shared/models.js.
 * @typedef {object} ModelAdapter
 * @property {(corpus: TrainingCorpus, settings: Settings, previous?: SamplingResult) => SamplerHandle} createSampler
 * @property {(fittedModel: FittedModel, corpus: Corpus) => Matrix} inferTopics θ from the words alone
 * @property {(predictor: Predictor, reviews: EncodedReviews, passages: Passages) => Texts} findPassageTopics
 * @property {(fittedModel: FittedModel, corpus: Corpus) => import('#core').DocumentCompletion} scoreDocumentCompletion
 * @property {(fittedModel: FittedModel, corpus: Corpus, topicProportions: Matrix) => Matrix[]} forecastRatings
 *   a reviews × scores matrix for each rating; no rating is an input of its own forecast
 * @property {(fittedModel: FittedModel, settings: Settings) => PriorDescription[]} getPriors their values at the end of the run
 */

/** @typedef {{label: string, help?: string, values: number[]}} PriorDescription */

/**
 * @typedef {object} SamplerHandle
 * @property {Sampler} sampler the caller deletes it
 * @property {() => Model} estimateModel
 * @property {() => SamplingResult} getResult
 */

export {};
