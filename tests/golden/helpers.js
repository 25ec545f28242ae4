// Uses only released interfaces: the command line and the file formats.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';

const CLI_PATH = fileURLToPath(new URL('../../web/cli/tsam.js', import.meta.url));
const FIXTURE_DIRECTORY = fileURLToPath(new URL('fixtures', import.meta.url));

export const getFixturePath = (...segments) => join(FIXTURE_DIRECTORY, ...segments);
export const readFixture = (...segments) => readFileSync(getFixturePath(...segments));
export const readJsonFixture = (...segments) => JSON.parse(readFixture(...segments));

/** Runs `tsam` in fixtures/inputs, and returns its standard output. */
export async function runTsam(args) {
  const options = { cwd: getFixturePath('inputs') };
  return (await promisify(execFile)(process.execPath, [CLI_PATH, ...args], options)).stdout;
}

/** Runs `tsam fit`, and returns the bytes of each output by file name. */
export const runFit = (input, flags) =>
  runInTemporaryDirectory(async (outputDirectory) => {
    await runTsam(['fit', input, '--out', outputDirectory, ...flags]);
    return readDirectory(outputDirectory);
  });

/** Runs `tsam fit` on a file that holds the data rows of hotels.csv `repeatCount` times. */
export const runRepeatedFit = (repeatCount, flags) =>
  runInTemporaryDirectory((directory) => {
    const [header, ...rows] = String(readFixture('inputs', 'hotels.csv')).split(/(?<=\n)/);
    const input = join(directory, 'repeated.csv');
    writeFileSync(input, header + rows.join('').repeat(repeatCount));
    return runFit(input, flags);
  });

async function runInTemporaryDirectory(callback) {
  const directory = mkdtempSync(join(tmpdir(), 'tsam-golden-'));
  try {
    return await callback(directory);
  } finally {
    rmSync(directory, { recursive: true });
  }
}

/** Returns the bytes of each file by name. NAME.gz is decompressed and listed as NAME. */
export const readDirectory = (directory) =>
  Object.fromEntries(
    readdirSync(directory).map((name) => {
      const bytes = readFileSync(join(directory, name));
      return name.endsWith('.gz') ? [name.slice(0, -3), gunzipSync(bytes)] : [name, bytes];
    }),
  );

const computeSha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/**
 * Converts a file to a value that is equal for equal content and gives a readable diff.
 * An archive becomes its entries by name, so compression and entry order are ignored. Its JSON
 * documents are parsed, so key order is ignored too. Other text becomes its exact lines.
 */
export function normalizeFile(name, bytes) {
  if (/\.(tsam|xlsx)$/.test(name)) {
    return Object.fromEntries(
      Object.entries(unzipSync(bytes)).map(([entryName, entryBytes]) => {
        const content = normalizeFile(entryName, entryBytes);
        return [entryName, entryName.endsWith('.json') ? JSON.parse(content.join('')) : content];
      }),
    );
  }
  if (/\.[uif](8|16|32|64)$/.test(name)) return `${bytes.length} bytes, ${computeSha256(bytes)}`;
  return Buffer.from(bytes)
    .toString()
    .split(/(?<=\n|<\/row>)/);
}

/** Summarizes the outputs of a fit that is too large to store: text for topics.csv, else SHA-256. */
export function digestFit(files) {
  const entries = Object.entries(unzipSync(files['project.tsam']));
  return {
    'topics.csv': normalizeFile('topics.csv', files['topics.csv']),
    'project.tsam': Object.fromEntries(
      entries
        .filter(([name]) => /^(fit|model)\//.test(name))
        .map(([name, bytes]) => [name, computeSha256(bytes)]),
    ),
  };
}
