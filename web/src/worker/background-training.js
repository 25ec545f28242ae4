import { attachForecast, needsForecaster, trainForecast } from '../engine/forecast-training.js';
import { isSameFit } from '../project/workspace.js';
import { UserError } from '../shared/errors.js';

/** @import {Analysis} from '../engine/types.js' */

/** @typedef {{fraction: number} | {error: string | null}} TrainingStatus running, or stopped early */

/**
 * @typedef {object} TrainingJob
 * @property {Analysis} analysis
 * @property {AbortController} controller
 * @property {ReturnType<typeof trainForecast>} training
 * @property {TrainingStatus} status
 * @property {number} waiterCount
 */

/**
 * Trains a forecaster in the background for the current fit. A job outlives the replacement of its
 * fit only while a caller waits for it.
 */
export class ForecastTraining {
  #session;
  /** Running, failed and stopped jobs. @type {TrainingJob[]} */
  #jobs = [];

  /** @param {import('./session.js').Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** To be called when the session's workspace changes. */
  syncWithSession() {
    const { analysis } = this.#session;
    for (const job of this.#jobs) {
      if (job.waiterCount === 0 && !isSameFit(job.analysis, analysis)) this.#removeJob(job);
    }
    if (!this.#findJob(analysis)) this.start();
    this.#publishStatus();
  }

  /** Starts training for the current fit, or retries it. */
  start() {
    const { analysis } = this.#session;
    if (analysis && needsForecaster(analysis)) this.#ensureJob(analysis);
  }

  stop() {
    this.#findJob(this.#session.analysis)?.controller.abort();
  }

  /**
   * Resolves to `analysis` with its forecaster. Restarts training if it was stopped.
   * @param {Analysis} analysis
   */
  async waitForForecast(analysis) {
    if (!needsForecaster(analysis)) return analysis;
    const job = this.#ensureJob(analysis);
    job.waiterCount++;
    try {
      return attachForecast(analysis, await job.training);
    } catch (error) {
      if (!job.controller.signal.aborted) throw error;
      throw new UserError('This needs the forecast, which was stopped.');
    } finally {
      job.waiterCount--;
    }
  }

  /** @param {Analysis} analysis */
  #ensureJob(analysis) {
    const existingJob = this.#findJob(analysis);
    if (existingJob) {
      const isRunning = 'fraction' in existingJob.status && !existingJob.controller.signal.aborted;
      if (isRunning) return existingJob;
      this.#removeJob(existingJob);
    }
    /** @param {TrainingStatus} status */
    const setStatus = (status) => {
      job.status = status;
      this.#publishStatus();
    };
    const controller = new AbortController();
    const { signal } = controller;
    const training = trainForecast(analysis, {
      signal,
      onProgress: (fraction) => setStatus({ fraction }),
    });
    /** @type {TrainingJob} */
    const job = { analysis, controller, training, status: { fraction: 0 }, waiterCount: 0 };
    this.#jobs.push(job);
    training.then(
      (result) => {
        this.#jobs = this.#jobs.filter((other) => other !== job);
        this.#session.amendAnalyses((other) =>
          isSameFit(other, analysis) ? attachForecast(other, result) : other,
        );
      },
      (error) => setStatus({ error: signal.aborted ? null : error.message }),
    );
    this.#publishStatus();
    return job;
  }

  /** @param {Analysis | null} analysis */
  #findJob(analysis) {
    return this.#jobs.find((job) => isSameFit(job.analysis, analysis));
  }

  /** @param {TrainingJob} job */
  #removeJob(job) {
    job.controller.abort();
    this.#jobs = this.#jobs.filter((other) => other !== job);
  }

  #publishStatus() {
    this.#session.publish({
      trainingStatus: this.#findJob(this.#session.analysis)?.status ?? null,
    });
  }
}
