import { tokenizeFileTexts } from '../text/tokenize-file.js';
import { EVALUATION_TASKS } from './evaluation/tasks.js';
import { forecastShard, trainOnShard } from './forecaster.js';

/** The tasks of the worker pool. Each takes plain data and a progress callback. */
export const TASKS = {
  ...EVALUATION_TASKS,
  tokenizeFileTexts,
  trainOnShard,
  forecastShard,
};
