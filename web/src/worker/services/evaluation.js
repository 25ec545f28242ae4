import { core } from '../../engine/core.js';
import { evaluateForecasts } from '../../engine/evaluation/evaluate.js';
import { checkStability } from '../../engine/evaluation/stability.js';
import { searchTopicCounts } from '../../engine/evaluation/topic-count-search.js';
import { MODEL_ADAPTERS } from '../../engine/models/index.js';
import { isSameFit } from '../../project/workspace.js';
import { parseTopicCounts } from '../../shared/topic-count-range.js';
import { describeConvergence } from '../../shared/wording/evaluation.js';

/** @import {JobOptions} from '../../engine/jobs.js' */
/** @import {Analysis} from '../../engine/types.js' */

/** @typedef {'evaluation' | 'topicCountSearch' | 'stability'} CheckName */
/** @typedef {{name: CheckName, fraction: number}} CheckProgress `fraction` is in [0, 1] */

/** @param {import('../session.js').Session} session */
export function createEvaluationService(session) {
  /** @type {AbortController | null} */
  let activeController = null;

  /**
   * Runs one check at a time. A check is aborted if its fit is replaced, but not if a topic is
   * edited.
   * @param {CheckName} name
   * @param {(analysis: Analysis, jobOptions: JobOptions) => Promise<Partial<Analysis> | void>} computeResults
   */
  async function runCheck(name, computeResults) {
    const analysis = session.requireAnalysis();
    activeController?.abort();
    const controller = (activeController = new AbortController());
    let publishedFraction = -1;
    /** @param {number} fraction */
    function onProgress(fraction) {
      if (!isSameFit(session.analysis, analysis)) controller.abort();
      const rounded = Math.floor(100 * fraction) / 100;
      if (rounded <= publishedFraction) return;
      publishedFraction = rounded;
      session.publish({ checkProgress: { name, fraction: rounded } });
    }
    try {
      onProgress(0);
      const results = await computeResults(analysis, { signal: controller.signal, onProgress });
      session.amendAnalyses((other) =>
        results && isSameFit(other, analysis) ? { ...other, ...results } : other,
      );
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      if (activeController === controller) session.publish({ checkProgress: null });
    }
  }

  return {
    describeConvergence() {
      const { run } = session.requireAnalysis();
      return describeConvergence(core.diagnoseConvergence(run), run);
    },

    listPriors() {
      const { settings, fittedModel } = session.requirePredictor();
      return MODEL_ADAPTERS[settings.model].getPriors(fittedModel, settings);
    },

    /** @param {import('../../engine/evaluation/types.js').HoldOutStrategy} holdOut */
    evaluateForecasts: (holdOut) =>
      runCheck('evaluation', async ({ dataset, predictor }, jobOptions) => ({
        evaluation: await evaluateForecasts(dataset, predictor.settings, {
          holdOut,
          ...jobOptions,
        }),
      })),

    checkStability: () =>
      runCheck('stability', async (analysis, jobOptions) => ({
        stability: await checkStability(analysis, jobOptions),
      })),

    /**
     * The result outlives the fit, because applying the recommendation replaces the fit.
     * @param {string} text the topic counts, unparsed
     */
    searchTopicCounts: (text) =>
      runCheck('topicCountSearch', async (analysis, jobOptions) => {
        const {
          dataset,
          predictor: { settings },
        } = analysis;
        await searchTopicCounts(dataset, settings, {
          ...jobOptions,
          topicCounts: parseTopicCounts(text, dataset.reviews.rows.length),
          onUpdate: (search) =>
            session.amend(
              (workspace) =>
                isSameFit(workspace.analysis, analysis) && {
                  topicCountSearch: { settings, search },
                },
            ),
        });
      }),

    cancelCheck: () => activeController?.abort(),
  };
}
