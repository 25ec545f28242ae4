import { listSelectionFindings, listGroups } from '../../engine/compare/groups.js';
import { compareSelections } from '../../engine/compare/difference.js';
import { getRegressionOptions, regressShares } from '../../engine/compare/regression.js';
import {
  computeGroupProportions,
  correlateGroups,
} from '../../engine/compare/group-proportions.js';
import { getRatedTopics } from '../../engine/rated-topics.js';
import { computeTrends } from '../../engine/compare/trends.js';

/** @param {import('../session.js').Session} session */
export function createCompareService(session) {
  /**
   * @template {unknown[]} Options
   * @template Result
   * @param {(analysis: import('../../engine/types.js').Analysis, ...options: Options) => Result} query
   * @returns {(...options: Options) => Result}
   */
  const bindAnalysis =
    (query) =>
    (...options) =>
      query(session.requireAnalysis(), ...options);

  return {
    compareSelections: bindAnalysis(compareSelections),
    listSelectionFindings: bindAnalysis(listSelectionFindings),
    listGroups: bindAnalysis(listGroups),
    getRatedTopics: bindAnalysis(getRatedTopics),
    computeGroupProportions: bindAnalysis(computeGroupProportions),
    correlateGroups: bindAnalysis(correlateGroups),
    computeTrends: bindAnalysis(computeTrends),
    getRegressionOptions: bindAnalysis(getRegressionOptions),
    regressShares: bindAnalysis(regressShares),
  };
}
