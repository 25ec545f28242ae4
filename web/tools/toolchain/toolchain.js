import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CACHE_DIRECTORY, ensureCondaPrefix } from './conda.js';
import { EMSCRIPTEN_VERSION } from './environments.js';
import { getVersion, PROJECT_ROOT, runCommand } from './shell.js';

const EMSDK_URL = 'https://github.com/emscripten-core/emsdk.git';
/** The commit tagged EMSCRIPTEN_VERSION. */
const EMSDK_COMMIT = '3bcf1dcd01f040f370e10fe673a092d9ed79ebb5';

/** @param {string} directory */
const prependToPath = (directory) => [directory, process.env.PATH].join(delimiter);

/** The environment variables with which `emcmake` runs. Installs Emscripten if it is missing. */
export function ensureEmscripten() {
  if (getVersion('emcc').includes(`) ${EMSCRIPTEN_VERSION} `)) return process.env;

  const prefix = ensureCondaPrefix('emscripten');
  if (prefix) {
    return {
      ...process.env,
      // The prefix's own bin directory would shadow node and ld.
      PATH: prependToPath(join(prefix, 'lib', `emscripten-${EMSCRIPTEN_VERSION}`)),
      EMSDK_PYTHON: join(prefix, 'bin', 'python3'),
      // conda-forge's binaryen fails at -O2 and above.
      EM_BINARYEN_ROOT: join(PROJECT_ROOT, 'node_modules', 'binaryen'),
    };
  }

  const emsdk = join(CACHE_DIRECTORY, `emsdk-${EMSCRIPTEN_VERSION}`);
  if (!existsSync(join(emsdk, '.emscripten'))) {
    if (!existsSync(emsdk)) runCommand('git', ['clone', EMSDK_URL, emsdk]);
    runCommand('git', ['-C', emsdk, 'checkout', '--quiet', EMSDK_COMMIT]);
    for (const step of ['install', 'activate']) {
      runCommand(join(emsdk, 'emsdk'), [step, EMSCRIPTEN_VERSION]);
    }
  }
  return { ...process.env, PATH: prependToPath(join(emsdk, 'upstream', 'emscripten')) };
}

/**
 * Builds one CMake target. `directory` is configured on first use, and again from scratch when the
 * toolchain has changed. Without a conda client, the system must have CMake.
 * @param {{directory: string, target: string, isNative?: boolean, options?: string[]}} build
 */
export function buildTarget({ directory, target, isNative = false, options = [] }) {
  const prefix = ensureCondaPrefix('build');
  const cmake = prefix ? join(prefix, 'bin', 'cmake') : 'cmake';
  const env = isNative ? process.env : ensureEmscripten();
  const prefixOptions = prefix
    ? ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${join(prefix, 'bin', 'ninja')}`, `-DTSAM_PREFIX=${prefix}`]
    : [];
  const args = ['-B', directory, '-DCMAKE_BUILD_TYPE=Release', ...prefixOptions, ...options];

  const stampFile = join(PROJECT_ROOT, directory, 'toolchain.stamp');
  const stamp = JSON.stringify([args, env.EMSDK_PYTHON]);
  if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) {
    rmSync(join(PROJECT_ROOT, directory), { recursive: true, force: true });
    if (isNative) runCommand(cmake, args, env);
    else runCommand('emcmake', [cmake, ...args], env);
    writeFileSync(stampFile, stamp);
  }
  runCommand(cmake, ['--build', directory, '--target', target], env);
}
