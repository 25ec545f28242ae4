// The same input and flags must give the outputs of release 0.1.0. These tests depend on defaults.
import { test } from 'vitest';
import { COMMANDS, PARTITIONED_FIT, PROJECTS } from './cases.js';
import {
  digestFit,
  getFixturePath,
  readDirectory,
  readFixture,
  readJsonFixture,
  runFit,
  runRepeatedFit,
  runTsam,
} from './helpers.js';
import { expectReleasedDigest, expectReleasedFiles } from './released-content.js';

/** The one flag that the changelog gives for repeating a fit of 0.1.0. */
const addReleasedUnit = (flags) => [...flags.split(' '), '--unit', 'review'];

test.concurrent.for(PROJECTS.filter(({ input }) => input))(
  'a fresh fit writes the released files of the $name project',
  async ({ name, input, flags }, { expect }) => {
    const expectedFiles = readDirectory(getFixturePath('projects', name));
    const actualFiles = await runFit(input, addReleasedUnit(flags));
    expectReleasedFiles(expect, actualFiles, expectedFiles, { isRefit: true });
  },
);

test.concurrent('a fit of a partitioned corpus gives the released outputs', async ({ expect }) => {
  const files = await runRepeatedFit(
    PARTITIONED_FIT.repeatCount,
    addReleasedUnit(PARTITIONED_FIT.flags),
  );
  expectReleasedDigest(expect, digestFit(files), readJsonFixture('digests', 'partitioned.json'));
});

/**
 * Removes what has changed since 0.1.0: `questions`, the last key of `inspect`, is new, and
 * `evaluate` trains the current forecaster, whose results are the method `best`.
 */
function removeChangedOutput(fileName, output) {
  if (!fileName.startsWith('evaluate')) return output.replace(/,\n {2}"questions": .*\]/s, '');
  if (fileName.endsWith('.txt'))
    return output.replace(/^(From the text|Best forecast.*\n).*/gm, '');
  return JSON.parse(output, (key, value) => (key === 'best' ? typeof value : value));
}

test.concurrent.for(Object.entries(COMMANDS))(
  'the standard output equals %s',
  async ([fileName, command], { expect }) => {
    const output = await runTsam(
      command.startsWith('inspect') ? command.split(' ') : addReleasedUnit(command),
    );
    expect(removeChangedOutput(fileName, output)).toEqual(
      removeChangedOutput(fileName, String(readFixture('commands', fileName))),
    );
  },
);
