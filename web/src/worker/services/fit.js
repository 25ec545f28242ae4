import { formatKeywords, resolveCategory } from '../../engine/categories.js';
import { summarizeDataset } from '../../engine/dataset-summary.js';
import { unfreezeDataset } from '../../engine/dataset.js';
import { fitModel, getModelVocabulary, getResumeSettings } from '../../engine/fit.js';
import { removeWrongMentions } from '../../engine/steering/wrong-mentions.js';
import { releaseThreads, startThreads } from '../../engine/threads.js';
import { carryOverEdits } from '../../engine/topic-matching.js';
import { describeTopics } from '../../engine/topics.js';
import { haveSameModelInput, isSameFit, rebaseAnalysis } from '../../project/workspace.js';

/** @import {SamplingProgress} from '../../engine/fit.js' */
/** @import {Settings} from '../../shared/settings.js' */
/** @import {Analysis, Dataset} from '../../engine/types.js' */

const MIN_REPORT_INTERVAL_MS = 150;
/** Progress reports are spaced so that building them takes at most this fraction of the time. */
const MAX_REPORT_TIME_SHARE = 0.04;

/**
 * @typedef {object} FitProgress
 * @property {import('#core').Run} run
 * @property {number} totalSweepCount including completed sweeps
 * @property {number} remainingSeconds
 * @property {import('../../engine/topics.js').Topic[]} topics
 * @property {import('../../engine/rated-topics.js').RatedScale[]} scales
 */

/** Lets queued messages be handled. Unlike a timer, a message is not throttled in a hidden tab. */
const yieldToEventLoop = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** @param {import('../session.js').Session} session */
export function createFitService(session) {
  /** @type {Generator<SamplingProgress, Analysis> | null} */
  let activeFit = null;
  /** @type {Promise<void> | null} */
  let pausePromise = null;
  let resolvePause = () => {};

  function resumeFit() {
    resolvePause();
    pausePromise = null;
  }

  function cancelFit() {
    activeFit?.return(/** @type {never} */ (undefined));
    activeFit = null;
    resumeFit();
    session.publish({ fitProgress: null });
  }

  /**
   * @param {Dataset} dataset
   * @param {Settings} settings
   * @param {Analysis} [previous]
   * @returns {Promise<boolean>} false if it was cancelled
   */
  async function runFit(dataset, settings, previous) {
    cancelFit();
    session.releaseLargeSteps();
    const { id } = session.workspace;
    const unsubscribe = session.subscribe(() => {
      const isObsolete =
        session.workspace.id !== id ||
        session.dataset?.table !== dataset.table ||
        (previous && !isSameFit(session.analysis, previous));
      if (isObsolete && activeFit === slices) cancelFit();
    });
    const slices = (activeFit = fitModel(dataset, settings, previous));
    const scales = summarizeDataset(dataset).ratings;
    let nextReportTime = 0;
    try {
      await startThreads(dataset.corpus, settings);
      while (activeFit === slices) {
        const slice = slices.next();
        if (slice.done) {
          releaseThreads(dataset.corpus);
          unsubscribe();
          commitFit(slice.value, Boolean(previous));
          return true;
        }
        const now = performance.now();
        if (now >= nextReportTime) {
          const { run, totalSweepCount, remainingSeconds, estimateModel } = slice.value;
          const topics = describeTopics(
            estimateModel(),
            getModelVocabulary(dataset, settings),
            scales,
          );
          session.publish({
            fitProgress: { run, totalSweepCount, remainingSeconds, topics, scales },
          });
          nextReportTime =
            now +
            Math.max(MIN_REPORT_INTERVAL_MS, (performance.now() - now) / MAX_REPORT_TIME_SHARE);
        }
        await yieldToEventLoop();
        await pausePromise;
      }
      return false;
    } finally {
      unsubscribe();
      if (activeFit === slices) cancelFit();
    }
  }

  /**
   * @param {Analysis} result
   * @param {boolean} isExtension whether it continues the run of the current fit
   */
  function commitFit(result, isExtension) {
    const { analysis: current, topicCountSearch } = session.workspace;
    const latest = session.requireDataset();
    // A full refit ends the freeze of the vocabulary, unless the import changed meanwhile.
    const isUnfrozen = latest.additions && latest.importOptions === result.dataset.importOptions;
    const dataset = isUnfrozen ? result.dataset : latest;
    const analysis = rebaseAnalysis(result, dataset);
    if (!current) return session.commit({ analysis }, null);
    if (isExtension) {
      const { topicEdits, evaluation } = current;
      const stability = analysis.stability ?? current.stability;
      return session.commit(
        { analysis: removeWrongMentions({ ...analysis, topicEdits, evaluation, stability }) },
        'running on',
      );
    }
    const isSearchValid = haveSameModelInput(current.dataset, analysis.dataset);
    session.commit(
      {
        dataset,
        analysis: carryOverEdits(current, analysis),
        topicCountSearch: isSearchValid ? topicCountSearch : null,
      },
      'the new fit',
    );
  }

  return {
    /** @param {Settings} settings */
    async fitModel(settings) {
      const dataset = session.requireDataset();
      // The keywords are cleaned again, since the text settings may have changed.
      const categories = [];
      for (const category of settings.categories)
        categories.push(
          await resolveCategory(category.name, formatKeywords(category.keywords), dataset),
        );
      return runFit(dataset.additions ? await unfreezeDataset(dataset) : dataset, {
        ...settings,
        categories,
      });
    },

    /** @param {number} extraSweepCount */
    extendRun(extraSweepCount) {
      const analysis = session.requireAnalysis();
      const sweeps = analysis.run.sweepCount + extraSweepCount;
      return runFit(analysis.dataset, getResumeSettings(analysis, { sweeps }), analysis);
    },

    pauseFit() {
      if (activeFit) pausePromise ??= new Promise((resolve) => (resolvePause = resolve));
    },
    resumeFit,
    cancelFit,
  };
}
