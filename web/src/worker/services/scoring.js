// Scores a second file. The workspace holds the file; its scores are derived from it and the fit.
import { predictTable } from '../../engine/predict.js';
import { copyFileToSource, readSourceTable } from '../../engine/source.js';
import { getTopics } from '../../engine/topics.js';
import { buildPredictionRows } from '../../export/tables.js';
import { createCsvBlob } from '../../platform/csv.js';
import { UserError } from '../../shared/errors.js';
import { checkFileSize } from '../../shared/input-limits.js';
import { memoize } from '../../shared/memoize.js';

/** @import {Analysis} from '../../engine/types.js' */
/** @import {ImportOptions, Table} from '../../input/types.js' */
/** @import {Workspace} from '../../project/workspace.js' */

/** @typedef {NonNullable<Workspace['fileToScore']>} FileToScore */
/** @typedef {Pick<Analysis, 'predictor' | 'topicEdits'>} NamedModel */

const PREVIEW_ROW_COUNT = 5;
const MAX_PREVIEW_LENGTH = 400;

/**
 * @param {Table} table
 * @param {NamedModel} model
 * @param {{textColumns?: string[], trainingTexts?: string[]}} options
 */
async function scoreTable(table, model, { textColumns, trainingTexts }) {
  const predictions = await predictTable(model.predictor, table, 'best', textColumns);
  const { texts } = predictions;
  const seenTexts = new Set(trainingTexts);
  return {
    rowCount: table.rows.length,
    noKnownWordCount: predictions.knownWordCounts.filter((count) => count === 0).length,
    trainingOverlapCount: texts.filter((text) => text && seenTexts.has(text)).length,
    preview: texts.slice(0, PREVIEW_ROW_COUNT).map((text, row) => ({
      text: text.slice(0, MAX_PREVIEW_LENGTH),
      ratings: predictions.forecasts.map(({ means }) => means[row]),
    })),
    csv: await createCsvBlob(buildPredictionRows(table, predictions, getTopics(model))),
  };
}

/**
 * A table that the model cannot read gives `error` instead of `scores`, beside the choices that
 * may resolve it.
 * @param {FileToScore} fileToScore
 * @param {NamedModel} model
 * @param {string[]} [trainingTexts]
 */
async function scoreSource({ source, importOptions }, model, trainingTexts) {
  const table = await readSourceTable(source, importOptions);
  const { columns, sheets, sheet, notes } = table;
  const description = { name: source.name, importOptions, columns, sheets, sheet, notes };
  try {
    const scores = await scoreTable(table, model, {
      textColumns: importOptions.text,
      trainingTexts,
    });
    return { ...description, scores, error: null };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { ...description, scores: null, error: error.message };
  }
}

/** By file, and then by model, whose topic names are in the CSV. */
const getResultCache = memoize(
  /** @type {(fileToScore: FileToScore) => WeakMap<NamedModel, Awaited<ReturnType<typeof scoreSource>>>} */
  (() => new WeakMap()),
);

/** @param {import('../session.js').Session} session */
export function createScoringService(session) {
  /**
   * An unreadable file leaves the workspace unchanged.
   * @param {string} workspaceId
   * @param {FileToScore} fileToScore
   */
  async function setFileToScore(workspaceId, fileToScore) {
    await readSourceTable(fileToScore.source, fileToScore.importOptions);
    session.amend(({ id }) => id === workspaceId && { fileToScore });
  }

  return {
    /** @param {File} file */
    async openFileToScore(file) {
      checkFileSize(file.size);
      const { id } = session.workspace;
      await setFileToScore(id, {
        source: await copyFileToSource(file.name, file),
        importOptions: {},
      });
    },

    /** @param {ImportOptions} importOptions */
    async setScoringOptions(importOptions) {
      const { id, fileToScore } = session.workspace;
      if (fileToScore) await setFileToScore(id, { ...fileToScore, importOptions });
    },

    /** Resolves to null if there is no file to score. */
    async scoreFile() {
      const { fileToScore, sharedModel, analysis } = session.workspace;
      if (!fileToScore) return null;
      const model = sharedModel ?? (await session.waitForForecast());
      const cache = getResultCache(fileToScore);
      const result =
        cache.get(model) ??
        (await scoreSource(fileToScore, model, analysis?.dataset.reviews.texts));
      cache.set(model, result);
      return result;
    },
  };
}
