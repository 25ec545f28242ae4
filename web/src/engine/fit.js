import { checkCategories } from '../shared/categories.js';
import { checkMemoryLimit, getDatasetSizes } from '../shared/cost-estimate.js';
import { UserError } from '../shared/errors.js';
import { MODEL_TRAITS } from '../shared/models.js';
import { getBurnIn, getSweepCount, parseSettings } from '../shared/settings.js';
import { annotatePassages } from './mentions.js';
import { createRun } from './models/chain.js';
import { MODEL_ADAPTERS } from './models/index.js';
import { attachSentiment } from './sentiment.js';
import { listExtraSeeds, matchRefit, needsStabilityCheck, summarizeRefits } from './stability.js';
import { createTopicEdits } from './topics.js';
import { getTrainingCorpus } from './training-corpus.js';

/** @import {Corpus, Model, Run} from '#core' */
/** @import {Settings} from '../shared/settings.js' */
/** @import {Analysis, Dataset, Predictor, SamplingResult, Vocabulary} from './types.js' */

/** The target duration of a slice of sweeps. Slice boundaries do not affect results. */
const SLICE_DURATION_MS = 25;

/**
 * @typedef {object} SamplingProgress
 * @property {Run} run
 * @property {number} totalSweepCount including completed sweeps
 * @property {number} elapsedSeconds sampling time so far
 * @property {number} remainingSeconds
 * @property {() => Model} estimateModel
 */

/**
 * Runs a chain to completion, yielding after each slice of sweeps. Call `return()` to cancel.
 * @param {import('./types.js').TrainingCorpus} corpus
 * @param {Settings} settings
 * @param {SamplingResult & {run: Run}} [previous] a completed run to resume
 * @returns {Generator<SamplingProgress, SamplingResult & {run: Run, seconds: number}>}
 */
export function* runSampler(corpus, settings, previous) {
  let run = previous?.run ?? createRun(getBurnIn(settings));
  const totalSweepCount = getSweepCount(settings);
  const adapter = MODEL_ADAPTERS[settings.model];
  const { sampler, estimateModel, getResult } = adapter.createSampler(corpus, settings, previous);
  try {
    const initialSweepCount = run.sweepCount;
    let elapsedMs = 0;
    let sliceSweepCount = 1;
    while (run.sweepCount < totalSweepCount) {
      const startTime = performance.now();
      run = sampler.advanceRun(run, Math.min(sliceSweepCount, totalSweepCount - run.sweepCount));
      elapsedMs += performance.now() - startTime;
      const msPerSweep = elapsedMs / (run.sweepCount - initialSweepCount);
      sliceSweepCount = Math.max(
        1,
        Math.min(2 * sliceSweepCount, Math.floor(SLICE_DURATION_MS / msPerSweep)),
      );
      const remainingSeconds = (msPerSweep * (totalSweepCount - run.sweepCount)) / 1000;
      yield {
        run,
        totalSweepCount,
        elapsedSeconds: elapsedMs / 1000,
        remainingSeconds,
        estimateModel,
      };
    }
    return { ...getResult(), run, seconds: elapsedMs / 1000 };
  } finally {
    sampler.delete();
  }
}

/**
 * Fits a model to a dataset. Yields and cancels like `runSampler`.
 * @param {Dataset} dataset
 * @param {Settings} settings
 * @param {Analysis} [previous] a completed fit of `dataset` to resume
 * @returns {Generator<SamplingProgress, Analysis>}
 */
export function* fitModel(dataset, settings, previous) {
  checkFittable(dataset, settings);
  if (previous?.isSteered && !previous.chainState) {
    throw new UserError('The run of edited topics cannot be extended. Fit again with more sweeps.');
  }
  const corpus = getTrainingCorpus(dataset, settings);
  const { fittedModel, seconds, ...rest } = yield* runSampler(
    corpus,
    settings,
    previous?.chainState ? { ...previous, fittedModel: previous.predictor.fittedModel } : undefined,
  );
  const { layout, language, textRules } = dataset;
  const vocabulary = getModelVocabulary(dataset, settings);
  const predictor = { settings, layout, language, textRules, vocabulary, fittedModel };
  const stability = needsStabilityCheck(dataset.corpus, settings, rest.reviewTopics)
    ? yield* refitWithOtherSeeds(corpus, predictor, rest)
    : undefined;
  return attachSentiment({
    ...rest,
    stability,
    dataset,
    predictor,
    ...annotatePassages(predictor, dataset),
    seconds: { sampling: seconds + (previous?.seconds.sampling ?? 0) },
    topicEdits: previous?.topicEdits ?? createTopicEdits(fittedModel.model),
  });
}

