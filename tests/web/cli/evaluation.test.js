import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { generatePlantedRows, toCsv } from '../../planted-reviews.js';

const directory = mkdtempSync(join(tmpdir(), 'tsam-evaluate-'));
const file = join(directory, 'planted.csv');
writeFileSync(file, toCsv(generatePlantedRows(200)));
afterAll(() => rmSync(directory, { recursive: true }));

const runTsam = (command, ...flags) =>
  spawnSync(process.execPath, ['web/cli/tsam.js', command, file, '--sweeps', '100', ...flags], {
    encoding: 'utf8',
  });

describe('the command line', { timeout: 60_000 }, () => {
  test('evaluate prints the same numbers as text and as JSON', () => {
    const flags = ['--topics', '4', '--hold-out', 'newest'];
    const { stdout } = runTsam('evaluate', ...flags);
    const { ratings } = JSON.parse(runTsam('evaluate', ...flags, '--json').stdout);
    expect(stdout).toContain('Tested on the newest 40 reviews');
    const printed = Number(stdout.match(/^Best forecast +(\S+)/m)[1]);
    expect(printed).toBeCloseTo(ratings[0].verdicts[0].methods.best.mse.value, 1);
  });

  test('choose-k recommends the planted number, without warnings', () => {
    const { stdout, stderr } = runTsam('choose-k', '--topics', '2-12');
    expect(stdout).toContain('Recommended: 4 topics.');
    expect(stdout).toMatch(/^Logit on the top 50 words +\d/m);
    expect(stderr).not.toMatch(/warning/i);
  });

  test.each([
    ['choose-k', '--topics', '5,many', /not "many"/],
    ['evaluate', '--hold-out', 'oldest', /random, newest/],
    ['evaluate', '--burn-in', '100', /Burn-in/],
  ])('%s %s %s is rejected', (command, flag, value, reason) => {
    const { status, stdout, stderr } = runTsam(command, flag, value);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(reason);
  });
});
