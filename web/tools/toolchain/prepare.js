// npm runs this when it packs the project, and when it installs it from a git URL or a directory.
import { realpathSync } from 'node:fs';
import { PROJECT_ROOT, runCommand } from './shell.js';

// These flags are meant for the outer command, not for the `npm ci` that the build may need.
const { npm_config_global, npm_config_location, npm_config_dry_run, ...env } = process.env;

// It also runs after `npm install` in a clone, which should stay quick and need no compiler.
const isInstallInClone =
  ['install', 'ci'].includes(env.npm_command ?? '') &&
  realpathSync(env.INIT_CWD ?? '.') === realpathSync(PROJECT_ROOT) &&
  npm_config_global !== 'true';

if (!isInstallInClone) {
  runCommand('npm', ['run', '--silent', 'build'], env);
}
