// The whole tool as one page that works from disk. It has one thread and no service worker.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { formatContentSecurityPolicy } from '../../../src/platform/content-security-policy.js';
import { DICTIONARY_FILES } from '../../../src/text/languages/dictionary-paths.js';
import { withPolicy } from '../static-site.js';
import { CORE_URL_PLACEHOLDER } from './core-placeholder.js';
import { DICTIONARY_FILES as BLANKS } from './dictionaries.js';

/** @import {Plugin, Rollup} from 'vite' */

/** Each page, and the dictionaries in it. */
const PAGES = { 'tsam.html': ['Chinese'], 'tsam-japanese.html': ['Chinese', 'Japanese'] };

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {Plugin} */
const blobReading = {
  name: 'blob-reading',
  transform: (code, id) =>
    id.endsWith('/worker/main.js')
      ? `import ${JSON.stringify(here('blob-reading.js'))};\n${code}`
      : null,
};

/**
 * @param {() => string} licences the notices, once everything is bundled
 * @returns {Plugin}
 */
export const singleFile = (licences) => ({
  name: 'single-file',
  config: () => ({
    resolve: {
      alias: [
        { find: /\?worker&url$/, replacement: '?worker&inline' },
        { find: /^\..*\/spawn\.js$/, replacement: here('spawn.js') },
        {
          find: /^\.\/tokenization\.js$|^\.\.\/text\/tokenize-file\.js$/,
          replacement: here('serial-tokenization.js'),
        },
        { find: '#dictionaries', replacement: here('dictionaries.js') },
        { find: /^#core$/, replacement: here('compressed-core.js') },
        { find: '#core-threads', replacement: here('no-threads.js') },
      ],
    },
    worker: {
      // From disk, browsers start only classic workers.
      format: 'iife',
      plugins: () => [blobReading],
      rolldownOptions: { checks: { emptyImportMeta: false } },
    },
    build: {
      emptyOutDir: false,
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: (path) => !/lindera|jieba|tsam\.wasm$/.test(path),
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      /** @param {RegExp} pattern */
      const textOf = (pattern) => {
        const file = /** @type {Rollup.OutputChunk | Rollup.OutputAsset} */ (
          Object.values(bundle).find(({ fileName }) => pattern.test(fileName))
        );
        return 'code' in file ? file.code : String(file.source);
      };
      const [html, css, bundledScript] = [/^index\.html$/, /\.css$/, /\/index-.*\.js$/].map(textOf);
      const script = embedCore(bundledScript);
      for (const name of Object.keys(bundle)) delete bundle[name];

      for (const [fileName, languages] of Object.entries(PAGES)) {
        const page = assemble({ html, css, script: withDictionaries(script, languages) });
        const notices = `<!--\n${licences().replace(/--!?>/g, '-- >')}\n-->\n`;
        this.emitFile({ type: 'asset', fileName, source: page + notices });
      }
    },
  },
});

/** @param {string} script */
function embedCore(script) {
  const gzipped = gzipSync(readFileSync(here('../../../../build/wasm/tsam.wasm')), { level: 9 });
  const dataUrl = `data:application/gzip;base64,${gzipped.toString('base64')}`;
  return script.replaceAll(CORE_URL_PLACEHOLDER, dataUrl);
}

/**
 * @param {string} script
 * @param {string[]} languages
 */
function withDictionaries(script, languages) {
  for (const [language, blank] of Object.entries(BLANKS)) {
    const address = languages.includes(language)
      ? `data:application/wasm;base64,${readFileSync(DICTIONARY_FILES[language], 'base64')}`
      : '';
    script = script.replaceAll(blank, address);
  }
  return script;
}

/** @param {{html: string, css: string, script: string}} parts */
function assemble({ html, css, script }) {
  // Inside a script element, these would end it or change where it ends.
  const code = script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const hash = createHash('sha256').update(code).digest('base64');
  const policy = formatContentSecurityPolicy({
    'script-src': `'sha256-${hash}' 'wasm-unsafe-eval'`,
    // From disk, WebKit lets a worker start another only from data. That too inherits the policy.
    'worker-src': 'blob: data:',
    'connect-src': 'data:',
    'style-src': "'unsafe-inline'",
    'img-src': 'data: blob:',
  });
  return withPolicy(html, policy)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${css}</style>`)
    .replace(/<script type="module"[^>]*>/, () => `<script type="module">${code}`);
}
