// A ZIP archive of JSON documents. Typed arrays, long lists and Blobs are separate entries, which the
// documents refer to as `{"$file": name}`.
import {
  BlobReader,
  BlobWriter,
  TextWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { sum } from 'd3-array';
import { readSourceChunks } from '../../engine/source.js';
import { UserError } from '../../shared/errors.js';
import { encodeInBatches, sliceIntoBlocks, encodeUtf8 } from '../../platform/streams.js';
import { writeZip } from '../../platform/zip.js';
import { CorruptFileError, formatValue, rejectValue } from './validation.js';

/** @import {ByteChunks} from '../../platform/streams.js' */
/** @import {FileEntry} from '@zip.js/zip.js' */

const MEGABYTE = 2 ** 20;
const MAX_BYTES = 2000 * MEGABYTE;
/**
 * A larger project is stored uncompressed, which is ten times faster. The reader can therefore
 * reject any archive that expands beyond this, which rules out ZIP bombs.
 */
const MAX_COMPRESSED_BYTES = 128 * MEGABYTE;
const MAX_INLINE_LIST_LENGTH = 1000;
/** Far above the format's own nesting, and far below a stack overflow. */
const MAX_NESTING_DEPTH = 100;

const ARRAY_TYPES = new Map(
  Object.entries({
    u8: Uint8Array,
    u16: Uint16Array,
    u32: Uint32Array,
    i16: Int16Array,
    i32: Int32Array,
    f32: Float32Array,
    f64: Float64Array,
  }),
);

/** @typedef {Map<string, () => ByteChunks>} EntryEncoders by entry name */

/**
 * @param {Record<string, unknown>} documents
 * @param {{compress?: boolean}} [options]
 */
export async function* writeArchive(documents, { compress = true } = {}) {
  /** @type {EntryEncoders} */
  const encoders = new Map();
  for (const [name, document] of Object.entries(documents)) {
    const json = JSON.stringify(externalizeArrays(document, name, encoders));
    encoders.set(`${name}.json`, () => [encodeUtf8(json)]);
  }
  /** @type {import('../../platform/zip.js').ZipEntries} */
  const entries = [...encoders].map(([name, encode]) => [name, encode()]);
  let byteCount = 0;
  for await (const chunk of writeZip(entries, {
    compress: compress && (await isWithinCompressionLimit(encoders)),
  })) {
    byteCount += chunk.length;
    if (byteCount > MAX_BYTES)
      throw new UserError('This is over the limit of 2,000 MB for a project.');
    yield chunk;
  }
}

/** @param {EntryEncoders} encoders */
async function isWithinCompressionLimit(encoders) {
  let byteCount = 0;
  for (const encode of encoders.values()) {
    for await (const chunk of encode())
      if ((byteCount += chunk.length) > MAX_COMPRESSED_BYTES) return false;
  }
  return true;
}

/**
 * Moves typed arrays and long lists into `encoders`, and replaces them with references. A generator
 * function stands for a Uint32Array that is produced in chunks.
 * @param {unknown} value
 * @param {string} path
 * @param {EntryEncoders} encoders
 * @returns {unknown}
 */
function externalizeArrays(value, path, encoders) {
  /** @type {(extension: string, encode: () => ByteChunks) => {$file: string}} */
  const addEntry = (extension, encode) => {
    encoders.set(`${path}.${extension}`, encode);
    return { $file: `${path}.${extension}` };
  };
  if (typeof value === 'function') {
    return addEntry('u32', function* () {
      for (const chunk of value()) yield* sliceIntoBlocks(chunk);
    });
  }
  if (value instanceof Blob) return addEntry('bin', () => readSourceChunks({ bytes: value }));
  if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
  if (typeof value !== 'object' || value === null) return value;
  for (const [extension, Type] of ARRAY_TYPES) {
    if (value instanceof Type) return addEntry(extension, () => sliceIntoBlocks(value));
  }
  if (!Array.isArray(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        externalizeArrays(item, `${path}/${key}`, encoders),
      ]),
    );
  }
  if (value.length > MAX_INLINE_LIST_LENGTH && value[0]?.constructor !== Object) {
    /** @param {unknown[]} items */
    const formatLines = (items) => items.map((item) => `${JSON.stringify(item)}\n`).join('');
    return addEntry('jsonl', () => encodeInBatches(value, formatLines));
  }
  return value.map((item, index) => externalizeArrays(item, `${path}/${index}`, encoders));
}

/**
 * Reads the central directory. A document is decompressed only when it is requested.
 * @param {Blob} blob
 */
