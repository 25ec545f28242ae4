/** @import {Matrix} from '#core' */

/** @typedef {Uint8Array | Int16Array | Uint32Array | Float32Array | Float64Array} NumberArray */

/**
 * @template {NumberArray} Values
 * @param {Values} first
 * @param {Values} second
 * @returns {Values}
 */
export function concatenateArrays(first, second) {
  const values = Reflect.construct(first.constructor, [first.length + second.length]);
  values.set(first);
  values.set(second, first.length);
  return values;
}

/**
 * The offsets of two ragged arrays whose values are concatenated.
 * @param {Uint32Array} first
 * @param {Uint32Array} second
 */
export const concatenateOffsets = (first, second) =>
  concatenateArrays(
    first,
    second.subarray(1).map((offset) => first[first.length - 1] + offset),
  );

/** @type {(first: Matrix, second: Matrix) => Matrix} */
export const concatenateMatrices = (first, second) => ({
  rowCount: first.rowCount + second.rowCount,
  columnCount: first.columnCount,
  values: concatenateArrays(first.values, second.values),
});
