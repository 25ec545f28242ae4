// The undo history. Workspaces share their unchanged parts, so most steps cost almost no memory.
import { sum } from 'd3-array';

/** @import {Workspace} from '../project/workspace.js' */

/** @typedef {{label: string, workspace: Workspace}} HistoryStep `label` completes "Undo …" */

const MAX_STEP_COUNT = 100;
/** The limit on the tokens of the datasets and fits that only the history retains: about 200 MB. */
const MAX_RETAINED_TOKEN_COUNT = 20_000_000;

/**
 * The large objects of a workspace, each with the token count to which its size is proportional.
 * @param {Workspace} workspace
 * @returns {[object, number][]}
 */
function listLargeObjects({ dataset, analysis }) {
  if (!dataset) return [];
  const objects = [dataset.table, dataset.tokens, dataset.corpus.terms, analysis?.reviewTopics];
  return objects.flatMap((object) =>
    object ? [[object, dataset.corpus.surfaceTokens.wordIds.length]] : [],
  );
}

/**
 * Drops the oldest steps that exceed the limits.
 * @param {HistoryStep[]} steps oldest first
 * @param {Workspace} current
 * @param {number} minStepCount the number of newest steps that are exempt
 */
export function trimHistory(steps, current, minStepCount) {
  const counted = new Set(listLargeObjects(current).map(([object]) => object));
  let tokenCount = 0;
  const lastDropped = steps.findLastIndex(({ workspace }, index) => {
    const objects = listLargeObjects(workspace).filter(([object]) => !counted.has(object));
    for (const [object] of objects) counted.add(object);
    tokenCount += sum(objects, ([, count]) => count);
    const stepCount = steps.length - index;
    const isOverLimit = stepCount > MAX_STEP_COUNT || tokenCount > MAX_RETAINED_TOKEN_COUNT;
    return isOverLimit && stepCount > minStepCount;
  });
  return steps.slice(lastDropped + 1);
}
