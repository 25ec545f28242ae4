import { sum } from 'd3-array';
import { prepareDataset } from '../../engine/dataset.js';
import { applyImportParams } from '../../engine/import-params.js';
import { buildOverview, getRowPage } from '../../engine/overview.js';
import {
  combineSources,
  copyFileToSource,
  getSourceSize,
  readSourceTable,
} from '../../engine/source.js';
import { preloadThreads } from '../../engine/threads.js';
import { requestGarbageCollection } from '../../platform/garbage-collection.js';
import { createWorkspace, rebaseAnalysis } from '../../project/workspace.js';
import { checkFileSize, LARGE_FILE_BYTES } from '../../shared/input-limits.js';
import { areSettingsEqual, parseSettings } from '../../shared/settings.js';

/** @import {ImportOptions} from '../../input/types.js' */
/** @import {Dataset} from '../../engine/types.js' */
/** @import {LoadProgressCallback} from '../../engine/dataset.js' */
/** @import {ImportParams} from '../../shared/link-fragment.js' */
/** @import {Settings} from '../../shared/settings.js' */
/** @import {Source} from '../../engine/source.js' */

/** @typedef {{importParams?: ImportParams, publishedUrl?: string}} LinkOptions */

/** A file of this size probably has enough tokens for a threaded fit. */
const MIN_THREAD_PRELOAD_BYTES = 1.5e6;

/**
 * Makes `options` refer to the same columns after another encoding has changed their names.
 * @param {ImportOptions} options
 * @param {string[]} oldNames
 * @param {string[]} newNames
 * @returns {ImportOptions}
 */
function renameColumns(options, oldNames, newNames) {
  const { text, ratings, scales, group, date, author } = options;
  /** @param {string} name */
  const rename = (name) => newNames[oldNames.indexOf(name)] ?? name;
  return {
    ...options,
    text: text?.map(rename),
    ratings: ratings?.map(rename),
    scales:
      scales &&
      Object.fromEntries(Object.entries(scales).map(([name, scale]) => [rename(name), scale])),
    group: group && rename(group),
    date: date && rename(date),
    author: author && rename(author),
  };
}

/** @param {import('../session.js').Session} session */
export function createDataService(session) {
  /**
   * The session changes only at the end of `load`, so a failure leaves it unchanged.
   * @template T
   * @param {(onProgress: LoadProgressCallback) => Promise<T>} load
   */
  const enqueueLoad = (load) =>
    session.enqueue(async () => {
      try {
        return await load((loadProgress) => session.publish({ loadProgress }));
      } finally {
        session.publish({ loadProgress: null });
        const { dataset } = session;
        if (dataset && getSourceSize(dataset.source) > LARGE_FILE_BYTES) requestGarbageCollection();
      }
    });

  /**
   * @param {() => Promise<Source>} readSource
   * @param {Settings} settings
   * @param {LinkOptions} [link]
   * @returns {Promise<boolean>} false if `link.importParams` were made for another file, and ignored
   */
  const openSource = (readSource, settings, { importParams, publishedUrl } = {}) =>
    enqueueLoad(async (onProgress) => {
      const request = { source: await readSource(), importOptions: {}, settings };
      const detected = await prepareDataset(request, { onProgress });
      const linked = importParams
        ? await applyImportParams(detected, importParams, settings, onProgress)
        : detected;
      const dataset = linked ?? detected;
      const inputs = { settingsForm: { ...settings, remove: dataset.settings.remove } };
      session.open(createWorkspace({ dataset, inputs, publishedUrl: publishedUrl ?? null }));
      return linked !== null;
    });

  /**
   * A fit belongs to one table, so another sheet, header row or encoding starts a new workspace.
   * @param {Dataset} dataset another import of the current source
   */
  function commitDataset(dataset) {
    const { analysis, inputs, publishedUrl } = session.workspace;
    if (dataset === session.dataset) return;
    if (analysis && analysis.dataset.table !== dataset.table) {
      return session.open(createWorkspace({ dataset, inputs, publishedUrl }));
    }
    session.commit(
      { dataset, analysis: analysis && rebaseAnalysis(analysis, dataset) },
      'the change to the data',
    );
  }

  return {
    /**
     * @param {File | File[]} selection several files are joined into one table
     * @param {Settings} settings
     * @param {LinkOptions} [link]
     */
    openFile: (selection, settings, link) =>
      openSource(
        () => {
          const files = [selection].flat();
          const size = sum(files, (file) => file.size);
          checkFileSize(size);
          if (size > MIN_THREAD_PRELOAD_BYTES) preloadThreads(settings);
          return files.length > 1
            ? combineSources(files.map((file) => ({ name: file.name, bytes: file })))
            : copyFileToSource(files[0].name, files[0]);
        },
        settings,
        link,
      ),

    /**
     * @param {Settings} settings
     * @param {LinkOptions} [link]
     */
    openSample: (settings, link) =>
      openSource(
        async () => {
          const { generateSample } = await import('../../sample/index.js');
          return { ...generateSample(), isSample: true };
        },
        settings,
        link,
      ),

    /**
     * Imports the open file again with `settings`, and with `changes` applied to its import
     * options.
     * @param {Settings} settings
     * @param {ImportOptions} [changes]
     */
    reloadDataset: (settings, changes) =>
      enqueueLoad(async (onProgress) => {
        const previous = session.requireDataset();
        let importOptions = { ...previous.importOptions, ...changes };
        if (changes?.encoding) {
          const { columns } = await readSourceTable(previous.source, importOptions);
          importOptions = renameColumns(importOptions, previous.table.columns, columns);
        }
        const request = { source: previous.source, importOptions, settings };
        commitDataset(await prepareDataset(request, { previous, onProgress }));
      }),

    /**
     * Imports the open file again as a link specifies.
     * @param {ImportParams} params
     * @param {Settings} settings
     * @returns {Promise<string[] | null>} the removed words; null, with the session unchanged, if
     *   the link was created from another file
     */
    applyImportParams: (params, settings) =>
      enqueueLoad(async (onProgress) => {
        const dataset = await applyImportParams(
          session.requireDataset(),
          params,
          settings,
          onProgress,
        );
        if (!dataset) return null;
        const { remove } = dataset.settings;
        const { analysis, inputs, publishedUrl } = session.workspace;
        const replacesFit =
          analysis &&
          !(
            analysis.dataset === dataset &&
            areSettingsEqual(analysis.predictor.settings, { ...settings, remove })
          );
        // A new workspace has its own autosave, so a link never overwrites one.
        if (replacesFit) session.open(createWorkspace({ dataset, inputs, publishedUrl }));
        else commitDataset(dataset);
        return remove;
      }),

    /** Imports two synthetic reviews, which loads every module that importing a real file needs. */
    async warmUp() {
      const bytes = new TextEncoder().encode('Review,Stars\nThe room was clean,5\nIt was not,1');
      const source = { name: 'warm-up.csv', bytes };
      await prepareDataset({ source, importOptions: {}, settings: parseSettings() });
    },

    getOverview: () => buildOverview(session.requireDataset()),

    /**
     * @param {import('../../engine/overview.js').RowFilter} filter
     * @param {{start: number, size: number}} page
     */
    listRows: (filter, page) => getRowPage(session.requireDataset(), filter, page),
  };
}
