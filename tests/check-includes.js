// Fails if a directory of core/ includes one that is not in a lower layer, or a platform header.
import { globSync, readFileSync } from 'node:fs';

/** The lowest first. Directories in one layer do not include each other. */
const LAYERS = [
  ['base'],
  ['stats', 'corpus'],
  ['mcmc'],
  ['models/tsam', 'models/aspects', 'models/isn', 'prediction'],
  ['analysis'],
  ['evaluation', 'teaching'],
];

const findDirectory = (path) => LAYERS.flat().find((name) => path.startsWith(`core/${name}/`));
const findLayer = (directory) => LAYERS.findIndex((layer) => layer.includes(directory));

function isAllowed(file, header) {
  if (header.startsWith('<')) return !header.startsWith('<emscripten');
  const [from, to] = [file, header.slice(1)].map(findDirectory);
  return to !== undefined && (from === to || findLayer(to) < findLayer(from));
}

for (const path of globSync('core/**/*.[ch]pp')) {
  const file = path.replaceAll('\\', '/');
  for (const [, header] of readFileSync(file, 'utf8').matchAll(/^#include (\S+)/gm)) {
    if (isAllowed(file, header)) continue;
    console.error(`${file} may not include ${header}`);
    process.exitCode = 1;
  }
}
