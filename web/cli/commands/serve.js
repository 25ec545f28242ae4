import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { SECURITY_HEADERS } from '../../src/platform/content-security-policy.js';
import { UserError } from '../../src/shared/errors.js';

const DEFAULT_PORT = 8726;
const PAGE_DIRECTORY = fileURLToPath(new URL('../../../dist', import.meta.url));

export const serveCommand = new Command('serve')
  .description('serve the page on this machine and print its address')
  .option('--port <number>', `the port (default: ${DEFAULT_PORT}, or a free one)`)
  .action(async ({ port }) => {
    if (!existsSync(PAGE_DIRECTORY))
      throw new UserError('The page is not built yet. Run "npm run build".');
    if (port !== undefined && !(/^\d+$/.test(port) && port < 65536)) {
      throw new UserError(`The port must be a whole number below 65536, not "${port}".`);
    }
    const sendFile = sirv(PAGE_DIRECTORY, { dev: true, etag: true });
    const server = createServer((request, response) => {
      // The single-file pages embed their own policy, with which these headers would conflict.
      const isSingleFile = /^\/tsam[\w-]*\.html/.test(request.url ?? '');
      if (!isSingleFile) response.setHeaders(new Map(Object.entries(SECURITY_HEADERS)));
      sendFile(request, response);
    });
    /** @param {number} portNumber */
    const listen = (portNumber) => once(server.listen(portNumber, '127.0.0.1'), 'listening');
    await (port ? listen(Number(port)) : listen(DEFAULT_PORT).catch(() => listen(0)));
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`http://127.0.0.1:${address.port}/`);
  });
