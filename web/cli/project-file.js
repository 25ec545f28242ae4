import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { loadCore } from '../src/engine/core.js';
import { readProject } from '../src/project/project.js';
import { isProjectBlob } from '../src/shared/project-signature.js';
import { statFile } from './files.js';

/**
 * A pipe is not sniffed, because reading would consume it.
 * @param {string} path
 */
export const isProjectFile = async (path) =>
  (await statFile(path)).isFile() && isProjectBlob(await openAsBlob(path), path);

/**
 * @param {string} path
 * @param {{modelOnly?: boolean}} [options]
 */
export async function readProjectFile(path, options) {
  await Promise.all([statFile(path), loadCore()]);
  return readProject(await openAsBlob(path), { ...options, name: basename(path) });
}
