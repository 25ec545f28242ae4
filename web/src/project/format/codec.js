// Two-way mappings between in-memory values and their stored form. A stored key is written once, as
// a string, beside the property that it maps to:
//
//     /** @type {Codec<Run>} */
//     const RUN = record({ sweepCount: field('sweeps', UINT), … });
//
// Renaming the property cannot change the file, and tsc rejects a record that omits a property of
// its type or names an unknown one. To add a key that older files lack, append an `optional` field.
import * as v from 'valibot';
import { CorruptFileError, rejectValue } from './validation.js';

/**
 * @template T the in-memory type
 * @typedef {object} Codec
 * @property {v.GenericSchema<unknown, T>} schema validates a stored value and decodes it
 * @property {(value: T) => unknown} encode
 */

/**
 * @template T
 * @typedef {{key: string, codec: Codec<T>}} Field
 */

/**
 * @template T
 * @typedef {{[Property in keyof T]-?: Field<T[Property]>}} Fields
 */

/**
 * @template T
 * @param {Codec<T>} codec
 * @param {unknown} stored
 * @param {string} documentName the root of the key in an error message
 * @returns {T}
 * @throws {CorruptFileError}
 */
export function decodeDocument({ schema }, stored, documentName) {
  const { success, output, issues } = v.safeParse(schema, stored, { abortEarly: true });
  if (success) return output;
  const [{ type, path = [], input, expected, message }] = issues;
  const key = path.reduce(
    (prefix, { key }) => prefix + (typeof key === 'number' ? `[${key}]` : `.${key}`),
    documentName,
  );
  if (type === 'check' || type === 'custom') throw new CorruptFileError(`${key} ${message}`);
  if (input === undefined) throw new CorruptFileError(`${key} is missing`);
  // The `integer` and `finite` actions have no `expected`.
  return rejectValue(key, input, expected ?? type);
}

/**
 * A value that is stored as it is. Encoding validates it too, so that a bug fails the save instead
 * of producing a file that cannot be opened.
 * @type {<T>(schema: v.GenericSchema<unknown, T>) => {schema: typeof schema, encode: (value: unknown) => T}}
 */
export const verbatim = (schema) => ({ schema, encode: (value) => v.parse(schema, value) });

/** @type {<T>(key: string, codec: Codec<T>) => Field<T>} */
export const field = (key, codec) => ({ key, codec });

/**
 * An object with fixed keys, which are written in the order of `fields`. Other keys and properties
 * are dropped, as are undefined values.
 * @template T inferred from the declared type of the result
 * @param {NoInfer<Fields<T>>} fields
 * @returns {Codec<T>}
 */
export function record(fields) {
  const entries = Object.entries(/** @type {Record<string, Field<unknown>>} */ (fields));
  /** @type {(pairs: unknown[][]) => any} */
  const createObject = (pairs) =>
    Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
  return {
    schema: v.pipe(
      v.object(Object.fromEntries(entries.map(([, { key, codec }]) => [key, codec.schema]))),
      v.transform((stored) =>
        createObject(entries.map(([property, { key }]) => [property, stored[key]])),
      ),
    ),
    encode: (/** @type {any} */ value) =>
      createObject(
        entries.map(([property, { key, codec }]) => [key, codec.encode(value[property])]),
      ),
  };
}

/** @type {<T>(item: Codec<T>) => Codec<T[]>} */
export const array = ({ schema, encode }) => ({
  schema: v.array(schema),
  encode: (items) => items.map(encode),
});

/** @type {<T>(item: Codec<T>) => Codec<T[]>} */
export const nonEmptyArray = (item) =>
  refine(
    array(item),
    (items) => items.length > 0,
    () => 'is empty; expected at least one item',
  );

/** @type {<A, B>(first: Codec<A>, second: Codec<B>) => Codec<[A, B]>} */
export const pair = (first, second) => ({
  schema: v.tuple([first.schema, second.schema]),
  encode: ([a, b]) => [first.encode(a), second.encode(b)],
});

/** @type {<T>(codec: Codec<T>) => Codec<T | undefined>} */
export const optional = ({ schema, encode }) => ({
  schema: v.optional(schema),
  encode: (value) => (value === undefined ? undefined : encode(value)),
});

/** @type {<T>(codec: Codec<T>) => Codec<T | null>} */
export const nullable = ({ schema, encode }) => ({
  schema: v.nullable(schema),
  encode: (value) => (value === null ? null : encode(value)),
});

/** @type {<T>(codec: Codec<T>) => Codec<T | null | undefined>} */
export const nullish = (codec) => optional(nullable(codec));

/**
 * @template {string} T
 * @param {NoInfer<Record<T, string>>} storedValues by in-memory value
 * @returns {Codec<T>}
 */
export function enumeration(storedValues) {
  const values = /** @type {T[]} */ (Object.keys(storedValues));
  const stored = values.map((value) => storedValues[value]);
  return convert(verbatim(v.picklist(stored)), {
    decode: (name) => values[stored.indexOf(name)],
    encode: (value) => storedValues[value],
  });
}

/**
 * Adds a condition that a decoded value must meet.
 * @template T
 * @param {Codec<T>} codec
 * @param {(value: T) => boolean} isValid
 * @param {(value: T) => string} describeDefect the error message, which follows the value's key
 * @returns {Codec<T>}
 */
export const refine = ({ schema, encode }, isValid, describeDefect) => ({
  schema: v.pipe(
    schema,
    v.check(isValid, ({ input }) => describeDefect(input)),
  ),
  encode,
});

/**
 * Stores a `T` in the form of another type.
 * @template Stored, T
 * @param {Codec<Stored>} codec
 * @param {{decode: (stored: Stored) => T, encode: (value: T) => Stored}} conversion
 * @returns {Codec<T>}
 */
export const convert = (codec, { decode, encode }) => ({
  schema: v.pipe(codec.schema, v.transform(decode)),
  encode: (value) => codec.encode(encode(value)),
});
