// The step sampler's history of states, and the actions that advance or rewind it.
import { computed, signal } from '@preact/signals';
import { editedLessonCorpus } from '../state/inputs.js';
import { runWithErrorHandler, engine } from '../state/signals.js';
import { lessonCorpus, DEFAULT_CORPUS, DEFAULT_HYPERPARAMETERS } from './state.js';

/** @import {Signal} from '@preact/signals' */
/** @import {LessonCorpus, Hyperparameters, annotateLessonReviews} from '../../engine/learn/lesson-corpus.js' */
/** @import {SamplerSnapshot, SamplerAction} from '../../engine/learn/sampler-steps.js' */

const MAX_HISTORY_LENGTH = 300;

/** @typedef {ReturnType<typeof annotateLessonReviews> & {corpus: LessonCorpus, hyperparameters: Hyperparameters, snapshot: SamplerSnapshot}} PlayerState */

/** Oldest first. @type {Signal<PlayerState[]>} */
const stateHistory = signal([]);
export const playerState = computed(() => stateHistory.value.at(-1));
export const canStepBack = computed(() => stateHistory.value.length > 1);

/** @type {Signal<'step' | 'sweep'>} */
export const stepSize = signal('step');
export const stepsPerSecond = signal(1);

/** Serializes actions, so that each starts from the previous action's snapshot. */
let queue = Promise.resolve(/** @type {unknown} */ (null));

/** @param {() => unknown} task */
const enqueue = (task) => (queue = queue.then(() => runWithErrorHandler(task)));

/**
 * Reinitializes the sampler at random. If the engine rejects `corpus`, the state is unchanged.
 * @param {Partial<Hyperparameters>} [changes]
 * @param {LessonCorpus} [corpus]
 */
export const restartSampler = (changes, corpus) =>
  enqueue(async () => {
    const hyperparameters = {
      ...DEFAULT_HYPERPARAMETERS,
      ...playerState.value?.hyperparameters,
      ...changes,
    };
    const nextCorpus = corpus ?? lessonCorpus.value;
    const tokenized = await engine.annotateLessonReviews(nextCorpus);
    stateHistory.value = [
      {
        ...tokenized,
        corpus: nextCorpus,
        hyperparameters,
        snapshot: await engine.stepSampler(nextCorpus, hyperparameters),
      },
    ];
    if (corpus) editedLessonCorpus.value = corpus === DEFAULT_CORPUS ? null : corpus;
    return true;
  });

/** @param {SamplerAction} action */
export const advanceSampler = (action) =>
  enqueue(async () => {
    if (!playerState.value) return;
    const { corpus, hyperparameters, snapshot: from } = playerState.value;
    const snapshot = await engine.stepSampler(corpus, hyperparameters, {
      from,
      action,
    });
    stateHistory.value = [
      ...stateHistory.value.slice(-MAX_HISTORY_LENGTH),
      { ...playerState.value, snapshot },
    ];
  });

export const undoStep = () =>
  enqueue(() => {
    if (canStepBack.value) stateHistory.value = stateHistory.value.slice(0, -1);
  });
