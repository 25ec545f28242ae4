// The package as `npm pack` makes it, unpacked beside its declared dependencies and nothing else.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../../package.json';

describe.skipIf(!existsSync('dist/tsam.html'))('the installed package (needs a build)', () => {
  let directory, packageDirectory;
  const buildCommand = (...args) => [
    process.execPath,
    [join(packageDirectory, manifest.bin.tsam), ...args],
  ];
  const runTsam = (...args) =>
    execFileSync(...buildCommand(...args), { cwd: directory, stdio: 'pipe' });

  beforeAll(() => {
    directory = mkdtempSync(join(tmpdir(), 'tsam-'));
    packageDirectory = join(directory, 'node_modules', 'tsam');
    const listing = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
      shell: process.platform === 'win32',
    });
    for (const { path } of JSON.parse(listing)[0].files) cpSync(path, join(packageDirectory, path));
    for (const name of Object.keys(manifest.dependencies)) {
      const link = join(directory, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(resolve('node_modules', name), link, 'junction');
    }
  });

  afterAll(() => rmSync(directory, { recursive: true }));

  test.each(['out_of_5_stars.xlsx', 'shift_jis_unquoted_tabs.txt'])('fits %s', (name) => {
    const file = resolve('tests/web/fixtures', name);
    runTsam('fit', file, '--out', 'out', '--sweeps', '10', '--xlsx');
    expect(String(runTsam('predict', 'out/project.tsam', file))).toContain('predicted_');
  });

  test('serves the page, with its policy and the licences', async () => {
    const server = spawn(...buildCommand('--port', '0'));
    try {
      const url = String(await once(server.stdout, 'data')).trim();
      const { headers } = await fetch(url);
      expect(headers.get('Content-Security-Policy')).toContain("connect-src 'self'");
      expect(headers.get('Cross-Origin-Embedder-Policy')).toBe('require-corp');
      const licences = await (await fetch(`${url}licences.txt`)).text();
      for (const name of [
        'Eigen',
        'Boost',
        'Emscripten',
        'IPADIC',
        'jieba',
        'preact',
        'papaparse',
      ]) {
        expect(licences.includes(name), name).toBe(true);
      }
    } finally {
      server.kill();
    }
  });
});
