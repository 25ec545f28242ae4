import { signal } from '@preact/signals';
import { downloadFile } from '../components/download.js';
import { selection } from '../state/navigation.js';
import { engine, runWithErrorHandler, workspace } from '../state/signals.js';

/**
 * The topic names omitted from the last shared model.
 * @type {import('@preact/signals').Signal<string[]>}
 */
export const omittedNames = signal([]);

/**
 * Downloads a file of the workspace that is on screen at the call, named after its source.
 * @param {string} suffix
 * @param {(workspaceId?: string) => Promise<Blob>} createFile
 * @returns {Promise<boolean | undefined>} true once the download has started
 */
function downloadFromWorkspace(suffix, createFile) {
  const { id, name = '' } = workspace.value ?? {};
  return runWithErrorHandler(async () => {
    downloadFile(name.replace(/\.\w{1,5}$/, '') + suffix, await createFile(id));
    return true;
  });
}

export const downloadProject = () => downloadFromWorkspace('.tsam', (id) => engine.saveProject(id));

export const downloadSharedModel = () =>
  downloadFromWorkspace('-model.tsam', async (id) => {
    const saved = await engine.saveModel(id);
    omittedNames.value = saved.omittedNames;
    return saved.file;
  });

/** @param {Parameters<typeof engine.exportFile>[0]} name */
export const downloadExport = (name) =>
  downloadFromWorkspace(`-${name}`, (id) => engine.exportFile(name, id, selection.value));

export const downloadSelection = () =>
  downloadFromWorkspace('-selection.csv', (id) => engine.exportSelection(selection.value, id));
