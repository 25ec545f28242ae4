const LOWER = ['shared', 'platform', 'input', 'text', 'sample'];

/** What each directory of web/src may import at run time. JSDoc types may come from anywhere. */
const ALLOWED_IMPORTS = {
  shared: [],
  platform: ['shared'],
  input: ['shared', 'platform'],
  text: ['shared', 'platform'],
  sample: ['shared'],
  charts: ['shared'],
  engine: LOWER,
  project: [...LOWER, 'engine'],
  export: [...LOWER, 'charts', 'engine'],
  worker: [...LOWER, 'charts', 'engine', 'project', 'export'],
  views: ['shared', 'platform', 'charts', 'worker/client.js', 'icon.svg'],
};

const CORE = '^build/wasm/tsam(-threads)?\\.js$';

export default {
  forbidden: [
    ...Object.entries(ALLOWED_IMPORTS).map(([directory, allowed]) => ({
      name: `${directory}-imports`,
      from: { path: `^web/src/${directory}/` },
      to: { path: '^web/', pathNot: `^web/src/(${[directory, ...allowed].join('|')})(/|$)` },
    })),
    { name: 'no-cycles', from: {}, to: { circular: true } },
    { name: 'no-unresolved', from: {}, to: { couldNotResolve: true } },
    {
      name: 'only-engine-imports-core',
      // In the single-file build, compressed-core.js is the `#core` that the engine imports.
      from: { pathNot: ['^web/src/engine/', '/single-file/compressed-core\\.js$'] },
      to: { path: CORE },
    },
    {
      name: 'page-cannot-reach-core',
      from: { path: '^web/src/main\\.jsx$' },
      to: { path: `${CORE}|^web/src/engine/`, reachable: true },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: ['node_modules', '^build/wasm/'] },
    // The workers' entry points are imported as URLs, and run on other threads.
    exclude: { path: '^web/src/worker/(main|tasks/browser-worker)\\.js$' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
