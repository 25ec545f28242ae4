import { computed } from '@preact/signals';
import { changeSetting } from '../state/actions.js';
import { settingsForm } from '../state/signals.js';

export const removedWords = computed(() => /** @type {string[]} */ (settingsForm.value.remove));

/** @param {string} word */
export const removeWord = (word) =>
  changeSetting('remove', [...new Set([...removedWords.value, word])]);

/** @param {string[]} words */
export const restoreWords = (words) =>
  changeSetting(
    'remove',
    removedWords.value.filter((word) => !words.includes(word)),
  );
