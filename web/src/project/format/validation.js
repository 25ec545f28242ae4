// Consistency checks for decoded documents. `key` is always the stored path of the value, such as
// "fit.run.sweeps", so that a message can be looked up in the file.

const MAX_QUOTED_LENGTH = 60;
/** A mean of single-precision probabilities can exceed 1 by a rounding error. */
const MAX_PROBABILITY = 1.001;

/** A defect in a project file. The message is a clause that completes "The file is damaged: …". */
export class CorruptFileError extends Error {
  name = 'CorruptFileError';
}

/** A short description of a stored value, for error messages. @param {unknown} value */
export function formatValue(value) {
  if (value === undefined) return 'missing';
  if (typeof value === 'object' && value !== null) {
    if (Array.isArray(value)) return 'an array';
    return ArrayBuffer.isView(value) ? `of type ${value.constructor.name}` : 'an object';
  }
  if (typeof value !== 'string') return String(value);
  const isLong = value.length > MAX_QUOTED_LENGTH;
  return JSON.stringify(isLong ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value);
}

/** @type {(key: string, value: unknown, expected: string) => never} */
export function rejectValue(key, value, expected) {
  throw new CorruptFileError(`${key} is ${formatValue(value)}; expected ${expected}`);
}

/** @type {<T>(key: string, value: T, expected: T) => void} */
export function checkEqual(key, value, expected) {
  if (value !== expected) rejectValue(key, value, formatValue(expected));
}

/** @type {(key: string, values: {length: number}, expected: number) => void} */
export function checkLength(key, { length }, expected) {
  if (length !== expected) {
    throw new CorruptFileError(`${key} has length ${length}; expected ${expected}`);
  }
}

/** @type {(key: string, matrix: import('#core').Matrix, rowCount: number, columnCount: number) => void} */
export function checkMatrixShape(key, matrix, rowCount, columnCount) {
  checkEqual(`${key}.rows`, matrix.rowCount, rowCount);
  checkEqual(`${key}.columns`, matrix.columnCount, columnCount);
}

/**
 * Requires every value to be in [min, max], which NaN is not.
 * @type {(key: string, values: ArrayLike<number>, min: number, max: number) => void}
 */
export function checkRange(key, values, min, max) {
  for (let i = 0; i < values.length; i++) {
    if (!(values[i] >= min && values[i] <= max)) {
      rejectValue(`${key}[${i}]`, values[i], `a value in [${min}, ${max}]`);
    }
  }
}

/**
 * @param {string} key
 * @param {ArrayLike<number>} indices
 * @param {number} length of the array that they index
 * @param {{allowsNone?: boolean}} [options] whether -1 stands for "none"
 */
export const checkIndices = (key, indices, length, { allowsNone } = {}) =>
  checkRange(key, indices, allowsNone ? -1 : 0, length - 1);

/** @type {(key: string, values: ArrayLike<number>) => void} */
export const checkProbabilities = (key, values) => checkRange(key, values, 0, MAX_PROBABILITY);
