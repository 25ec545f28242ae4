// Solves each environment with micromamba, and writes this platform's lock file.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { CHANNEL_FLAGS, LOCK_FILE } from './conda.js';
import { ENVIRONMENTS } from './environments.js';

/** @param {string[]} specs */
function solveEnvironment(specs) {
  const args = ['create', '--dry-run', '--json', '--name', 'tsam', ...CHANNEL_FLAGS, ...specs];
  /** @type {Record<'name' | 'version' | 'build' | 'sha256', string>[]} */
  const packages = JSON.parse(execFileSync('micromamba', args, { encoding: 'utf8' })).actions.LINK;
  return packages
    .map(({ name, version, build, sha256 }) => `${name}=${version}=${build}[sha256=${sha256}]`)
    .sort();
}

const entries = Object.entries(ENVIRONMENTS).map(([name, specs]) => [
  name,
  solveEnvironment(specs),
]);
writeFileSync(LOCK_FILE, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
