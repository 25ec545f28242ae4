import { UserError } from '../../shared/errors.js';

/**
 * The files of a drop. Call it during the event, after which `dataTransfer` is emptied.
 * @param {DataTransfer | null} dataTransfer
 * @returns {File[]}
 */
export function getDroppedFiles(dataTransfer) {
  const directory = [...(dataTransfer?.items ?? [])]
    .map((item) => item.webkitGetAsEntry())
    .find((entry) => entry?.isDirectory);
  if (directory) {
    throw new UserError(`${directory.name} is a folder, not a file. Drop the files inside it.`);
  }
  return [...(dataTransfer?.files ?? [])];
}
