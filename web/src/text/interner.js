/**
 * Assigns consecutive IDs to distinct values, in order of first occurrence.
 * @template T
 */
export class Interner {
  /** @type {T[]} */
  values = [];
  /** @type {Map<T, number>} */
  #ids = new Map();

  /** @param {T} value */
  intern(value) {
    let id = this.#ids.get(value);
    if (id === undefined) {
      id = this.values.push(value) - 1;
      this.#ids.set(value, id);
    }
    return id;
  }
}
