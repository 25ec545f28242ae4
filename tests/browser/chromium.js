import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first executable on PATH with one of `names`. */
export const findOnPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((directory) => names.map((name) => join(directory, name)))
    .find(existsSync);

/** A Chromium on PATH, or undefined to use the one that Playwright installs. */
export const chromiumPath = findOnPath('chromium', 'chromium-browser', 'google-chrome');
