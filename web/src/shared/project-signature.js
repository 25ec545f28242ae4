/** The byte offset of the file name in a ZIP archive's first local header. */
const FIRST_ENTRY_NAME_OFFSET = 30;
const FIRST_ENTRY_NAME = 'tsam.json';

/**
 * Whether `file` is a project, by its extension or, if it was renamed, by its first ZIP entry.
 * @param {Blob} file
 * @param {string} name
 */
export const isProjectBlob = async (file, name) =>
  /\.tsam$/i.test(name) ||
  (await file
    .slice(FIRST_ENTRY_NAME_OFFSET, FIRST_ENTRY_NAME_OFFSET + FIRST_ENTRY_NAME.length)
    .text()) === FIRST_ENTRY_NAME;
