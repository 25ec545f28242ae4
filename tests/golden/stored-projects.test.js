// Projects and models that release 0.1.0 saved must open whole. No test here depends on a default.
import { describe, test } from 'vitest';
import { PROJECTS } from './cases.js';
import {
  digestFit,
  getFixturePath,
  readDirectory,
  readFixture,
  readJsonFixture,
  runFit,
  runTsam,
} from './helpers.js';
import { expectReleasedDigest, expectReleasedFiles } from './released-content.js';

describe.concurrent.each(PROJECTS)('the stored $name project', (project) => {
  const { name, predictionInput, extendedSweeps } = project;
  const projectPath = getFixturePath('projects', name, 'project.tsam');
  const expectedFiles = readDirectory(getFixturePath('projects', name));

  test('gives the released exports, and is saved again with the same content', async ({
    expect,
  }) => {
    const flags = project.flags.match(/--xlsx|--share/g) ?? [];
    expectReleasedFiles(expect, await runFit(projectPath, flags), expectedFiles);
  });

  if (predictionInput) {
    const kinds = 'model.tsam' in expectedFiles ? ['project', 'model'] : ['project'];
    test.for(kinds.flatMap((kind) => ['best', 'model'].map((method) => [kind, method])))(
      'gives the released predictions from %s.tsam with --method %s',
      async ([kind, method], { expect }) => {
        const path = getFixturePath('projects', name, `${kind}.tsam`);
        const output = await runTsam(['predict', path, predictionInput, '--method', method]);
        const fileName = `${name}.${kind}.${method}.csv`;
        const expected = readFixture('predictions', fileName);
        expectReleasedFiles(expect, { [fileName]: output }, { [fileName]: expected });
      },
    );
  }

  if (extendedSweeps) {
    test(`resumes its chain to ${extendedSweeps} sweeps`, async ({ expect }) => {
      const files = await runFit(projectPath, ['--sweeps', `${extendedSweeps}`]);
      expectReleasedDigest(
        expect,
        digestFit(files),
        readJsonFixture('digests', `${name}-extended.json`),
      );
    });
  }
});
