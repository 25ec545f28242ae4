import { computed, signal } from '@preact/signals';
import { workspace } from '../state/signals.js';

export const hasUnsavedEdits = computed(() => workspace.value?.hasUnsavedEdits ?? false);

/**
 * The pending confirmation dialog, if any.
 * @type {import('@preact/signals').Signal<{cause: string, resolve: (isConfirmed: boolean) => void} | null>}
 */
export const discardPrompt = signal(null);

/**
 * Resolves to true if there are no unsaved edits, or if the user agrees to continue.
 * @param {string} cause the action that discards them, as the subject of a sentence
 * @returns {Promise<boolean>}
 */
export async function confirmDiscardEdits(cause) {
  if (!hasUnsavedEdits.value) return true;
  const isConfirmed = await new Promise((resolve) => (discardPrompt.value = { cause, resolve }));
  discardPrompt.value = null;
  return isConfirmed;
}
