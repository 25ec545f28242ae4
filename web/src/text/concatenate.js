import { Interner } from './interner.js';

/** @import {Tokens} from './types.js' */

/**
 * Concatenates the tokens of consecutive runs of texts. The result equals that of tokenizing all the
 * texts at once, since ids are assigned in order of first occurrence either way.
 * @param {Tokens[]} parts at least one, all read with the same language
 * @returns {Tokens}
 */
export function concatenateTokens(parts) {
  const offsets = [0];
  for (const part of parts) {
    const first = offsets[offsets.length - 1];
    for (const offset of part.offsets.subarray(1)) offsets.push(first + offset);
  }
  const tokenCount = offsets[offsets.length - 1];

  /**
   * @template {Uint8Array | Uint16Array | Uint32Array} T
   * @param {T} target
   * @param {ArrayLike<number>[]} arrays
   */
  function fillArray(target, arrays) {
    let length = 0;
    for (const array of arrays) {
      target.set(array, length);
      length += array.length;
    }
    return target;
  }
  /** @param {{ids: Uint32Array, names: string[]}[]} columns */
  function concatenateColumns(columns) {
    /** @type {Interner<string>} */
    const interner = new Interner();
    const remapped = columns.map(({ ids, names }) => {
      const newIds = names.map((name) => interner.intern(name));
      return ids.map((id) => newIds[id]);
    });
    return { ids: fillArray(new Uint32Array(tokenCount), remapped), names: interner.values };
  }
  /** @param {'starts' | 'lengths' | 'breaks'} name */
  const getArrays = (name) => parts.map((part) => part[name]);

  const surface = concatenateColumns(
    parts.map(({ surfaceTokens, tokenStrings }) => ({ ids: surfaceTokens, names: tokenStrings })),
  );
  const lemmas = parts.flatMap((part) => part.lemmas ?? []);
  const PositionArray = parts.every(({ starts }) => starts instanceof Uint16Array)
    ? Uint16Array
    : Uint32Array;
  return {
    offsets: Uint32Array.from(offsets),
    surfaceTokens: surface.ids,
    tokenStrings: surface.names,
    starts: fillArray(new PositionArray(tokenCount), getArrays('starts')),
    lengths: fillArray(new Uint8Array(tokenCount), getArrays('lengths')),
    breaks: fillArray(new Uint8Array(tokenCount), getArrays('breaks')),
    ...(lemmas.length > 0 && { lemmas: concatenateColumns(lemmas) }),
  };
}
