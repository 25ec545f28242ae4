import { spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ensureCondaPrefix } from '../../web/tools/toolchain/conda.js';
import { getRaggedRow } from '../../web/src/engine/core.js';
import { TEMP_DIRECTORY } from './temp-directory.js';

function ensureMallet() {
  const prefix = ensureCondaPrefix('mallet');
  if (!prefix) throw new Error('The benchmark installs MALLET with micromamba, mamba or conda.');
  const env = { ...process.env, PATH: `${join(prefix, 'bin')}:${process.env.PATH}` };
  return { command: join(prefix, 'bin', 'mallet'), env };
}

let importCount = 0;

/** Runs MALLET's `import-file` on one text to a line. */
export function importTexts(texts, flags = ['--remove-stopwords']) {
  const input = join(TEMP_DIRECTORY, `texts-${++importCount}.txt`);
  const file = `${input}.mallet`;
  writeFileSync(input, texts.map((text, i) => `${i} x ${text.replace(/\s+/g, ' ')}\n`).join(''));
  const { command, env } = ensureMallet();
  const start = performance.now();
  const { status, stderr } = spawnSync(
    command,
    ['import-file', '--input', input, '--output', file, '--keep-sequence', ...flags],
    { env, encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(stderr);
  return { file, seconds: (performance.now() - start) / 1000 };
}

/** Gives MALLET exactly these tokens. */
export function importTokens(texts) {
  const lines = Array.from(texts.offsets.subarray(1), (_, d) => getRaggedRow(texts, d).join(' '));
  return importTexts(lines, ['--token-regex', '\\d+']).file;
}

/**
 * Runs MALLET's LDA on one thread with fixed priors. `trace` has, for every tenth sweep, the seconds
 * since the tenth, which leaves out the JVM's start, and the log joint for each token.
 */
export async function trainLda(file, { topics, sweeps, alpha, beta, seed = 1 }) {
  const flags = {
    input: file,
    'num-topics': topics,
    'num-iterations': sweeps,
    alpha: alpha * topics,
    beta,
    'random-seed': seed,
    'num-threads': 1,
    'optimize-interval': 0,
    'show-topics-interval': 0,
  };
  const { command, env } = ensureMallet();
  const start = performance.now();
  const { stderr } = spawn(
    command,
    ['train-topics', ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value])],
    { env, stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const trace = [];
  let first;
  for await (const line of createInterface(stderr)) {
    const [, sweep, logJoint] = line.match(/^<(\d+)> LL\/token: (\S+)/) ?? [];
    if (!sweep) continue;
    first ??= performance.now();
    const seconds = (performance.now() - first) / 1000;
    trace.push({ sweep: Number(sweep), seconds, logJoint: Number(logJoint) });
  }
  if (trace.at(-1)?.sweep !== sweeps) throw new Error('MALLET stopped early.');
  return { trace, seconds: (performance.now() - start) / 1000 };
}
