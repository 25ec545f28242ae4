import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const PROJECT_ROOT = join(import.meta.dirname, '../../..');

/**
 * Windows starts npm's and Emscripten's batch files only through a shell, which takes one string.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
function spawnCommand(command, args, options) {
  if (process.platform !== 'win32') return spawnSync(command, args, options);
  const line = [command, ...args].map((word) => (/^[\w.=-]+$/.test(word) ? word : `"${word}"`));
  return spawnSync(line.join(' '), { ...options, shell: true });
}

/**
 * Runs a command in the project's root, and exits this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function runCommand(command, args, env = process.env) {
  const { status, error } = spawnCommand(command, args, {
    cwd: PROJECT_ROOT,
    env,
    stdio: 'inherit',
  });
  if (status === 0) return;
  console.error(`${command} failed${error ? `: ${error.message}` : ''}`);
  process.exit(status ?? 1);
}

/**
 * What a program prints for --version, or '' if it is not installed.
 * @param {string} command
 */
export function getVersion(command) {
  const { status, stdout } = spawnCommand(command, ['--version'], {});
  return status === 0 ? String(stdout) : '';
}
