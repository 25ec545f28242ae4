import { sum } from 'd3-array';

/**
 * @typedef {object} JobOptions
 * @property {AbortSignal} [signal] cancels the job
 * @property {(fraction: number) => void} [onProgress]
 */

/**
 * Runs jobs concurrently and reports their cost-weighted progress. If one fails, the others are
 * aborted.
 * @template Result
 * @param {{cost?: number, run: (jobOptions: Required<JobOptions>) => Promise<Result>}[]} jobs
 * @param {JobOptions} jobOptions
 */
export async function runConcurrently(jobs, { signal, onProgress }) {
  signal?.throwIfAborted();
  // Not AbortSignal.any, which Safari lacks before 17.4.
  const controllers = jobs.map(() => new AbortController());
  const abortAll = () => controllers.forEach((controller) => controller.abort(signal?.reason));
  signal?.addEventListener('abort', abortAll);
  const totalCost = sum(jobs, ({ cost = 1 }) => cost);
  let completedCost = 0;
  const results = jobs.map(async ({ cost = 1, run }, index) => {
    let lastFraction = 0;
    /** @param {number} fraction */
    const reportProgress = (fraction) => {
      completedCost += (fraction - lastFraction) * cost;
      lastFraction = fraction;
      onProgress?.(completedCost / totalCost);
    };
    const result = await run({ signal: controllers[index].signal, onProgress: reportProgress });
    reportProgress(1);
    return result;
  });
  try {
    return await Promise.all(results);
  } finally {
    signal?.removeEventListener('abort', abortAll);
    abortAll();
  }
}

/**
 * Returns the options for one stage of a job, mapping its progress from [0, 1] to [from, to].
 * @param {JobOptions} jobOptions
 * @param {number} from
 * @param {number} to
 * @returns {JobOptions}
 */
export const scopeProgress = ({ signal, onProgress }, from, to) => ({
  signal,
  onProgress: (fraction) => onProgress?.(from + fraction * (to - from)),
});
