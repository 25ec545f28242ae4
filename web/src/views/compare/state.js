import { batch } from '@preact/signals';
import { selectGroup } from '../../shared/selection.js';
import { createViewState, showView } from '../state/navigation.js';

/** @import {Selection} from '../../shared/selection.js' */

/** @typedef {import('../../engine/findings.js').Finding & {column?: number}} ColumnFinding */

/**
 * The two sides of a comparison, within the selection. A `second` of null is the rest of it.
 * @typedef {{first: Selection, second: Selection | null}} Sides
 */

export const activeSection = createViewState(
  'compareSection',
  /** @type {'difference' | 'groups' | 'time'} */ ('difference'),
);
/** Null until the user chooses. */
export const chosenSides = createViewState('compareSides', /** @type {Sides | null} */ (null));

/** @param {Sides} sides */
export const showComparison = (sides) =>
  batch(() => {
    chosenSides.value = sides;
    activeSection.value = 'difference';
    showView('compare');
  });

/**
 * The sides that a group or trend finding compares.
 * @param {ColumnFinding} finding
 * @returns {Sides}
 */
export const getFindingSides = ({ column = 0, group, before, after }) =>
  group
    ? { first: selectGroup(column, group.id), second: null }
    : {
        first: { days: { from: after?.from, to: after?.to } },
        second: { days: { from: before?.from, to: before?.to } },
      };
