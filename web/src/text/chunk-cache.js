const MAX_SLOTS = 1 << 19;
const NUMBERS_PER_SLOT = 12;

/**
 * Extends a chunk's hash by one character (FNV-1a). The hash of the empty string is 0.
 * @type {(hash: number, code: number) => number}
 */
export const extendHash = (hash, code) => Math.imul(hash ^ code, 0x01000193);

/**
 * A hash table from chunks of text to lists of integers. Unlike a Map, it looks up a range of a
 * string without allocating a substring. It is cleared when full.
 */
export class ChunkCache {
  /** Contiguous records: the chunk's length, its characters, the list's length, the list. */
  records;
  /** Offsets into `records`, indexed by hash with linear probing; 0 is empty. */
  #slots;
  #usedLength = 1;
  #recordCount = 0;

  /** @param {number} characterCount in all the texts */
  constructor(characterCount) {
    const slotCount = Math.min(2 ** Math.ceil(Math.log2(characterCount / 8 + 16)), MAX_SLOTS);
    this.#slots = new Int32Array(slotCount);
    this.records = new Int32Array(slotCount * NUMBERS_PER_SLOT);
  }

  /**
   * @param {string} text
   * @param {number} start
   * @param {number} length
   * @param {number} hash
   * @returns {number} the offset in `records` of the list's length, or 0 if the chunk is not cached
   */
  find(text, start, length, hash) {
    const { records } = this;
    const mask = this.#slots.length - 1;
    for (let slot = hash ^ (hash >>> 15), offset; (offset = this.#slots[slot & mask]); slot++) {
      if (records[offset++] !== length) continue;
      let i = 0;
      while (i < length && records[offset + i] === text.charCodeAt(start + i)) i++;
      if (i === length) return offset + length;
    }
    return 0;
  }

  /**
   * @param {string} chunk
   * @param {number} hash
   * @param {number[]} values
   * @returns {number} the offset in `records` of the list's length
   */
  add(chunk, hash, values) {
    const size = chunk.length + values.length + 2;
    if (
      this.#usedLength + size > this.records.length ||
      2 * this.#recordCount >= this.#slots.length
    ) {
      if (size >= this.records.length) this.records = new Int32Array(2 * size);
      this.#slots.fill(0);
      this.#usedLength = 1;
      this.#recordCount = 0;
    }
    const mask = this.#slots.length - 1;
    let slot = hash ^ (hash >>> 15);
    while (this.#slots[slot & mask]) slot++;
    this.#slots[slot & mask] = this.#usedLength;
    this.#recordCount++;

    const { records } = this;
    let offset = this.#usedLength;
    records[offset++] = chunk.length;
    for (let i = 0; i < chunk.length; i++) records[offset++] = chunk.charCodeAt(i);
    records[offset] = values.length;
    for (let i = 0; i < values.length; i++) records[offset + 1 + i] = values[i];
    this.#usedLength += size;
    return offset;
  }
}
