// The lessons' corpus and hyperparameters. They outlive the view, and are independent of any open
// analysis.
import { computed } from '@preact/signals';
import { editedLessonCorpus } from '../state/inputs.js';

/** @import {LessonCorpus, Hyperparameters} from '../../engine/learn/lesson-corpus.js' */

/**
 * Synthetic: three subjects, then one mixed text with two opposite ratings.
 * @type {LessonCorpus}
 */
export const DEFAULT_CORPUS = {
  language: 'en',
  reviews: [
    { text: 'Fresh coffee and eggs for breakfast', stars: 5 },
    { text: 'Loud traffic and noise at night', stars: 1 },
    { text: 'A long walk to the station', stars: 3 },
    { text: 'The breakfast had fresh eggs', stars: 5 },
    { text: 'Loud music and noise all night', stars: 1 },
    { text: 'A long walk to the shops', stars: 3 },
    { text: 'Eggs and coffee at breakfast', stars: 4 },
    { text: 'Music, traffic and more noise', stars: 2 },
    { text: 'Shops and station, a short walk', stars: 4 },
    { text: 'A short walk for fresh coffee', stars: 4 },
    { text: 'Fresh coffee, loud traffic', stars: 5 },
    { text: 'Fresh coffee, loud traffic', stars: 1 },
  ],
};

/**
 * α and β exceed the usual defaults, so that an improbable topic still has a visible bar.
 * @type {Hyperparameters}
 */
export const DEFAULT_HYPERPARAMETERS = { topics: 3, alpha: 0.3, beta: 0.1, gamma: 1, seed: 1 };

export const lessonCorpus = computed(() => editedLessonCorpus.value ?? DEFAULT_CORPUS);
