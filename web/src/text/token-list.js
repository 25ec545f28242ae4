const INITIAL_CAPACITY = 1 << 16;
const HEADROOM = 1.05;

/**
 * The narrowest typed array that can hold an offset into any of `texts`.
 * @param {readonly string[]} texts
 */
export const selectPositionArrayType = (texts) =>
  texts.every((text) => text.length < 2 ** 16) ? Uint16Array : Uint32Array;

/**
 * A builder of the columns of Tokens. The capacity grows to the total extrapolated from the text
 * read so far, since doubling would waste hundreds of megabytes on a large file.
 */
export class TokenList {
  size = 0;
  #surfaceTokens = new Uint32Array();
  #lemmas = new Uint32Array();
  #starts;
  #lengths = new Uint8Array();
  #breaks = new Uint8Array();
  #characterCount;
  #hasLemmas;
  #PositionArray;

  /**
   * @param {number} characterCount in all the texts
   * @param {boolean} hasLemmas
   * @param {ReturnType<typeof selectPositionArrayType>} PositionArray
   */
  constructor(characterCount, hasLemmas, PositionArray) {
    this.#PositionArray = PositionArray;
    this.#starts = new PositionArray();
    this.#characterCount = characterCount;
    this.#hasLemmas = hasLemmas;
    this.#resize(Math.min(characterCount, INITIAL_CAPACITY));
  }

  /**
   * @param {number} count tokens about to be added
   * @param {number} charactersRead characters consumed, including those tokens
   */
  reserve(count, charactersRead) {
    const requiredCapacity = this.size + count;
    if (requiredCapacity <= this.#surfaceTokens.length) return;
    this.#resize(Math.ceil((HEADROOM * requiredCapacity * this.#characterCount) / charactersRead));
  }

  /**
   * @param {number} surfaceToken
   * @param {number} lemma
   * @param {number} start
   * @param {number} length
   * @param {number} breakBefore
   */
  add(surfaceToken, lemma, start, length, breakBefore) {
    const i = this.size++;
    this.#surfaceTokens[i] = surfaceToken;
    this.#starts[i] = start;
    this.#lengths[i] = length;
    this.#breaks[i] = breakBefore;
    if (this.#hasLemmas) this.#lemmas[i] = lemma;
  }

  getColumns() {
    return {
      surfaceTokens: this.#surfaceTokens.subarray(0, this.size),
      lemmas: this.#lemmas.subarray(0, this.size),
      starts: this.#starts.subarray(0, this.size),
      lengths: this.#lengths.subarray(0, this.size),
      breaks: this.#breaks.subarray(0, this.size),
    };
  }

  /** @param {number} capacity */
  #resize(capacity) {
    this.#surfaceTokens = copyArray(new Uint32Array(capacity), this.#surfaceTokens);
    this.#starts = copyArray(new this.#PositionArray(capacity), this.#starts);
    this.#lengths = copyArray(new Uint8Array(capacity), this.#lengths);
    this.#breaks = copyArray(new Uint8Array(capacity), this.#breaks);
    if (this.#hasLemmas) this.#lemmas = copyArray(new Uint32Array(capacity), this.#lemmas);
  }
}

/**
 * @template {Uint8Array | Uint16Array | Uint32Array} T
 * @param {T} target
 * @param {T} source
 */
function copyArray(target, source) {
  target.set(source);
  return target;
}
