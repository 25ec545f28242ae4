import { readdirSync, readFileSync } from 'node:fs';
import license from 'rollup-plugin-license';

/** Notices for what is compiled into the WebAssembly files, which no bundler can see. */
const NOTICES = new URL('notices/', import.meta.url);
const STOP_LISTS = new URL('../../../node_modules/stopword/dist/3rd-party.txt', import.meta.url);
const RULE = `\n\n${'='.repeat(80)}\n\n`;

/** @param {URL} file */
const read = (file) => readFileSync(file, 'utf8').trim();

/** Gathers the licences of every package in the page's bundle and in its workers'. */
export function gatherLicences() {
  /** @type {Map<string, string>} */
  const packages = new Map();

  /** @param {import('rollup-plugin-license').Dependency[]} dependencies */
  function add(dependencies) {
    for (const { name, version, license, author, licenseText, noticeText } of dependencies) {
      const terms = licenseText ?? `By ${author?.name ?? 'its authors'}, under that licence.`;
      const parts = [`${name} ${version} (${license})`, terms, noticeText ?? ''];
      packages.set(`${name} ${version}`, parts.join('\n\n').trim());
    }
  }

  return {
    /** Each bundle needs its own. */
    plugin: () => /** @type {import('vite').Plugin} */ (license({ thirdParty: { output: add } })),
    text: () =>
      [
        `tsam\n\n${read(new URL('../../../LICENSE', import.meta.url))}`,
        ...readdirSync(NOTICES).map((name) => read(new URL(name, NOTICES))),
        ...[...packages.values()].sort(),
        `The lists in stopword\n\n${read(STOP_LISTS)}`,
      ].join(RULE),
  };
}

/**
 * @param {() => string} text
 * @returns {import('vite').Plugin}
 */
export const licenceFile = (text) => ({
  name: 'licence-file',
  generateBundle: {
    order: 'post',
    handler() {
      // The mark tells a browser the encoding where the host does not.
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: `\uFEFF${text()}\n` });
    },
  },
});
