import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { test as base } from './fixtures.js';

export const DIST = new URL('../../dist/', import.meta.url);
const BASE_PATH = '/courses/marketing/';
const MIME_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export function readBuiltFile(name) {
  const file = new URL(name, DIST);
  return existsSync(file) ? readFileSync(file) : undefined;
}

/**
 * Serves dist/ from a sub-path with no special headers, and records every request. A test may
 * replace `read`, which returns a file's content or {redirect}, or set `isOffline`.
 */
async function startStaticHost() {
  const server = createServer(async (request, response) => {
    if (host.isOffline) return request.destroy();
    const { method, url, headers } = request;
    const path = decodeURIComponent(url.split('?')[0]);
    const name = path.slice(BASE_PATH.length) || 'index.html';
    const content = path.startsWith(BASE_PATH) ? await host.read(name) : undefined;
    host.requests.push({ method, url, name, headers, body: await text(request), content });
    if (content?.redirect) return response.writeHead(302, { Location: content.redirect }).end();
    response.writeHead(content ? 200 : 404, {
      'Content-Type': MIME_TYPES[extname(name)] ?? 'application/octet-stream',
    });
    response.end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${server.address().port}${BASE_PATH}`,
    requests: [],
    read: readBuiltFile,
    isOffline: false,
    publish(files) {
      host.read = (name) => files[name] ?? readBuiltFile(name);
    },
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
async function provideHost({}, use) {
  const host = await startStaticHost();
  await use(host);
  host.stop();
}

/** Extends `test` to serve the page from `host`. `otherHost` is a second origin. */
export const test = base.extend({
  host: provideHost,
  otherHost: provideHost,
  baseURL: ({ host }, use) => use(host.url),
});
