import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The real review sets may not be redistributed, so they are stored outside the repository. */
const DATA_DIRECTORY = new URL('../../shared/data/', import.meta.url);

export const hasRealData = existsSync(DATA_DIRECTORY);

export const getRealDataPath = (name) => fileURLToPath(new URL(name, DATA_DIRECTORY));