/**
 * Checks a completed fit's stability. Each yield reports that fit, so that its topics stay in view.
 * @param {Corpus} corpus
 * @param {Predictor} predictor
 * @param {Pick<Analysis, 'reviewTopics' | 'run'>} fit
 * @returns {Generator<SamplingProgress, Analysis['stability']>}
 */
function* refitWithOtherSeeds(
  corpus,
  { settings, fittedModel, vocabulary },
  { reviewTopics, run },
) {
  const progress = {
    run,
    totalSweepCount: run.sweepCount,
    elapsedSeconds: 0,
    remainingSeconds: 0,
    estimateModel: () => fittedModel.model,
  };
  const refits = [];
  for (const seed of listExtraSeeds(settings)) {
    const slices = runSampler(corpus, { ...settings, seed });
    try {
      let slice;
      while (!(slice = slices.next()).done) yield progress;
      refits.push(matchRefit(reviewTopics, slice.value, seed));
    } finally {
      slices.return(/** @type {never} */ (undefined));
    }
  }
  return {
    reviewCount: reviewTopics.rowCount,
    topics: summarizeRefits(refits, (wordId) => vocabulary.labels[wordId]),
  };
}

/**
 * Returns the settings with which `fitModel` resumes an analysis. The burn-in is pinned, because
 * its default depends on the sweep count.
 * @param {Analysis} analysis
 * @param {{sweeps: unknown, threads?: unknown}} overrides `sweeps` includes the completed sweeps
 */
export function getResumeSettings({ predictor, run, dataset }, overrides) {
  const settings = parseSettings({ ...predictor.settings, burnIn: run.burnIn, ...overrides });
  if (dataset.additions && getSweepCount(settings) > run.sweepCount) {
    throw new UserError(
      'Reviews were added under frozen topics, so the run cannot be extended. Fit again instead.',
    );
  }
  return settings;
}

/**
 * Runs `runSampler` or `fitModel` synchronously to completion.
 * @template Result
 * @param {Generator<SamplingProgress, Result>} slices
 * @param {(progress: SamplingProgress) => void} [onProgress]
 */
export function runToCompletion(slices, onProgress) {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    onProgress?.(slice.value);
  }
}

/**
 * Returns the vocabulary of the tokens that `settings.model` reads.
 * @param {Dataset} dataset
 * @param {Settings} settings
 * @returns {Vocabulary}
 */
export function getModelVocabulary({ vocabularies }, { model }) {
  const { tokenView } = MODEL_TRAITS[model];
  return tokenView ? vocabularies[tokenView] : { keys: [], labels: [] };
}

/**
 * Throws a UserError with the reason if the model cannot be fitted to `dataset`.
 * @param {Dataset} dataset
 * @param {Settings} settings
 */
export function checkFittable(dataset, settings) {
  getBurnIn(settings); // Throws unless the burn-in is shorter than the run.
  checkMemoryLimit(getDatasetSizes(dataset), settings);
  const { source, layout, corpus } = dataset;
  const { label, tokenView, modeledRatings } = MODEL_TRAITS[settings.model];
  const hasRatings = layout.ratings.length > 0;
  checkCategories(settings);
  if (!tokenView) {
    if (hasRatings) return;
    throw new UserError(`${label} needs ratings, and ${source.name} has no rating column.`);
  }
  if (layout.text.length === 0) {
    const alternative = hasRatings ? ', or use the model SAM, which needs only ratings' : '';
    throw new UserError(`${source.name} has no column of review text. Choose one${alternative}.`);
  }
  if (modeledRatings === 'one' && settings.isnRating > layout.ratings.length) {
    throw new UserError(
      hasRatings
        ? `${label} is set to model rating ${settings.isnRating}, but ${source.name} has only ${layout.ratings.length}.`
        : `${label} needs a rating, and ${source.name} has no rating column.`,
    );
  }
  if (corpus[tokenView].wordIds.length === 0) {
    throw new UserError(
      `The text in ${layout.text.join(' and ')} has no usable words: each is a stop word, a ` +
        `number, or used fewer than ${settings.minCount} times.`,
    );
  }
}
