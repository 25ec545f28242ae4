// A streaming ZIP writer. Its output is deterministic: it does not depend on the clock.
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

/** @typedef {[name: string, content: import('./streams.js').ByteChunks][]} ZipEntries */

const MODIFICATION_TIME = new Date(2000, 0, 1);
/** fflate sets this flag in the local header but not in the central directory; strict readers reject that. */
const DATA_DESCRIPTOR_FLAG = 4;

/**
 * Yields each chunk as soon as it is encoded, so that no copy of a large entry accumulates.
 * @param {ZipEntries} entries
 * @param {{compress: boolean}} options
 */
export async function* writeZip(entries, { compress }) {
  /** @type {Uint8Array[]} */
  const pendingChunks = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    pendingChunks.push(chunk);
  });
  for (const [name, chunks] of entries) {
    const entry = compress ? new ZipDeflate(name) : new ZipPassThrough(name);
    zip.add(Object.assign(entry, { mtime: MODIFICATION_TIME, flag: DATA_DESCRIPTOR_FLAG }));
    for await (const chunk of chunks) {
      entry.push(chunk);
      yield* pendingChunks.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* pendingChunks;
}
