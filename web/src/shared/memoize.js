/**
 * Caches `compute` in a WeakMap, so that an entry is collected with its key. The engine's values
 * are immutable, so derived data need not be stored in them.
 * @template {object} Input
 * @template Value
 * @param {(input: Input) => Value} compute
 * @param {(input: Input) => object} [getKey] returns an object whose identity changes whenever the
 *   result does
 * @returns {(input: Input) => Value}
 */
export function memoize(compute, getKey = (input) => input) {
  /** @type {WeakMap<object, Value>} */
  const cache = new WeakMap();
  return (input) => {
    const key = getKey(input);
    if (!cache.has(key)) cache.set(key, compute(input));
    return /** @type {Value} */ (cache.get(key));
  };
}
