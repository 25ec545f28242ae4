import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const CLI_PATH = fileURLToPath(new URL('../../web/cli/tsam.js', import.meta.url));
const PEAK_MEMORY_HOOK =
  'data:text/javascript,process.on("exit", () => console.error("\\npeak", process.resourceUsage().maxRSS))';

/** Runs the command line once, and gives its time and peak memory. */
export function timeCommand(args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', PEAK_MEMORY_HOOK, CLI_PATH, ...args],
    {
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  if (status !== 0) throw new Error(`tsam ${args.join(' ')} failed: ${stderr}`);
  const kilobytes = Number(stderr.match(/(\d+)\s*$/)[1]);
  return { seconds: (performance.now() - start) / 1000, megabytes: kilobytes / 1024 };
}
