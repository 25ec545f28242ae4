// Unpacks gzip and ZIP files.
import { Gunzip, strFromU8, unzipSync } from 'fflate';
import { UserError } from '../shared/errors.js';
import { checkUnpackedSize } from '../shared/input-limits.js';
import { makeNamesUnique } from './aggregate.js';

/** @typedef {{name: string, bytes: Uint8Array}} InputFile */

/** The entry that marks a ZIP as files that the user selected, each of which must be read. */
export const SELECTION_MARKER = '.tsam-selection';

const MAX_NESTING_DEPTH = 4;
/** Deflate expands at most about 1000:1, which bounds the output between two size checks. */
const GZIP_CHUNK_BYTES = 2 ** 14;
const TABLE_EXTENSION = /\.(?:[ct]sv|tab|txt|jsonl?|ndjson|xls[xm]?|ods|gz|zip)$/i;
/** Documentation, and the metadata that macOS and Office add. */
const IGNORED_ENTRY = /(?:^|\/)(?:\.[^./]|~\$|__MACOSX\/|(?:readme|licen[cs]e)[^/]*\.txt$)/i;

const SAVE_AS_TABLE = 'Save the reviews as .xlsx or CSV';
/** The ZIP-based formats that are not read, by an entry that identifies each. */
const UNSUPPORTED_ZIP_FORMATS = new Map([
  ['word/document.xml', `is a Word document, not a table. ${SAVE_AS_TABLE}`],
  ['ppt/presentation.xml', `is a PowerPoint presentation, not a table. ${SAVE_AS_TABLE}`],
  ['xl/workbook.bin', `is a binary .xlsb workbook. ${SAVE_AS_TABLE}`],
  ['content.xml', `is an OpenDocument file. ${SAVE_AS_TABLE}`],
  ['Index/Document.iwa', `is a Numbers or Pages document. ${SAVE_AS_TABLE}`],
  ['tsam.json', 'is a tsam project, not a table of reviews. Open it on its own'],
]);

/**
 * @param {Uint8Array} bytes
 * @param {string} signature one character for each byte
 */
export const hasSignature = (bytes, signature) =>
  strFromU8(bytes.subarray(0, signature.length), true) === signature;

/** @param {Uint8Array} bytes */
export const isZip = (bytes) => ['PK\x03\x04', 'PK\x05\x06'].some((s) => hasSignature(bytes, s));

/**
 * The files inside `file`, or `file` itself if it is not a container. A workbook is not unpacked.
 * @param {InputFile} file
 * @returns {{files: InputFile[], isSelection: boolean}}
 */
export function unpackFile(file) {
  let isSelection = false;
  let unpackedSize = 0;
  const reserveBytes = (/** @type {number} */ size) => checkUnpackedSize((unpackedSize += size));

  /** @type {(file: InputFile, depth: number) => InputFile[]} */
  function unpack({ name, bytes }, depth) {
    if (depth > MAX_NESTING_DEPTH) {
      throw new UserError(`${file.name} has archives nested over ${MAX_NESTING_DEPTH} deep.`);
    }
    if (hasSignature(bytes, '\x1f\x8b')) {
      return unpack({ name, bytes: decompressGzip(bytes, reserveBytes) }, depth + 1);
    }
    if (!isZip(bytes)) return [{ name, bytes }];

    const paths = listZipEntries(bytes).map((entry) => entry.name);
    if (paths.includes('xl/workbook.xml')) return [{ name, bytes }];
    for (const [path, message] of UNSUPPORTED_ZIP_FORMATS) {
      if (paths.includes(path)) throw new UserError(`${name} ${message}.`);
    }
    const hasMarker = paths.includes(SELECTION_MARKER);
    isSelection ||= hasMarker;
    const isInput = (/** @type {string} */ path) =>
      hasMarker
        ? path !== SELECTION_MARKER
        : TABLE_EXTENSION.test(path) && !IGNORED_ENTRY.test(path);
    const contents = extractZipEntries(bytes, isInput, reserveBytes);
    if (Object.keys(contents).length === 0) {
      throw new UserError(`${name} is an archive with no CSV, TSV, xlsx or JSON file in it.`);
    }
    return Object.entries(contents).flatMap(([name, bytes]) => unpack({ name, bytes }, depth + 1));
  }

  try {
    const files = unpack(file, 0);
    return { files: shortenNames(files), isSelection };
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    const message = `${file.name} cannot be unpacked: it is damaged, incomplete or encrypted.`;
    throw new UserError(message, { cause });
  }
}

/**
 * Reads only the central directory.
 * @param {Uint8Array} bytes
 */
function listZipEntries(bytes) {
  /** @type {import('fflate').UnzipFileInfo[]} */
  const entries = [];
  unzipSync(bytes, {
    filter(entry) {
      entries.push(entry);
      return false;
    },
  });
  return entries;
}

/**
 * @param {Uint8Array} bytes
 * @param {(path: string) => boolean} isSelected
 * @param {(size: number) => void} checkSize receives the total size before any decompression
 */
export function extractZipEntries(bytes, isSelected, checkSize) {
  const entries = listZipEntries(bytes).filter(({ name }) => isSelected(name));
  checkSize(entries.reduce((size, { originalSize }) => size + originalSize, 0));
  return unzipSync(bytes, { filter: ({ name }) => isSelected(name) });
}

/**
 * Streams, since the size in a gzip trailer is modulo 4 GB and covers only the last member.
 * @param {Uint8Array} bytes
 * @param {(size: number) => void} reserveBytes
 */
function decompressGzip(bytes, reserveBytes) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    reserveBytes(chunk.length);
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let start = 0; start < bytes.length; start += GZIP_CHUNK_BYTES) {
    const end = start + GZIP_CHUNK_BYTES;
    stream.push(bytes.subarray(start, end), end >= bytes.length);
  }
  const output = new Uint8Array(size);
  for (const chunk of chunks.reverse()) output.set(chunk, (size -= chunk.length));
  return output;
}

/**
 * Drops the directories from the names, unless they are needed to tell the files apart.
 * @param {InputFile[]} files
 */
function shortenNames(files) {
  const baseNames = files.map(({ name }) => name.replace(/.*[/\\]/, ''));
  const isDistinct = new Set(baseNames).size === files.length;
  const names = isDistinct ? baseNames : makeNamesUnique(files.map(({ name }) => name));
  return files.map(({ bytes }, index) => ({ name: names[index], bytes }));
}
