const BUCKET_BITS = 19;
const FIELD_COUNT = 6;
/** A record is a kind's fields, then the offset of the next record in the same bucket. */
const RECORD_WIDTH = FIELD_COUNT + 1;
const END_OF_CHAIN = -1;

/**
 * The attributes of each distinct kind of token.
 * @typedef {object} KindColumns
 * @property {Int32Array} surfaceTokens indices into `Tokens.tokenStrings`
 * @property {Int32Array} lemmaIds -1 in a language without lemmas
 * @property {Int32Array} negationFlags
 * @property {Int32Array} gaps the distance from the end of the previous token, in UTF-16 units
 * @property {Int32Array} lengths
 * @property {Int32Array} breaks
 */

/**
 * Interns tuples of token attributes. It is a chained hash table over a flat array because it is
 * queried for every token, and a Map would need a string key for each query.
 */
export class TokenKindTable {
  #buckets = new Int32Array(2 ** BUCKET_BITS).fill(END_OF_CHAIN);
  /** @type {number[]} */
  #records = [];

  /**
   * Returns the index of the tuple's kind, counted in order of first occurrence.
   * @type {(surfaceToken: number, lemmaId: number, negation: number, gap: number, length: number, breakType: number) => number}
   */
  intern(surfaceToken, lemmaId, negation, gap, length, breakType) {
    const records = this.#records;
    const hash = Math.imul(surfaceToken, 0x9e3779b1) + negation + (gap << 20) + (breakType << 18);
    const bucket = Math.imul(hash, 0x85ebca6b) >>> (32 - BUCKET_BITS);
    let offset = this.#buckets[bucket];
    for (; offset !== END_OF_CHAIN; offset = records[offset + FIELD_COUNT]) {
      const isMatch =
        records[offset] === surfaceToken &&
        records[offset + 1] === lemmaId &&
        records[offset + 2] === negation &&
        records[offset + 3] === gap &&
        records[offset + 4] === length &&
        records[offset + 5] === breakType;
      if (isMatch) return offset / RECORD_WIDTH;
    }
    offset = records.length;
    records.push(surfaceToken, lemmaId, negation, gap, length, breakType, this.#buckets[bucket]);
    this.#buckets[bucket] = offset;
    return offset / RECORD_WIDTH;
  }

  /** @returns {KindColumns} */
  toColumns() {
    const records = this.#records;
    const [surfaceTokens, lemmaIds, negationFlags, gaps, lengths, breaks] = Array.from(
      { length: FIELD_COUNT },
      (_, field) =>
        new Int32Array(records.length / RECORD_WIDTH).map(
          (_, kind) => records[kind * RECORD_WIDTH + field],
        ),
    );
    return { surfaceTokens, lemmaIds, negationFlags, gaps, lengths, breaks };
  }
}
