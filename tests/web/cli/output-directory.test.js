import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkOutputDirectory, writeResults } from '../../../web/cli/output-directory.js';
import { getFixturePath, readFixture } from '../../golden/helpers.js';

const CLI_PATH = fileURLToPath(new URL('../../../web/cli/tsam.js', import.meta.url));
const SUMMARY = { settings: { model: 'tsam', seed: 1 }, topics: 2, sweeps: 10, burnIn: 5 };
const RELEASED_RESULTS = getFixturePath('projects', 'tsam');

function createDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'tsam-output-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

/** The text of each file, by relative path. */
const readFiles = (directory) =>
  Object.fromEntries(
    readdirSync(directory, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [path.slice(directory.length + 1), readFileSync(path, 'utf8')]),
  );

/** Writes results whose values are texts, or functions that create them. */
const writeTexts = (directory, texts, protectedPaths = []) =>
  writeResults(directory, {
    files: Object.fromEntries(
      Object.entries(texts).map(([name, text]) => [name, text.call ? text : () => text]),
    ),
    formatSummary: (files) => JSON.stringify({ ...SUMMARY, files }),
    protectedPaths,
  });

/** Runs a shell command in which `tsam` is this checkout's. */
const runShell = (command, cwd) =>
  new Promise((resolve) => {
    const script = `tsam() { "${process.execPath}" "${CLI_PATH}" "$@"; }; ${command}`;
    execFile('sh', ['-c', script], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

test('new results replace all earlier ones, and no other file', async () => {
  const directory = createDirectory();
  await writeTexts(directory, {
    'topics.csv': 'old',
    'model.tsam': 'old',
    'research/phi.csv': 'old',
  });
  writeFileSync(join(directory, 'reviews.xlsx'), 'saved by the user');
  await writeTexts(directory, { 'topics.csv': 'new' });
  expect(readFiles(directory)).toEqual({
    'summary.json': expect.any(String),
    'topics.csv': 'new',
    'reviews.xlsx': 'saved by the user',
  });
});

test('the results of release 0.1.0 count as tsam’s own', async () => {
  const directory = createDirectory();
  writeFileSync(join(directory, 'summary.json'), readFixture('projects', 'tsam', 'summary.json'));
  for (const name of [
    'topics.csv',
    'model.tsam',
    'reviews.xlsx',
    'report.html.part',
    'mentions.csv',
  ])
    writeFileSync(join(directory, name), 'old');
  await writeTexts(directory, { 'topics.csv': 'new' });
  expect(readdirSync(directory)).toEqual(['mentions.csv', 'summary.json', 'topics.csv']);
});

test.each([
  ['no summary', (directory) => rmSync(join(directory, 'summary.json'))],
  [
    'a summary of another program',
    (directory) => writeFileSync(join(directory, 'summary.json'), '{"topics": 3}'),
  ],
  ['an edited result', (directory) => writeFileSync(join(directory, 'topics.csv'), 'edited')],
])('with %s, nothing is replaced', async (_, change) => {
  const directory = createDirectory();
  await writeTexts(directory, { 'topics.csv': 'old' });
  change(directory);
  const expected = readFiles(directory);
  await expect(checkOutputDirectory(directory, ['topics.csv'], [])).rejects.toThrow(
    /would overwrite .*topics\.csv/,
  );
  await expect(writeTexts(directory, { 'topics.csv': 'new' })).rejects.toThrow(/would overwrite/);
  expect(readFiles(directory)).toEqual(expected);
});

test('a result that is the input is not removed as stale', async () => {
  const directory = createDirectory();
  await writeTexts(directory, { 'reviews.xlsx': 'old' });
  await writeTexts(directory, { 'topics.csv': 'new' }, [join(directory, 'reviews.xlsx')]);
  expect(readFiles(directory)['reviews.xlsx']).toBe('old');
});

test('a failure midway leaves the earlier results, and the next run removes an abandoned stage', async () => {
  const directory = createDirectory();
  await writeTexts(directory, { 'topics.csv': 'old', 'report.html': 'old' });
  const expected = readFiles(directory);
  const { stdout: exitedProcessId } = await runShell('printf $$', directory);
  mkdirSync(join(directory, `.tsam-staging-${exitedProcessId}`));
  const failToWrite = () =>
    Promise.reject(Object.assign(new Error('ENOSPC'), { syscall: 'write' }));
  await expect(
    writeTexts(directory, { 'topics.csv': 'new', 'report.html': failToWrite }),
  ).rejects.toThrow(/cannot be written.*ENOSPC/);
  expect(readFiles(directory)).toEqual(expected);
  expect(readdirSync(directory)).toHaveLength(3);
});

describe.skipIf(process.platform === 'win32')('the command', { timeout: 120_000 }, () => {
  function createInputs() {
    const directory = createDirectory();
    cpSync(getFixturePath('inputs', 'hotels.csv'), join(directory, 'reviews.csv'));
    cpSync(join(RELEASED_RESULTS, 'project.tsam'), join(directory, 'saved.tsam'));
    return directory;
  }

  test('does not overwrite the file that a project was made from', async () => {
    const directory = createInputs();
    const expected = readFiles(directory);
    expect(await runShell('tsam fit saved.tsam --out .', directory)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('would overwrite reviews.csv'),
    });
    expect(readFiles(directory)).toEqual(expected);
  });

  test('checks the destination before it fits', async () => {
    const command = 'tsam fit reviews.csv --sweeps 1000000 --out reviews.csv/results';
    expect(await runShell(command, createInputs())).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cannot be written.*ENOTDIR/),
    });
  });

  test('writes its results when the reader of its notes has gone', async () => {
    const directory = createInputs();
    await runShell(
      'tsam fit reviews.csv --sweeps 5 --remove zzz --out results 2>&1 | true',
      directory,
    );
    expect(existsSync(join(directory, 'results', 'report.html'))).toBe(true);
  });

  test('fails when its output is truncated', async () => {
    // The limit on file size gives a partial write, as a full disk does.
    const command = 'trap "" XFSZ; ulimit -f 1; tsam predict saved.tsam reviews.csv > scored.csv';
    expect(await runShell(command, createInputs())).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('EFBIG'),
    });
  });

  test('scores another text column, keeps blank rows, and prints the reader’s notes', async () => {
    const directory = createInputs();
    writeFileSync(
      join(directory, 'new.csv'),
      'Id,Comment\n1,A clean room\n\n,\n2,Rude staff, cold food\n',
    );
    const { stdout, stderr } = await runShell(
      'tsam predict saved.tsam new.csv --text Comment',
      directory,
    );
    expect(
      stdout
        .trim()
        .split('\r\n')
        .map((line) => line.split(',')[0]),
    ).toEqual(['Id', '1', '', '', '2']);
    expect(stderr).toMatch(/Note: Joined again/);
  });
});
