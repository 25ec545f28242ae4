import { batch, computed, effect, signal } from '@preact/signals';
import { startEngine } from '../../worker/client.js';
import { hasSentenceUnit } from '../../shared/models.js';
import { parseSettings, areSettingsEqual } from '../../shared/settings.js';
import { replaceInputs, settingsForm, workspaceInputs } from './inputs.js';

export { settingsForm };

/** @import {Status} from '../../worker/status.js' */
/** @import {Signal} from '@preact/signals' */

/** @typedef {NonNullable<Status['analysis']>} FitResult */

/** @type {Signal<Status['workspace']>} */
export const workspace = signal(null);
/** The open dataset. @type {Signal<Status['dataset']>} */
export const dataset = signal(null);
/** The last finished fit. @type {Signal<Status['analysis']>} */
export const fitResult = signal(null);
/** A model that was opened without its reviews. @type {Signal<Status['sharedModel']>} */
export const sharedModel = signal(null);
/** @type {Signal<Status['loadProgress']>} */
export const loadProgress = signal(null);
/** @type {Signal<Status['fitProgress']>} */
export const fitProgress = signal(null);
/** Set while the forecaster is not yet trained. @type {Signal<Status['trainingStatus']>} */
export const trainingStatus = signal(null);
/** The progress of the running model check. @type {Signal<Status['checkProgress']>} */
export const checkProgress = signal(null);
/** @type {Signal<Status['topicCountSearch']>} */
export const topicCountSearch = signal(null);

/** @type {{[Key in Exclude<keyof Status, 'inputs'>]: Signal<Status[Key]>}} */
const statusSignals = {
  workspace,
  dataset,
  analysis: fitResult,
  sharedModel,
  loadProgress,
  fitProgress,
  trainingStatus,
  checkProgress,
  topicCountSearch,
};

/** The open tab's id. */
export const activeView = signal('data');
/** @type {Signal<string | null>} */
export const errorMessage = signal(null);

/**
 * The notice to show about the last link followed.
 * @type {Signal<'needsFile' | 'otherFile' | 'changedFile' | null>}
 */
export const linkNotice = signal(null);

/** The number of times that the engine's worker has failed. */
export const engineFailureCount = signal(0);

export const engine = startEngine({
  onStatus: ({ inputs, ...changes }) =>
    batch(() => {
      if (inputs) replaceInputs(inputs);
      for (const [key, value] of Object.entries(changes)) {
        statusSignals[/** @type {keyof typeof statusSignals} */ (key)].value =
          /** @type {never} */ (value);
      }
    }),
  onFailure: (error) =>
    batch(() => {
      for (const statusSignal of Object.values(statusSignals)) statusSignal.value = null;
      showError(error);
      engineFailureCount.value++;
    }),
});

// The initial values are not sent, since that would start the worker.
const initialInputs = workspaceInputs.value;
effect(() => {
  const inputs = workspaceInputs.value;
  // A call fails only with the worker, which `onFailure` reports.
  if (inputs !== initialInputs) engine.setInputs(inputs, workspace.peek()?.id).catch(() => {});
});

/** A model without the sentence unit is fitted without the categories, which stay in the form. */
export function parseSettingsForm() {
  const settings = parseSettings(settingsForm.value);
  return hasSentenceUnit(settings) ? settings : { ...settings, categories: [] };
}

/** The form's settings, or null while any is invalid. */
export const parsedSettings = computed(() => {
  try {
    return parseSettingsForm();
  } catch {
    return null;
  }
});

/** Whether the columns or the settings have changed since the last fit. */
export const isStale = computed(() => {
  if (!fitResult.value || !dataset.value) return false;
  if (fitResult.value.dataset.id !== dataset.value.id) return true;
  return !parsedSettings.value || !areSettingsEqual(parsedSettings.value, fitResult.value.settings);
});

/** @param {unknown} error */
export function showError(error) {
  const { name, message } = /** @type {Error} */ (error);
  if (name !== 'UserError') console.error(error);
  errorMessage.value = name === 'UserError' ? message : `Something went wrong: ${message}`;
}

/**
 * Runs `action`. If it throws, shows the error and resolves to undefined.
 * @template T
 * @param {() => T | Promise<T>} action
 * @returns {Promise<T | undefined>}
 */
export async function runWithErrorHandler(action) {
  errorMessage.value = null;
  try {
    return await action();
  } catch (error) {
    showError(error);
  }
}
