import { batch } from '@preact/signals';
import { range, sort } from 'd3-array';
import { formatHeading } from '../../shared/format.js';
import { hasConditions, normalizeSelection, selectGroup } from '../../shared/selection.js';
import { describeSelection } from '../../shared/wording/selection.js';
import { selection } from '../state/navigation.js';

/** @import {Selection} from '../../shared/selection.js' */
/** @import {FitResult} from '../state/signals.js' */

/** The others are reached through Groups, or the selection. */
const MAX_LISTED_GROUP_COUNT = 100;

/**
 * The groups, largest first, and the periods, latest first, that a side can be.
 * @param {FitResult} fit
 * @param {import('../../engine/compare/trends.js').Trends | null} trends
 * @returns {{heading: string, choices: {label: string, conditions: Selection}[]}[]}
 */
export function listSideOptions({ groupColumns, years }, trends) {
  const periodLists = { year: years, ...(trends && { [trends.unit]: trends.periods }) };
  return [
    ...groupColumns.map(({ column, name, names, counts }) => ({
      heading: formatHeading(name),
      choices: sort(range(names.length), (id) => -counts[id])
        .slice(0, MAX_LISTED_GROUP_COUNT)
        .map((id) => ({ label: names[id], conditions: selectGroup(column, id) })),
    })),
    ...Object.entries(periodLists).map(([unit, periods]) => ({
      heading: formatHeading(unit),
      choices: periods
        .map(({ label, from, to }) => ({ label, conditions: { days: { from, to } } }))
        .reverse(),
    })),
  ].filter(({ choices }) => choices.length > 1);
}

/**
 * Chooses one side of a comparison. Null is the rest of the selection.
 * @param {object} props
 * @param {string} props.label
 * @param {FitResult} props.fit
 * @param {ReturnType<typeof listSideOptions>} props.options
 * @param {boolean} props.hasRestOption
 * @param {Selection | null} props.value
 * @param {(value: Selection | null) => void} props.onChange
 */
export function SideField({ label, fit, options, hasRestOption, value, onChange }) {
  const key = JSON.stringify(value);
  const isListed = options.some(({ choices }) =>
    choices.some(({ conditions }) => JSON.stringify(conditions) === key),
  );
  const { ratingIndex, ...conditions } = selection.value;
  // A side lies within the selection, so the selection is cleared to leave room for the other side.
  const moveSelectionToSide = () =>
    batch(() => {
      onChange(conditions);
      selection.value = normalizeSelection({ ratingIndex });
    });
  return (
    <div class="side-field">
      <label>
        <b class="side-label">{label}</b>
        <select
          value={key}
          onChange={({ currentTarget }) => onChange(JSON.parse(currentTarget.value))}
        >
          {value && !isListed && <option value={key}>{describeSelection(value, fit)}</option>}
          {hasRestOption && <option value="null">All the rest</option>}
          {options.map(({ heading, choices }) => (
            <optgroup label={heading}>
              {choices.map((choice) => (
                <option value={JSON.stringify(choice.conditions)}>{choice.label}</option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      {hasConditions(conditions) && (
        <button class="link underlined muted small" onClick={moveSelectionToSide}>
          Use the selection as {label}
        </button>
      )}
    </div>
  );
}
