// What the page knows of the session: plain data, which the worker pushes when it changes.
import { summarizeDataset } from '../engine/dataset-summary.js';
import { getGroupColumns, listYears } from '../engine/selection.js';
import { getTopics } from '../engine/topics.js';
import { getWorkspaceName, hasUnsavedEdits } from '../project/workspace.js';
import { getDatasetSizes } from '../shared/cost-estimate.js';
import { memoize } from '../shared/memoize.js';

/** @import {Analysis, Dataset, SharedModel} from '../engine/types.js' */
/** @import {Workspace, WorkspaceInputs} from '../project/workspace.js' */

/**
 * Each message holds only the changed keys.
 * @typedef {object} Status
 * @property {ReturnType<typeof describeWorkspace> | null} workspace
 * @property {WorkspaceInputs | null} inputs sent only when the worker replaces the page's values
 * @property {ReturnType<typeof describeDataset> | null} dataset
 * @property {ReturnType<typeof describeAnalysis> | null} analysis
 * @property {ReturnType<typeof describeSharedModel> | null} sharedModel
 * @property {Workspace['topicCountSearch']} topicCountSearch
 * @property {import('../engine/dataset.js').LoadProgress | null} loadProgress
 * @property {import('./services/fit.js').FitProgress | null} fitProgress
 * @property {import('./background-training.js').TrainingStatus | null} trainingStatus
 * @property {import('./services/evaluation.js').CheckProgress | null} checkProgress
 */

/**
 * @param {Workspace} previous
 * @param {Workspace} workspace
 * @param {{undoLabel?: string, redoLabel?: string}} labels
 * @returns {Partial<Status>}
 */
export function describeChanges(previous, workspace, labels) {
  const { dataset, analysis, sharedModel, topicCountSearch } = workspace;
  return {
    workspace: describeWorkspace(workspace, labels),
    ...(dataset !== previous.dataset && { dataset: dataset && describeDataset(dataset) }),
    ...(analysis !== previous.analysis && { analysis: analysis && describeAnalysis(analysis) }),
    ...(sharedModel !== previous.sharedModel && {
      sharedModel: sharedModel && describeSharedModel(sharedModel),
    }),
    ...(topicCountSearch !== previous.topicCountSearch && { topicCountSearch }),
  };
}

/**
 * @param {Workspace} workspace
 * @param {{undoLabel?: string, redoLabel?: string}} labels
 */
const describeWorkspace = (workspace, labels) => ({
  ...labels,
  id: workspace.id,
  name: getWorkspaceName(workspace),
  publishedUrl: workspace.publishedUrl,
  hasUnsavedEdits: hasUnsavedEdits(workspace),
  fileToScoreId: workspace.fileToScore && getObjectId(workspace.fileToScore),
});

let lastObjectId = 0;

/**
 * Returns a stable id, by which the page compares datasets and fits across messages.
 * @type {(value: object) => number}
 */
const getObjectId = memoize(() => ++lastObjectId);

/** @param {Dataset} dataset */
const describeDataset = (dataset) => ({
  ...summarizeDataset(dataset),
  id: getObjectId(dataset),
  sizes: getDatasetSizes(dataset),
  name: dataset.source.name,
  isSample: dataset.source.isSample ?? false,
  importOptions: dataset.importOptions,
});

/** @param {Analysis} analysis */
const describeAnalysis = (analysis) => ({
  dataset: describeDataset(analysis.dataset),
  fitId: getObjectId(analysis.reviewTopics),
  // Unlike `fitId`, it stays the same after an edit that keeps every topic's index.
  topicSetId: getObjectId(analysis.predictor.fittedModel.aspects?.names ?? analysis.reviewTopics),
  settings: analysis.predictor.settings,
  scales: analysis.predictor.layout.ratings,
  topics: getTopics(analysis),
  groupColumns: getGroupColumns(analysis.dataset).map(({ column, name, names, counts }) => ({
    column,
    name,
    names,
    counts,
  })),
  years: listYears(analysis.dataset),
  hasAdditions: Boolean(analysis.dataset.additions),
  unmatchedTopicNames: analysis.unmatchedTopicNames ?? [],
  isSteered: analysis.isSteered ?? false,
  run: analysis.run,
  evaluation: analysis.evaluation,
  stability: analysis.stability,
  seconds: analysis.seconds,
});

/** @param {SharedModel} model */
const describeSharedModel = (model) => ({
  name: model.name,
  fitId: getObjectId(model.predictor),
  settings: model.predictor.settings,
  scales: model.predictor.layout.ratings,
  topics: getTopics(model),
});
