/** Blanks that are filled after bundling, so that one build makes both pages. */
export const DICTIONARY_FILES = {
  Japanese: '__JAPANESE_DICTIONARY__',
  Chinese: '__CHINESE_DICTIONARY__',
};
