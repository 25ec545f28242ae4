// Splits a workspace into the parts that the project file and the autosave both store, and
// reassembles it from them.
import { prepareDataset } from '../engine/dataset.js';
import { copyFileToSource, getSourceSize } from '../engine/source.js';
import { WORKSPACE_DOCUMENT } from './format/workspace.js';
import { createWorkspace, rebaseAnalysis } from './workspace.js';

/** @import {Source} from '../engine/source.js' */
/** @import {Analysis, SharedModel} from '../engine/types.js' */
/** @import {WorkspaceDocument} from './format/workspace.js' */
/** @import {Workspace} from './workspace.js' */

/** @typedef {{source?: Blob, fileToScore?: Blob}} WorkspaceFiles */

/** @param {Workspace} workspace */
export function encodeWorkspaceDocument(workspace) {
  const { dataset, analysis, sharedModel, fileToScore } = workspace;
  return WORKSPACE_DOCUMENT.encode({
    pageState: { ...workspace.inputs, savedEdits: workspace.savedEdits },
    modelName: sharedModel?.name,
    topicEdits: analysis?.topicEdits,
    unfittedDataset:
      dataset && dataset !== analysis?.dataset
        ? { ...dataset, sourceName: dataset.source.name, isSample: dataset.source.isSample }
        : null,
    sheets: dataset?.table.sheets ?? [],
    topicCountSearch: workspace.topicCountSearch,
    fileToScore: fileToScore && { ...fileToScore, name: fileToScore.source.name },
    publishedUrl: workspace.publishedUrl,
  });
}

/**
 * A dataset from a project that has no files.json has no bytes.
 * @param {Workspace} workspace
 * @returns {Record<keyof WorkspaceFiles, Source | undefined>}
 */
export const getWorkspaceSources = ({ dataset, fileToScore }) => ({
  source: dataset && getSourceSize(dataset.source) > 0 ? dataset.source : undefined,
  fileToScore: fileToScore?.source,
});

/**
 * @param {WorkspaceDocument} document
 * @param {Analysis | SharedModel | undefined} contents
 * @param {WorkspaceFiles} files
 * @returns {Promise<Workspace>} with a new id
 */
export async function assembleWorkspace(document, contents, files) {
  const { pageState, unfittedDataset, fileToScore, sheets = [] } = document;
  const { savedEdits = '', ...inputs } = pageState;
  const sharedModel = contents && !('dataset' in contents) ? contents : null;
  let analysis = contents && 'dataset' in contents ? contents : null;

  const name = analysis?.dataset.source.name ?? unfittedDataset?.sourceName ?? '';
  const isSample = analysis?.dataset.source.isSample ?? unfittedDataset?.isSample;
  const source = files.source && {
    ...(await copyFileToSource(name, files.source)),
    ...(isSample && { isSample }),
  };
  if (analysis && source) {
    const table = { ...analysis.dataset.table, sheets };
    analysis = { ...analysis, dataset: { ...analysis.dataset, source, table } };
  }

  let dataset = analysis?.dataset ?? null;
  const datasetSource = dataset?.source ?? source;
  if (unfittedDataset && datasetSource) {
    dataset = await prepareDataset(
      { ...unfittedDataset, source: datasetSource },
      { previous: dataset },
    );
    analysis &&= rebaseAnalysis(analysis, dataset);
  }
  return createWorkspace({
    dataset,
    analysis,
    sharedModel,
    inputs,
    savedEdits,
    topicCountSearch: document.topicCountSearch ?? null,
    publishedUrl: document.publishedUrl ?? null,
    fileToScore:
      fileToScore && files.fileToScore
        ? {
            source: await copyFileToSource(fileToScore.name, files.fileToScore),
            importOptions: fileToScore.importOptions,
          }
        : null,
  });
}
