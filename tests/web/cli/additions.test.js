import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createSampleCsv } from '../project/helpers.js';

const directory = mkdtempSync(join(tmpdir(), 'tsam-add-'));
afterAll(() => rmSync(directory, { recursive: true }));

const readOutput = (name) => readFileSync(join(directory, 'out', name), 'utf8');
const runFit = (flags) =>
  spawnSync(
    process.execPath,
    [resolve('web/cli/tsam.js'), 'fit', '--out', 'out', ...flags.split(' ')],
    {
      cwd: directory,
      encoding: 'utf8',
    },
  );

test('a project is added to, exported and refitted in its own directory', () => {
  writeFileSync(join(directory, 'first.csv'), createSampleCsv(100));
  writeFileSync(join(directory, 'all.csv'), createSampleCsv(130));
  writeFileSync(join(directory, 'other.csv'), 'Review,Stars\nGood,5\nBad,1');
  expect(runFit('first.csv --add all.csv').stderr).toContain('--add needs a project');
  expect(runFit('first.csv --topics 3 --sweeps 20').status).toBe(0);

  const summary = readOutput('summary.json');
  expect(runFit('out/project.tsam --add other.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/other.csv was not added.* lacks "Overall".* also has "Stars"/),
  });
  expect(readOutput('summary.json')).toBe(summary);

  expect(runFit('out/project.tsam --add all.csv --research').stderr).toContain(
    'Added 30 reviews from all.csv. Skipped 100 rows',
  );
  expect(JSON.parse(readOutput('changes.json'))).toMatchObject({ added: 30, skipped: 100 });
  expect(readOutput('research/theta.csv').trim().split('\n')).toHaveLength(131);
  expect(readOutput('research/settings.csv')).toContain('tsam fit first.csv --out');

  expect(runFit('out/project.tsam --refit').stderr).toContain('Found 3 topics in 130 reviews');
  expect(existsSync(join(directory, 'out/changes.json'))).toBe(false);
});
