import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI_PATH = fileURLToPath(new URL('../../web/cli/tsam.js', import.meta.url));

/** Serves the built page with the `tsam` command, on a free port. */
export async function servePage() {
  const server = spawn(process.execPath, [CLI_PATH, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  return { url: String(line).trim(), stop: () => server.kill() };
}
