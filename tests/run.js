// Usage: node tests/run.js [--fix] [STEP ...] [-- FILE ...]. With no step, all but the sanitizers.
import { execFile, execFileSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { ensureCondaPrefix } from '../web/tools/toolchain/conda.js';
import { PROJECT_ROOT, runCommand } from '../web/tools/toolchain/shell.js';
import { buildTarget, ensureEmscripten } from '../web/tools/toolchain/toolchain.js';
import { chromiumPath } from './browser/chromium.js';

process.env.PATH = [join(PROJECT_ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);

const args = process.argv.slice(2);
const [flagsAndSteps, selectedFiles] = args.includes('--')
  ? [args.slice(0, args.indexOf('--')), args.slice(args.indexOf('--') + 1)]
  : [args, []];
const shouldFix = flagsAndSteps.includes('--fix');

const listCppFiles = (extension) =>
  globSync(`{core,wasm,tests}/**/*.${extension}`, { cwd: PROJECT_ROOT }).filter(
    (file) => selectedFiles.length === 0 || selectedFiles.includes(file),
  );

function findClangTool(name) {
  const prefix = ensureCondaPrefix('clang');
  return prefix ? join(prefix, 'bin', name) : name;
}

/** Uses Emscripten's flags, so that the bindings are checked too and no native compiler is needed. */
async function runClangTidy() {
  const emscriptenFlags = execFileSync('em++', ['--cflags', '-msimd128', '-fwasm-exceptions'], {
    env: ensureEmscripten(),
    encoding: 'utf8',
  });
  const include = join(ensureCondaPrefix('build') ?? '/usr', 'include');
  const flags = [
    ...emscriptenFlags.trim().split(' '),
    ...['-std=c++23', '-I.', '-DBOOST_MATH_STANDALONE'],
    ...[include, join(include, 'eigen3')].map((directory) => `-isystem${directory}`),
  ];
  const tool = findClangTool('clang-tidy');
  // The detector's headers exist only after CMake has unpacked them.
  const files = listCppFiles('cpp').filter((file) => !file.includes('encoding-detector'));
  await pLimit(availableParallelism()).map(files, async (file) => {
    try {
      await promisify(execFile)(tool, ['--quiet', file, '--', ...flags], { cwd: PROJECT_ROOT });
    } catch (error) {
      console.error(error.stdout || error.message);
      process.exitCode = 1;
    }
  });
}

function runSanitizedTests({ sanitizers, target, filter = '*' }) {
  const directory = `build/sanitize-${sanitizers.replace(',', '-')}`;
  buildTarget({ directory, target, isNative: true, options: [`-DTSAM_SANITIZERS=${sanitizers}`] });
  runCommand(join(PROJECT_ROOT, directory, target), [`--test-case=${filter}`]);
}

const DEFAULT_STEPS = {
  format() {
    runCommand('prettier', [shouldFix ? '--write' : '--check', '--log-level=warn', '.']);
    const mode = shouldFix ? ['-i'] : ['--dry-run', '--Werror'];
    runCommand(findClangTool('clang-format'), [...mode, ...listCppFiles('[ch]pp')]);
  },
  lint: () => runCommand('eslint', ['--max-warnings=0', '.']),
  build: () => runCommand('npm', ['run', '--silent', 'build']),
  types: () => runCommand('tsc', []),
  layers() {
    runCommand('depcruise', ['web']);
    runCommand('knip', []);
    runCommand(process.execPath, ['tests/check-includes.js']);
  },
  core() {
    buildTarget({ directory: 'build/wasm', target: 'core_tests' });
    runCommand(process.execPath, ['build/wasm/core_tests.cjs']);
  },
  web: () => runCommand('vitest', ['run']),
  browser() {
    if (!chromiumPath) runCommand('playwright', ['install', 'chromium']);
    runCommand('playwright', ['test']);
  },
  tidy: runClangTidy,
};

const STEPS = {
  ...DEFAULT_STEPS,
  sanitize: () => runSanitizedTests({ sanitizers: 'address,undefined', target: 'core_tests' }),
  'sanitize-threads': () =>
    runSanitizedTests({ sanitizers: 'thread', target: 'thread_tests', filter: '*thread*' }),
};

const stepNames = flagsAndSteps.filter((arg) => arg !== '--fix');
for (const name of stepNames.length > 0 ? stepNames : Object.keys(DEFAULT_STEPS)) {
  if (!STEPS[name]) {
    throw new Error(`The step is ${name}; expected one of ${Object.keys(STEPS).join(', ')}.`);
  }
  console.log(`\n== ${name}`);
  await STEPS[name]();
}
