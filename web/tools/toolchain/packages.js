// Installs the npm packages when they are missing or older than the lock file.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT, runCommand } from './shell.js';

/** @param {string} path */
const getModifiedTime = (path) =>
  statSync(join(PROJECT_ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (getModifiedTime('node_modules/.package-lock.json') < getModifiedTime('package-lock.json')) {
  runCommand('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}
