// fit.json: the per-review results of a fit, and the sampler state from which it can be resumed.
import * as v from 'valibot';
import { countFittedReviews } from '../../engine/dataset.js';
import { getModelVocabulary } from '../../engine/fit.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import {
  checkEqual,
  checkIndices,
  checkLength,
  checkMatrixShape,
  checkProbabilities,
  rejectValue,
} from './validation.js';
import { EVALUATION, STABILITY, validateEvaluation } from './evaluation.js';
import { field, nullish, optional, record, verbatim } from './codec.js';
import {
  BOOLEAN,
  F32_ARRAY,
  F64_ARRAY,
  FINITE,
  I16_ARRAY,
  MATRIX,
  STRINGS,
  U16_ARRAY,
  U32_ARRAY,
  UINT,
} from './fields.js';
import { OUT_OF_FOLD, validateOutOfFold } from './forecast.js';
import { ISN_CHAIN, validateIsnChain } from './isn.js';
import { PASSAGE_TOPICS, PASSAGES, unpackPassages } from './passages.js';
import { SENTIMENT_SKILL, unpackSentiment } from './sentiment.js';

/** @import {Assignments, Run} from '#core' */
/** @import {TsamChainState} from '../../engine/models/tsam.js' */
/** @import {Analysis, Dataset, Predictor} from '../../engine/types.js' */
/** @import {Codec} from './codec.js' */

/** @typedef {'dataset' | 'predictor' | 'topicEdits'} InOtherDocuments */
/** @typedef {'passages' | 'passageTopics' | 'sentimentSkill'} AbsentInFormat1 */
/** @typedef {Omit<Analysis, InOtherDocuments | AbsentInFormat1> & Partial<Pick<Analysis, AbsentInFormat1>>} FitDocument */

/** @type {Codec<Assignments>} */
const ASSIGNMENTS = record({
  tokenTopics: field('tokenTopics', U16_ARRAY),
  classes: field('classes', I16_ARRAY),
});

/** @type {Codec<TsamChainState>} */
const TSAM_CHAIN = record({
  assignments: field('assignments', ASSIGNMENTS),
  sampleCount: field('samples', UINT),
});

/** @type {Codec<Run>} */
const RUN = record({
  burnIn: field('burnIn', UINT),
  sweepCount: field('sweeps', UINT),
  traceSweeps: field('traceSweeps', U32_ARRAY),
  logJoints: field('logJoints', F64_ARRAY),
  logLikelihoods: field('logLikelihoods', F64_ARRAY),
});

/** @type {Codec<Analysis['seconds']>} */
const DURATIONS = record({
  sampling: field('sampling', FINITE),
  forecast: field('forecast', optional(FINITE)),
});

/**
 * `Analysis.chainState` is opaque outside the model's adapter, and its format depends on the sampler.
 * @param {Predictor} predictor
 * @returns {{codec: Codec<any>, validate: (chain: any, dataset: Dataset, predictor: Predictor) => void}}
 */
function getChainFormat({ fittedModel }) {
  if (fittedModel.aspects) return { codec: verbatim(v.null()), validate() {} };
  return fittedModel.phraseModel
    ? { codec: ISN_CHAIN, validate: validateIsnChain }
    : { codec: TSAM_CHAIN, validate: validateTsamChain };
}

/**
 * @param {Predictor} predictor
 * @returns {Codec<FitDocument>}
 */
export const createFitCodec = (predictor) =>
  record({
    reviewTopics: field('reviewTopics', MATRIX),
    chainState: field('chain', getChainFormat(predictor).codec),
    run: field('run', RUN),
    seconds: field('seconds', DURATIONS),
    outOfFold: field('outOfFold', nullish(OUT_OF_FOLD)),
    evaluation: field('evaluation', optional(EVALUATION)),
    stability: field('stability', optional(STABILITY)),
    unmatchedTopicNames: field('unmatchedTopicNames', optional(STRINGS)),
    isSteered: field('isSteered', optional(BOOLEAN)),
    passages: field('passages', optional(PASSAGES)),
    passageTopics: field('passageTopics', optional(PASSAGE_TOPICS)),
    passageSentiments: field('passageSentiments', nullish(F32_ARRAY)),
    sentimentSkill: field('sentimentSkill', optional(SENTIMENT_SKILL)),
  });

/**
 * @param {FitDocument} fit
 * @param {Pick<Analysis, InOtherDocuments>} parts
 * @returns {Analysis}
 */
export function unpackFit(fit, { dataset, predictor, topicEdits }) {
  const { reviewTopics, chainState, run, outOfFold, evaluation, stability } = fit;
  const { settings, vocabulary, fittedModel, forecaster, layout } = predictor;
  const reviewCount = dataset.reviews.rows.length;
  const topicCount = topicEdits.length;

  // Added reviews can bring surface tokens that the model lacks.
  const keys = getModelVocabulary(dataset, settings).keys.slice(
    0,
    dataset.additions ? vocabulary.keys.length : Infinity,
  );
  checkLength('model.vocabulary.keys', vocabulary.keys, keys.length);
  keys.forEach((key, i) => checkEqual(`model.vocabulary.keys[${i}]`, vocabulary.keys[i], key));
  checkMatrixShape('fit.reviewTopics', reviewTopics, reviewCount, topicCount);
  checkProbabilities('fit.reviewTopics.values', reviewTopics.values);
  getChainFormat(predictor).validate(chainState, dataset, predictor);
  validateRun(run, settings.sweeps);

  if (!outOfFold !== !forecaster) {
    rejectValue('fit.outOfFold', outOfFold, 'it together with model.forecaster, or neither');
  }
  if (outOfFold) validateOutOfFold(outOfFold, fittedModel.model, reviewCount);
  if (evaluation) validateEvaluation(evaluation, reviewCount, layout.ratings.length);
  if (stability) checkLength('fit.stability.topics', stability.topics, topicCount);
  const passages = unpackPassages(fit, dataset, predictor);
  return unpackSentiment({ ...fit, ...passages, dataset, predictor, topicEdits });
}

/**
 * @param {Run} run
 * @param {number | null} requestedSweepCount null if the model's default was used
 */
function validateRun(
  { burnIn, sweepCount, traceSweeps, logJoints, logLikelihoods },
  requestedSweepCount,
) {
  checkEqual('fit.run.sweeps', sweepCount, requestedSweepCount ?? sweepCount);
  if (burnIn >= sweepCount) rejectValue('fit.run.burnIn', burnIn, `less than ${sweepCount}`);
  checkLength('fit.run.logJoints', logJoints, traceSweeps.length);
  checkLength('fit.run.logLikelihoods', logLikelihoods, traceSweeps.length);
}

/**
 * @param {TsamChainState} chainState
 * @param {Dataset} dataset
 * @param {Predictor} predictor
 */
function validateTsamChain({ assignments }, dataset, { settings, fittedModel }) {
  const { tokenTopics, classes } = assignments;
  const { tokenView } = MODEL_TRAITS[settings.model];
  const reviewCount = countFittedReviews(dataset);
  const tokenCount = tokenView ? dataset.corpus[tokenView].offsets[reviewCount] : 0;
  const topicCount = fittedModel.model.topicShares.length;
  const key = 'fit.chain.assignments';
  checkLength(`${key}.tokenTopics`, tokenTopics, tokenCount);
  checkIndices(`${key}.tokenTopics`, tokenTopics, topicCount);
  checkLength(`${key}.classes`, classes, reviewCount);
  checkIndices(`${key}.classes`, classes, topicCount, { allowsNone: true });
}
