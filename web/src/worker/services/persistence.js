// Saving, opening, autosave and export. Their modules are imported on first use. A method that takes
// a `workspaceId` captures that workspace before it awaits anything.
import { createBlob } from '../../platform/streams.js';
import { getWorkspaceName, serializeEdits } from '../../project/workspace.js';

/** @import {Autosave} from '../../project/autosave.js' */
/** @import {WorkspaceInputs} from '../../project/workspace.js' */
/** @import {StorageCredential} from '../../platform/encrypted-store.js' */

const importProjectModule = () => import('../../project/project.js');

/** @param {import('../session.js').Session} session */
export function createPersistenceService(session) {
  /** @type {Promise<Autosave> | undefined} */
  let autosavePromise;
  const getAutosave = () =>
    (autosavePromise ??= import('../../project/autosave.js').then(
      (module) => new module.Autosave(),
    ));

  /**
   * @template T
   * @param {string} label
   * @param {() => Promise<T>} operation
   */
  async function runWithProgressLabel(label, operation) {
    session.publish({ loadProgress: { label } });
    try {
      return await operation();
    } finally {
      session.publish({ loadProgress: null });
    }
  }

  /** @type {<T>(label: string, operation: () => Promise<T>) => Promise<T>} */
  const enqueueWithProgressLabel = (label, operation) =>
    session.enqueue(() => runWithProgressLabel(label, operation));

  /** @param {string} [workspaceId] */
  const captureAnalysis = (workspaceId) =>
    session.requireAnalysis(session.getWorkspace(workspaceId));

  return {
    /**
     * A rejected file leaves the session unchanged.
     * @param {File} file
     * @param {string | null} [publishedUrl]
     */
    openProject: (file, publishedUrl = null) =>
      enqueueWithProgressLabel(`Opening ${file.name}`, async () => {
        const workspace = await (await importProjectModule()).readWorkspace(file, file.name);
        session.open({ ...workspace, publishedUrl });
      }),

    /** @param {string} [workspaceId] */
    saveProject: (workspaceId) =>
      runWithProgressLabel('Saving the project', async () => {
        const workspace = session.getWorkspace(workspaceId);
        const captured = session.requireAnalysis(workspace);
        // The topics are worth saving even if the forecast fails.
        const analysis = await session.waitForForecast(captured).catch(() => captured);
        const { writeWorkspace } = await importProjectModule();
        const file = await createBlob(writeWorkspace({ ...workspace, analysis }));
        session.amend(({ id }) => id === workspace.id && { savedEdits: serializeEdits(analysis) });
        return file;
      }),

    /** @param {string} [workspaceId] */
    saveModel: (workspaceId) =>
      runWithProgressLabel('Saving the model', async () => {
        const analysis = await session.waitForForecast(captureAnalysis(workspaceId));
        const { createSharedModel } = await import('../../project/shared-model.js');
        const { model, omittedNames } = await createSharedModel(analysis);
        return {
          file: await createBlob((await importProjectModule()).writeModel(model)),
          omittedNames,
        };
      }),

    /**
     * @param {keyof typeof import('../../export/files.js').EXPORTERS} name
     * @param {string} [workspaceId]
     * @param {import('../../shared/selection.js').Selection} [selection] applies to the report only
     */
    exportFile: (name, workspaceId, selection) =>
      runWithProgressLabel('Preparing the file', async () => {
        const analysis = captureAnalysis(workspaceId);
        const { EXPORTERS, EXPORTS_WITHOUT_FORECAST } = await import('../../export/files.js');
        const isForecastOptional = EXPORTS_WITHOUT_FORECAST.includes(name);
        return EXPORTERS[name](
          isForecastOptional ? analysis : await session.waitForForecast(analysis),
          selection,
        );
      }),

    /** @param {StorageCredential} credential its id is that of the workspace */
    async autosaveWorkspace(credential) {
      const workspace = session.getWorkspace(credential.id);
      await (await getAutosave()).write(credential, workspace);
    },

    /**
     * @param {StorageCredential} credential
     * @param {{onlyIfEmpty?: boolean}} [options] lets a file that is already open take precedence
     */
    restoreWorkspace: (credential, { onlyIfEmpty } = {}) =>
      enqueueWithProgressLabel('Bringing back your work', async () => {
        if (onlyIfEmpty && getWorkspaceName(session.workspace) !== undefined) return;
        for (const workspace of await (await getAutosave()).read(credential))
          session.open(workspace);
      }),

    /**
     * @param {WorkspaceInputs} inputs
     * @param {string} [workspaceId]
     */
    setInputs: (inputs, workspaceId = session.workspace.id) =>
      session.amend(({ id }) => id === workspaceId && { inputs }),

    undo: () => session.enqueue(() => session.undo()),
    redo: () => session.enqueue(() => session.redo()),
  };
}
