// The form fields whose values are stored with the workspace.
import { computed, signal } from '@preact/signals';
import { parseSettings } from '../../shared/settings.js';

/** @import {Signal} from '@preact/signals' */
/** @import {WorkspaceInputs} from '../../project/workspace.js' */

/** The form's raw, unvalidated values. @type {Signal<Record<string, unknown>>} */
export const settingsForm = signal(parseSettings());
/** The review typed in Predict. */
export const draftText = signal('');
/** Its known scores, by column. @type {Signal<Record<string, number>>} */
export const knownScores = signal({});
/** @type {Signal<Required<WorkspaceInputs>['editedLessonCorpus']>} */
export const editedLessonCorpus = signal(null);

/** @type {import('@preact/signals').ReadonlySignal<Required<WorkspaceInputs>>} */
export const workspaceInputs = computed(() => ({
  settingsForm: settingsForm.value,
  draftText: draftText.value,
  knownScores: knownScores.value,
  editedLessonCorpus: editedLessonCorpus.value,
}));

/** @param {WorkspaceInputs} inputs */
export function replaceInputs(inputs) {
  settingsForm.value = { ...parseSettings(), ...inputs.settingsForm };
  draftText.value = inputs.draftText ?? '';
  knownScores.value = inputs.knownScores ?? {};
  editedLessonCorpus.value = inputs.editedLessonCorpus ?? null;
}
