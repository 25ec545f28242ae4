import { signal } from '@preact/signals';
import pLimit from 'p-limit';
import { UserError } from '../../shared/errors.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { isProjectBlob } from '../../shared/project-signature.js';
import { parseSettings, SETTING_NAMES, SETTINGS } from '../../shared/settings.js';
import { claimCredential } from '../persistence/credentials.js';
import { confirmDiscardEdits } from '../persistence/unsaved-edits.js';
import {
  runWithErrorHandler,
  dataset,
  engine,
  errorMessage,
  fitProgress,
  linkNotice,
  loadProgress,
  parseSettingsForm,
  settingsForm,
  sharedModel,
  fitResult,
  activeView,
  workspace,
} from './signals.js';

/** @import {ImportOptions} from '../../input/types.js' */
/** @import {SettingName, Settings} from '../../shared/settings.js' */

export const isPaused = signal(false);

/** The defaults of the settings that are specific to one file, restored when another is opened. */
const PER_FILE_SETTINGS = {
  language: SETTINGS.language.default,
  remove: SETTINGS.remove.default,
  isnRating: SETTINGS.isnRating.default,
  categories: SETTINGS.categories.default,
};
/** The import options that select another table, and so cannot keep the fit. */
const TABLE_OPTION_NAMES = ['sheet', 'headerRow', 'encoding'];

/** Runs actions one at a time, so that each reads the form that the one before it left. */
export const enqueueAction = pLimit(1);

/** @type {<T>(action: () => Promise<T>) => Promise<T | undefined>} */
const runAction = (action) => runWithErrorHandler(() => enqueueAction(action));

/**
 * The form's settings, with the default for each invalid one. Only a fit needs them all.
 * @returns {Settings}
 */
function getValidSettings() {
  const entries = SETTING_NAMES.map((name) => [
    name,
    SETTINGS[name].parse(settingsForm.value[name]),
  ]);
  return parseSettings(Object.fromEntries(entries));
}

export function showInitialView() {
  activeView.value = fitResult.value || sharedModel.value ? 'topics' : 'data';
}

/**
 * @param {string} name
 * @param {(settings: Settings) => Promise<unknown>} open replaces the engine's workspace
 */
async function openWorkspace(name, open) {
  // A link that awaits its file starts the fit itself, with its own settings.
  const isAwaitedByLink = linkNotice.value === 'needsFile';
  const needsFit = await runAction(async () => {
    if (!(await confirmDiscardEdits(`Opening ${name}`))) return false;
    // The worker may still be downloading, and cannot report this itself.
    loadProgress.value = { label: `Reading ${name}` };
    await open({ ...getValidSettings(), ...PER_FILE_SETTINGS }).finally(
      () => (loadProgress.value = null),
    );
    const isReady = isReadyForFirstFit() && !isAwaitedByLink;
    if (isReady) activeView.value = 'topics';
    else showInitialView();
    return isReady;
  });
  if (!needsFit) return;
  await startFit();
  // The Data view has the controls that correct a file that cannot be fitted.
  if (errorMessage.value && !fitResult.value) activeView.value = 'data';
}

const isReadyForFirstFit = () => dataset.value?.questions.length === 0 && !fitResult.value;

/** @param {File[]} files a project, or files of reviews to join */
export const openFile = (...files) =>
  openWorkspace(files[0].name, async (settings) =>
    files.length === 1 && (await isProjectBlob(files[0], files[0].name))
      ? engine.openProject(files[0])
      : engine.openFile(files, settings),
  );

export const openSample = () =>
  openWorkspace('the sample', (settings) => engine.openSample(settings));

/** @param {import('../persistence/recent-work.js').RecentWork} entry */
export const openRecentWork = ({ name = '', credential }) =>
  openWorkspace(name, async () => {
    if (!(await claimCredential(credential))) {
      throw new UserError(`${name} is open in another tab. Close that tab to open it here.`);
    }
    await engine.restoreWorkspace(credential);
  });

/** @param {ImportOptions} changes */
export async function changeImportOptions(changes) {
  const workspaceId = workspace.value?.id;
  const hadQuestions = Boolean(dataset.value?.questions.length);
  await runAction(async () => {
    // The options name the columns of the file that was on screen.
    if (!dataset.value || workspace.value?.id !== workspaceId) return;
    const changesTable = TABLE_OPTION_NAMES.some((name) => name in changes);
    if (changesTable && !(await confirmDiscardEdits('Reading the file in another way'))) return;
    await engine.reloadDataset(getValidSettings(), changes);
  });
  if (hadQuestions && isReadyForFirstFit()) startFit();
}

/**
 * @param {SettingName} name
 * @param {unknown} value
 */
export function changeSetting(name, value) {
  settingsForm.value = { ...settingsForm.value, [name]: value };
  if (SETTINGS[name].group === 'text') changeImportOptions({});
}

export const startFit = () =>
  runWithErrorHandler(async () => {
    // The promise is wrapped so that the queue does not wait for the fit.
    const started = await enqueueAction(async () => {
      const settings = parseSettingsForm();
      isPaused.value = false;
      if (activeView.value !== 'phrases' || !MODEL_TRAITS[settings.model].hasPhrases)
        activeView.value = 'topics';
      await engine.reloadDataset(settings);
      return { completion: engine.fitModel(settings) };
    });
    if (!(await started.completion) || !fitResult.value) return;
    // The engine cleans the keywords again for each fit.
    const { categories } = fitResult.value.settings;
    if (categories.length > 0) changeSetting('categories', categories);
  });

/** @param {number} extraSweepCount */
export const extendRun = (extraSweepCount) =>
  runWithErrorHandler(async () => {
    isPaused.value = false;
    if (!(await engine.extendRun(extraSweepCount)) || !fitResult.value) return;
    const { sweeps, burnIn } = fitResult.value.settings;
    settingsForm.value = { ...settingsForm.value, sweeps, burnIn };
  });

/** @param {() => Promise<void>} move */
const moveInHistory = (move) =>
  runAction(async () => {
    const previousId = workspace.value?.id;
    await move();
    if (workspace.value?.id !== previousId) showInitialView();
  });

export const undo = () => moveInHistory(() => engine.undo());
export const redo = () => moveInHistory(() => engine.redo());

export function togglePause() {
  isPaused.value = !isPaused.value;
  if (isPaused.value) engine.pauseFit();
  else engine.resumeFit();
}

export function cancelFit() {
  fitProgress.value = null;
  engine.cancelFit();
}
