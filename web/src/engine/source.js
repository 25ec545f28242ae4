// The input file, retained so that it can be parsed again with other import options.
import { sum } from 'd3-array';
import { makeNamesUnique } from '../input/aggregate.js';
import { SELECTION_MARKER } from '../input/containers.js';
import { readTable } from '../input/index.js';
import { requestGarbageCollection } from '../platform/garbage-collection.js';
import { BLOCK_BYTES, createBlob, sliceIntoBlocks, yieldAndDetach } from '../platform/streams.js';
import { writeZip } from '../platform/zip.js';
import { checkFileSize, LARGE_FILE_BYTES } from '../shared/input-limits.js';

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {Uint8Array | Blob} bytes a Blob for a large file; browsers store it outside the tab
 * @property {boolean} [isSample] the synthetic sample, for which no accuracy is reported
 */

/** @param {Blob} blob */
const readBytes = async (blob) => new Uint8Array(await blob.arrayBuffer());

/**
 * Copies a file, since the one on disk may change.
 * @param {string} name
 * @param {Blob} file
 * @returns {Promise<Source>}
 */
export const copyFileToSource = async (name, file) => ({
  name,
  bytes: await (file.size > LARGE_FILE_BYTES
    ? createBlob(readSourceChunks({ bytes: file }))
    : readBytes(file)),
});

/**
 * Packs several files into one source, an uncompressed ZIP whose tables `readTable` joins.
 * @param {Source[]} sources
 * @returns {Promise<Source>}
 */
export async function combineSources(sources) {
  if (sources.length === 1) return sources[0];
  checkFileSize(sum(sources, getSourceSize));
  const names = makeNamesUnique(sources.map(({ name }) => name));
  /** @type {import('../platform/zip.js').ZipEntries} */
  const entries = [[SELECTION_MARKER, []]];
  for (const [index, { bytes }] of sources.entries()) {
    entries.push([names[index], [bytes instanceof Blob ? await readBytes(bytes) : bytes]]);
  }
  const archive = await createBlob(writeZip(entries, { compress: false }));
  return copyFileToSource(`${names[0]} and ${sources.length - 1} more`, archive);
}

/** @param {Source} source */
export const getSourceSize = ({ bytes }) => (bytes instanceof Blob ? bytes.size : bytes.length);

/** @param {Pick<Source, 'bytes'>} source */
export async function* readSourceChunks({ bytes }) {
  if (!(bytes instanceof Blob)) return yield* sliceIntoBlocks(bytes);
  for (let start = 0; start < bytes.size; start += BLOCK_BYTES) {
    yield* yieldAndDetach(await readBytes(bytes.slice(start, start + BLOCK_BYTES)));
  }
}

/**
 * @param {Source} source
 * @param {import('../input/types.js').ImportOptions} importOptions
 */
export async function readSourceTable({ name, bytes }, importOptions) {
  const options = { ...importOptions, name };
  if (!(bytes instanceof Blob)) return readTable(bytes, options);
  // After parsing, the bytes and the decoded text (three times the file's size) are garbage.
  return readBytes(bytes)
    .then((fileBytes) => readTable(fileBytes, options))
    .finally(requestGarbageCollection);
}
