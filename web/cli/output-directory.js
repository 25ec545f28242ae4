// The output directory of `tsam fit`. Results are staged and then swapped in. A file is replaced or
// removed only if the directory's summary.json shows that tsam wrote it.
import { createHash } from 'node:crypto';
import { createReadStream, mkdirSync, renameSync, rmSync } from 'node:fs';
import { lstat, mkdir, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import * as v from 'valibot';
import { UserError } from '../src/shared/errors.js';

/** @typedef {string | Blob | import('../src/platform/streams.js').ByteChunks} FileContent */
/** @typedef {Record<string, string>} FileHashes SHA-256, by path relative to the directory */

const SUMMARY_NAME = 'summary.json';
/** What release 0.1.0, whose summary has no `files`, could leave in the directory. */
const UNLISTED_NAMES = [
  'project.tsam',
  'model.tsam',
  'report.html',
  'reviews.csv',
  'reviews.xlsx',
  'topics.csv',
  'phrases.csv',
].flatMap((name) => [name, `${name}.part`]);
const STAGING_PREFIX = '.tsam-staging-';
const TERMINATION_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** A relative path that cannot leave the directory. */
const OUTPUT_NAME = v.pipe(v.string(), v.regex(/^\w[\w.-]*(?:\/\w[\w.-]*)*$/));
const SUMMARY = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    settings: v.object({ model: v.string(), seed: v.number() }),
    topics: v.number(),
    sweeps: v.number(),
    burnIn: v.number(),
    files: v.optional(v.record(OUTPUT_NAME, v.string())),
  }),
);

/** @param {string} path */
const statIfPresent = (path) =>
  lstat(path).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
  });

/** @param {string} path */
async function hashFile(path) {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/**
 * The names of the files that tsam wrote in `directory`, and that nobody has changed since.
 * @param {string} directory
 */
async function listOwnFiles(directory) {
  /** @param {string} name */
  const isRegularFile = async (name) => (await statIfPresent(join(directory, name)))?.isFile();
  if (!(await isRegularFile(SUMMARY_NAME))) return [];
  const summary = v.safeParse(SUMMARY, await readFile(join(directory, SUMMARY_NAME), 'utf8'));
  if (!summary.success) return [];

  const { files } = summary.output;
  const names = [SUMMARY_NAME];
  for (const name of files ? Object.keys(files) : UNLISTED_NAMES) {
    if (!(await isRegularFile(name))) continue;
    if (!files || files[name] === (await hashFile(join(directory, name)))) names.push(name);
  }
  return names;
}

/**
 * Returns the earlier results to remove. Throws if writing `names` would replace any other file.
 * @param {string} directory
 * @param {string[]} names
 * @param {string[]} protectedPaths inputs, which are never removed
 */
async function findReplaceableFiles(directory, names, protectedPaths) {
  const realProtectedPaths = await Promise.all(
    protectedPaths.map((path) => realpath(path).catch(() => path)),
  );
  const realDirectory = await realpath(directory);
  /** @param {string} name */
  const isProtected = (name) => realProtectedPaths.includes(join(realDirectory, name));
  const replaceableNames = (await listOwnFiles(directory)).filter((name) => !isProtected(name));
  for (const name of [...names, SUMMARY_NAME]) {
    const path = join(directory, name);
    if (replaceableNames.includes(name) || !(await statIfPresent(path))) continue;
    const reason = isProtected(name)
      ? 'is an input'
      : 'tsam did not write, or which has changed since';
    throw new UserError(
      `The results would overwrite ${path}, which ${reason}. Move it, or give --out another directory.`,
    );
  }
  return replaceableNames;
}

/** @param {number} processId */
function isProcessRunning(processId) {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH';
  }
}

/**
 * Runs `operation` with an empty staging directory, which is removed afterwards, as are those that
 * killed processes left.
 * @param {string} directory
 * @param {(stagingDirectory: string) => Promise<unknown>} operation
 */
async function runWithStagingDirectory(directory, operation) {
  for (const name of await readdir(directory)) {
    const processId = name.startsWith(STAGING_PREFIX) && Number(name.slice(STAGING_PREFIX.length));
    if (processId && (processId === process.pid || !isProcessRunning(processId)))
      await rm(join(directory, name), { recursive: true, force: true });
  }
  const stagingDirectory = join(directory, STAGING_PREFIX + process.pid);
  const cleanUp = () => {
    for (const signal of TERMINATION_SIGNALS) process.off(signal, handleSignal);
    rmSync(stagingDirectory, { recursive: true, force: true });
  };
  /** @param {string} signal */
  function handleSignal(signal) {
    cleanUp();
    process.kill(process.pid, signal);
  }
  await mkdir(stagingDirectory);
  for (const signal of TERMINATION_SIGNALS) process.on(signal, handleSignal);
  try {
    await operation(stagingDirectory);
  } finally {
    cleanUp();
  }
}

/**
 * @param {string} directory
 * @param {any} error
 * @returns {never}
 */
function throwWriteError(directory, error) {
  if (!error.syscall) throw error;
  throw new UserError(`The results cannot be written to ${directory} (${error.message}).`, {
    cause: error,
  });
}

/**
 * Creates `directory`, and throws unless `writeResults` could write `names` into it.
 * @param {string} directory
 * @param {string[]} names
 * @param {string[]} protectedPaths
 */
export async function checkOutputDirectory(directory, names, protectedPaths) {
  try {
    await mkdir(directory, { recursive: true });
    await findReplaceableFiles(directory, names, protectedPaths);
    await runWithStagingDirectory(directory, (stagingDirectory) =>
      writeFile(join(stagingDirectory, SUMMARY_NAME), '{}'),
    );
  } catch (error) {
    throwWriteError(directory, error);
  }
}

/**
 * Replaces the results in `directory`. A failure before the swap leaves the earlier ones intact.
 * @param {string} directory
 * @param {object} results
 * @param {Record<string, () => FileContent | Promise<FileContent>>} results.files by relative path
 * @param {(hashes: FileHashes) => string} results.formatSummary must put `hashes` under `files`
 * @param {string[]} results.protectedPaths
 */
export const writeResults = (directory, { files, formatSummary, protectedPaths }) =>
  runWithStagingDirectory(directory, async (stagingDirectory) => {
    /** @type {FileHashes} */
    const hashes = {};
    for (const [name, createContent] of Object.entries(files)) {
      const path = join(stagingDirectory, name);
      const content = await createContent();
      await mkdir(dirname(path), { recursive: true });
      await writeFile(
        path,
        content instanceof Blob
          ? /** @type {import('node:stream/web').ReadableStream} */ (content.stream())
          : content,
      );
      hashes[name] = await hashFile(path);
    }
    await writeFile(join(stagingDirectory, SUMMARY_NAME), formatSummary(hashes));

    // The swap is synchronous, so no signal handler interrupts it. In this order, the files that
    // are present belong to the summary that is present, even if the process is killed.
    const names = Object.keys(files);
    for (const name of await findReplaceableFiles(directory, names, protectedPaths)) {
      if (name !== SUMMARY_NAME) rmSync(join(directory, name));
    }
    for (const name of [SUMMARY_NAME, ...names]) {
      mkdirSync(dirname(join(directory, name)), { recursive: true });
      renameSync(join(stagingDirectory, name), join(directory, name));
    }
  }).catch((error) => throwWriteError(directory, error));
