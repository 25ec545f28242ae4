import { hash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ENVIRONMENTS } from './environments.js';
import { getVersion, runCommand } from './shell.js';

/** Outside the checkout, so that every clone reuses the tools. */
export const CACHE_DIRECTORY = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'tsam',
);

/** Every package of each environment with its SHA-256, for this platform. */
export const LOCK_FILE = join(import.meta.dirname, `lock.${process.platform}-${process.arch}.json`);

export const CHANNEL_FLAGS = ['--override-channels', '--channel', 'conda-forge'];

/**
 * The prefix of an environment, installed on first use: from the lock file if this platform has
 * one, else by version.
 * @param {keyof typeof ENVIRONMENTS} name
 * @returns {string | undefined} undefined when no conda client is installed
 */
export function ensureCondaPrefix(name) {
  /** @type {string[]} */
  const specs = (
    existsSync(LOCK_FILE) ? JSON.parse(readFileSync(LOCK_FILE, 'utf8')) : ENVIRONMENTS
  )[name];
  const prefix = join(CACHE_DIRECTORY, `${name}-${hash('sha256', specs.join()).slice(0, 8)}`);
  const marker = join(prefix, '.installed');
  if (existsSync(marker)) return prefix;

  const client = ['micromamba', 'mamba', 'conda'].find(getVersion);
  if (!client) return undefined;
  console.error(`Installing ${ENVIRONMENTS[name].join(', ')} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  runCommand(client, [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    ...CHANNEL_FLAGS,
    ...specs,
  ]);
  writeFileSync(marker, '');
  return prefix;
}
