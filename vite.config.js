// `vite build` makes the site; `vite build --mode single-file` then adds the one-file pages to it.
import { defineConfig } from 'vite';
import { gatherLicences, licenceFile } from './web/tools/vite/licences.js';
import { singleFile } from './web/tools/vite/single-file/index.js';
import { staticSite } from './web/tools/vite/static-site.js';

// Emscripten's glue imports these only under Node.
const rolldownOptions = { external: ['module', 'worker_threads'] };

export default defineConfig(({ mode }) => {
  const licences = gatherLicences();
  return {
    root: 'web',
    base: './',
    oxc: { jsx: { importSource: 'preact' } },
    build: {
      outDir: '../dist',
      emptyOutDir: true,
      target: 'es2022',
      reportCompressedSize: false,
      rolldownOptions: { checks: { pluginTimings: false } },
    },
    worker: { format: 'es', rolldownOptions, plugins: () => [licences.plugin()] },
    plugins: [
      licences.plugin(),
      mode === 'single-file'
        ? singleFile(licences.text)
        : [staticSite(), licenceFile(licences.text)],
    ],
  };
});
