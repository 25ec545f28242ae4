// Large files are streamed in small chunks, so that the tab never holds a whole file in memory.
import { requestGarbageCollection } from './garbage-collection.js';

const BATCH_SIZE = 500;
const BLOCKS_PER_COLLECTION = 100;
export const BLOCK_BYTES = 2 ** 20;

/** @typedef {Iterable<Uint8Array> | AsyncIterable<Uint8Array>} ByteChunks a chunk is valid only until the next is requested */

/**
 * Yields a chunk and then detaches its buffer, where the browser supports that. Left to the garbage
 * collector, the chunks of a large file would accumulate to hundreds of megabytes.
 * @template {ArrayBufferView} Chunk
 * @param {Chunk} chunk the only view of its buffer
 */
export function* yieldAndDetach(chunk) {
  yield chunk;
  /** @type {{transfer?: (size: number) => unknown}} */ (chunk.buffer).transfer?.(0);
}

/** @param {string} text */
export const encodeUtf8 = (text) => new TextEncoder().encode(text);

/**
 * @template T
 * @param {Iterable<T>} items
 * @param {(batch: T[]) => string} format
 */
export function* encodeInBatches(items, format) {
  let batch = [];
  for (const item of items) {
    if (batch.push(item) < BATCH_SIZE) continue;
    yield* yieldAndDetach(encodeUtf8(format(batch)));
    batch = [];
  }
  if (batch.length > 0) yield encodeUtf8(format(batch));
}

/** @param {ArrayBufferView} array */
export function* sliceIntoBlocks({ buffer, byteOffset, byteLength }) {
  for (let start = 0; start < byteLength; start += BLOCK_BYTES) {
    yield new Uint8Array(buffer, byteOffset + start, Math.min(BLOCK_BYTES, byteLength - start));
  }
}

/**
 * Yields the same bytes in blocks of BLOCK_BYTES, reusing one buffer. The last may be shorter.
 * @param {ByteChunks} chunks
 */
export async function* regroupIntoBlocks(chunks) {
  const block = new Uint8Array(BLOCK_BYTES);
  let filledBytes = 0;
  for await (let chunk of chunks) {
    while (filledBytes + chunk.length >= BLOCK_BYTES) {
      block.set(chunk.subarray(0, BLOCK_BYTES - filledBytes), filledBytes);
      chunk = chunk.subarray(BLOCK_BYTES - filledBytes);
      filledBytes = 0;
      yield block;
    }
    block.set(chunk, filledBytes);
    filledBytes += chunk.length;
  }
  if (filledBytes > 0) yield block.subarray(0, filledBytes);
}

/**
 * Collects the chunks in a Blob, which the browser stores outside the tab's memory.
 * @param {ByteChunks} chunks
 */
export async function createBlob(chunks) {
  const parts = [];
  for await (const block of regroupIntoBlocks(chunks)) {
    const part = new Blob([block]);
    // The read applies backpressure: it waits until the Blob is stored, and fails if storage is full.
    await part.slice(-1).arrayBuffer();
    if (parts.push(part) % BLOCKS_PER_COLLECTION === 0) requestGarbageCollection();
  }
  return new Blob(parts);
}
