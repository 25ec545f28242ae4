// Tokenizes on several cores where a dictionary makes it slow.
import { sum } from 'd3-array';
import { runTask, WORKER_COUNT } from '../platform/worker-pool/pool.js';
import { concatenateTokens } from '../text/concatenate.js';
import { tokenizeFileTexts } from '../text/tokenize-file.js';
import { runConcurrently } from './jobs.js';

/**
 * About a second of work, by language, since a worker needs half of that to start and to load the
 * dictionary. The other languages are too fast to repay copying their texts.
 * @type {Record<string, number>}
 */
const MIN_CHARACTERS_PER_SHARD = { ja: 150_000, zh: 400_000 };

/**
 * @param {import('../text/tokenize-file.js').FileTexts} file
 * @param {{threads?: number | null, onProgress?: (fraction: number) => void}} [options]
 * @returns {Promise<import('../text/types.js').Tokens>} the same for any number of threads
 */
export async function tokenizeInParallel(file, { threads, onProgress } = {}) {
  const characterCount = sum(file.texts, (text) => text.length);
  const shardCount = Math.min(
    threads ?? WORKER_COUNT,
    WORKER_COUNT,
    Math.floor(characterCount / (MIN_CHARACTERS_PER_SHARD[file.language] ?? Infinity)),
  );
  if (shardCount < 2) return tokenizeFileTexts(file, onProgress);

  let charactersRead = 0;
  const shards = Map.groupBy(file.texts, (text) =>
    Math.floor((shardCount * (charactersRead += text.length)) / (characterCount + 1)),
  );
  const jobs = Array.from(shards.values(), (texts) => ({
    run: (/** @type {import('./jobs.js').JobOptions} */ jobOptions) =>
      runTask('tokenizeFileTexts', { ...file, texts }, { ...jobOptions, skipsQueue: true }),
  }));
  return concatenateTokens(await runConcurrently(jobs, { onProgress }));
}