export async function openArchive(blob) {
  const zip = new ZipReader(new BlobReader(blob), { checkCrc32: true, useWebWorkers: false });
  const allEntries = await attributeErrors('the ZIP directory', () => zip.getEntries());
  const entries = allEntries.filter((entry) => !entry.directory);
  const unreadEntries = new Map(entries.map((entry) => [entry.filename, entry]));
  const totalBytes = sum(entries, (entry) => entry.uncompressedSize);
  const maxBytes = Math.min(MAX_BYTES, Math.max(blob.size, MAX_COMPRESSED_BYTES));

  /**
   * An entry can be taken only once, so that repeated references cannot multiply its size.
   * @param {string} name
   */
  function takeEntry(name) {
    const entry = unreadEntries.get(name);
    if (!entry)
      throw new CorruptFileError(`entry ${formatValue(name)} is missing, or is referenced twice`);
    // The header is exempt, since a newer format may have other limits.
    const isHeader = name === 'tsam.json' && entry.uncompressedSize < MEGABYTE;
    if (!isHeader && totalBytes > maxBytes) {
      rejectValue('its uncompressed size', totalBytes, `at most ${maxBytes} bytes`);
    }
    unreadEntries.delete(name);
    return entry;
  }

  /** The inverse of `externalizeArrays`, in place. @type {(value: any, depth: number) => Promise<unknown>} */
  async function resolveReferences(value, depth) {
    if (typeof value !== 'object' || value === null) return value;
    if (depth > MAX_NESTING_DEPTH)
      rejectValue('the nesting depth', depth, `at most ${MAX_NESTING_DEPTH}`);
    if (typeof value.$number === 'string') return Number(value.$number);
    if (typeof value.$file === 'string') {
      const entry = takeEntry(value.$file);
      if (entry.filename.endsWith('.bin'))
        return attributeErrors(entry.filename, () => entry.getData(new BlobWriter()));
      return entry.filename.endsWith('.jsonl') ? readJsonLines(entry) : readTypedArray(entry);
    }
    for (const [key, item] of Object.entries(value)) {
      if (typeof item === 'object' && key !== '__proto__')
        value[key] = await resolveReferences(item, depth + 1);
    }
    return value;
  }

  return {
    /** @param {string} name */
    hasDocument: (name) => entries.some(({ filename }) => filename === `${name}.json`),
    /** @param {string} name */
    readDocument: async (name) => resolveReferences(await readJson(takeEntry(`${name}.json`)), 0),
  };
}

/**
 * Reports a failure of zip.js or `JSON.parse` as corruption of `partName`.
 * @type {<T>(partName: string, parse: () => Promise<T>) => Promise<T>}
 */
const attributeErrors = (partName, parse) =>
  parse().catch((cause) => {
    throw new CorruptFileError(`${partName} is unreadable (${cause.message})`, { cause });
  });

/** @type {(entry: FileEntry, write: (chunk: Uint8Array) => void) => Promise<unknown>} */
const streamEntry = (entry, write) =>
  attributeErrors(entry.filename, () => entry.getData(new WritableStream({ write })));

/** @param {FileEntry} entry */
const readJson = (entry) =>
  attributeErrors(entry.filename, async () => JSON.parse(await entry.getData(new TextWriter())));

/** @param {FileEntry} entry */
async function readTypedArray(entry) {
  const { filename, uncompressedSize } = entry;
  const extension = filename.split('.').at(-1) ?? '';
  const Type = ARRAY_TYPES.get(extension);
  if (!Type)
    rejectValue(
      `the extension of ${filename}`,
      extension,
      `one of ${[...ARRAY_TYPES.keys()].join(', ')}`,
    );
  if (uncompressedSize % Type.BYTES_PER_ELEMENT !== 0) {
    rejectValue(
      `the size of ${filename}`,
      uncompressedSize,
      `a multiple of ${Type.BYTES_PER_ELEMENT}`,
    );
  }
  const bytes = new Uint8Array(uncompressedSize);
  let offset = 0;
  await streamEntry(entry, (chunk) => {
    bytes.set(chunk, offset);
    offset += chunk.length;
  });
  return new Type(bytes.buffer);
}

/** @param {FileEntry} entry */
async function readJsonLines(entry) {
  /** @type {unknown[]} */
  const items = [];
  const decoder = new TextDecoder();
  let partialLine = '';
  await streamEntry(entry, (chunk) => {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop() ?? '';
    for (const line of lines) items.push(JSON.parse(line));
  });
  if (partialLine !== '')
    throw new CorruptFileError(`${entry.filename} is truncated in line ${items.length + 1}`);
  return items;
}
