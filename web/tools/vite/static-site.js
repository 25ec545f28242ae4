import { fileURLToPath } from 'node:url';
import { formatContentSecurityPolicy } from '../../src/platform/content-security-policy.js';

const SERVICE_WORKER = fileURLToPath(
  new URL('../../src/platform/service-worker.js', import.meta.url),
);

/** The two large files that only some users need. */
const isDictionary = (/** @type {string} */ name) => /(lindera|jieba)[^/]*\.wasm$/.test(name);

/**
 * Puts a policy first in a page, where it governs all the rest.
 * @param {string} html
 * @param {string} policy
 */
export const withPolicy = (html, policy) =>
  html.replace(
    /<meta charset[^>]*>/,
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );

/**
 * What makes the page private and able to work offline on a host that only serves files.
 * @returns {import('vite').Plugin}
 */
export const staticSite = () => ({
  name: 'static-site',
  apply: 'build',
  buildStart() {
    this.emitFile({ type: 'chunk', id: SERVICE_WORKER, fileName: 'service-worker.js' });
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const files = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
      const list = JSON.stringify({
        program: files.filter((name) => !isDictionary(name)),
        dictionaries: files.filter(isDictionary),
      });
      const page = /** @type {import('vite').Rollup.OutputAsset} */ (bundle['index.html']);
      page.source = withPolicy(String(page.source), formatContentSecurityPolicy()).replace(
        '</head>',
        `  <script type="application/json" id="files">${list}</script>\n  </head>`,
      );
    },
  },
});
