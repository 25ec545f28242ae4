import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A directory for this run's files, removed when it ends. */
export const TEMP_DIRECTORY = mkdtempSync(join(tmpdir(), 'tsam-bench-'));

process.on('exit', () => rmSync(TEMP_DIRECTORY, { recursive: true, force: true }));
