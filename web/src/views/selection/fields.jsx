import { range, sort } from 'd3-array';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatIsoDate, parseIsoDate } from '../../shared/calendar.js';
import { formatCount, formatHeading } from '../../shared/format.js';
import { getMaxScore, scoreToRating } from '../../shared/scale.js';
import { Menu } from '../components/menu.jsx';
import { selection, updateSelection } from '../state/navigation.js';

/** @import {FitResult} from '../state/signals.js' */

const SEARCH_DEBOUNCE_MS = 150;
/** A column with more values gets a search field. */
const MAX_LISTED_GROUP_COUNT = 50;
const MAX_LISTED_YEAR_COUNT = 12;

/** @param {{scale: import('../../input/types.js').Scale, index: number}} props */
export function RatingRangeMenu({ scale, index }) {
  const { ratings = [] } = selection.value;
  const condition = ratings.find((other) => other.index === index);
  const { min, max } = condition ?? scale;
  const values = range(getMaxScore(scale) + 1).map((score) => scoreToRating(scale, score));

  /** @type {(min: number, max: number) => void} */
  function setRange(min, max) {
    const others = ratings.filter((other) => other !== condition);
    const isWholeScale = min === scale.min && max === scale.max;
    updateSelection({ ratings: isWholeScale ? others : [...others, { index, min, max }] });
  }
  /** @type {(label: string, value: number, onChange: (value: number) => void) => import('preact').VNode} */
  const renderBound = (label, value, onChange) => (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(+currentTarget.value)}>
        {values.map((option) => (
          <option value={option}>{option}</option>
        ))}
      </select>
    </label>
  );
  return (
    <Menu label={condition ? 'Scores' : 'All scores'} hasArrow>
      <div class="menu-form row">
        {renderBound('Lowest rating', min, (value) => setRange(value, Math.max(value, max)))}
        {renderBound('Highest rating', max, (value) => setRange(Math.min(value, min), value))}
      </div>
    </Menu>
  );
}

/** @param {{columns: FitResult['groupColumns']}} props */
export function GroupMenu({ columns }) {
  const [columnIndex, setColumnIndex] = useState(0);
  const [query, setQuery] = useState('');
  const { column, name, names, counts } = columns[columnIndex] ?? columns[0];
  const { groups = [] } = selection.value;
  const condition = groups.find((other) => other.column === column);
  const checkedIds = condition && !condition.isExcluded ? condition.ids : [];
  const listedIds = useMemo(() => {
    const ids = range(names.length).filter((id) => names[id].toLowerCase().includes(query));
    return sort(ids, (id) => -counts[id]).slice(0, MAX_LISTED_GROUP_COUNT);
  }, [names, query]);

  /** @param {number} id */
  function toggleGroup(id) {
    const ids = checkedIds.includes(id)
      ? checkedIds.filter((other) => other !== id)
      : [...checkedIds, id];
    const others = groups.filter((other) => other !== condition);
    updateSelection({ groups: ids.length > 0 ? [...others, { column, ids }] : others });
  }
  return (
    <Menu label={groups.length > 0 ? 'Groups' : 'All groups'} hasArrow>
      <div class="menu-form stack">
        {columns.length > 1 && (
          <select
            aria-label="Column to group by"
            value={columnIndex}
            onChange={({ currentTarget }) => {
              setColumnIndex(+currentTarget.value);
              setQuery('');
            }}
          >
            {columns.map((option, index) => (
              <option value={index}>{formatHeading(option.name)}</option>
            ))}
          </select>
        )}
        {names.length > MAX_LISTED_GROUP_COUNT && (
          <input
            type="search"
            aria-label="Find a group"
            placeholder={`Find among ${formatCount(names.length)}`}
            onInput={({ currentTarget }) => setQuery(currentTarget.value.trim().toLowerCase())}
          />
        )}
        <div class="group-options" role="group" aria-label={formatHeading(name)}>
          {listedIds.map((id) => (
            <label class="switch" key={id}>
              <input
                type="checkbox"
                checked={checkedIds.includes(id)}
                onChange={() => toggleGroup(id)}
              />
              {names[id]}
            </label>
          ))}
        </div>
      </div>
    </Menu>
  );
}

/** @param {{years: FitResult['years']}} props */
export function DateMenu({ years }) {
  const { days } = selection.value;
  /** @type {(bound: 'from' | 'to', label: string) => import('preact').VNode} */
  const renderBound = (bound, label) => (
    <label class="field">
      <span>{label}</span>
      <input
        type="date"
        value={formatIsoDate(days?.[bound])}
        onChange={({ currentTarget: { value } }) => {
          // The field reports each digit of a year as it is typed: 0002, 0020, 0202, 2023.
          if (!value.startsWith('0'))
            updateSelection({ days: { ...days, [bound]: parseIsoDate(value) } });
        }}
      />
    </label>
  );
  return (
    <Menu label={days ? 'Dates' : 'All dates'} hasArrow>
      <div class="menu-form row">
        {renderBound('from', 'First date')}
        {renderBound('to', 'Last date')}
        <div class="year-options">
          {years.slice(-MAX_LISTED_YEAR_COUNT).map(({ label, from, to }) => (
            <button onClick={() => updateSelection({ days: { from, to } })}>{label}</button>
          ))}
        </div>
      </div>
    </Menu>
  );
}

export function SearchField() {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);

  /** @param {string} search */
  function handleInput(search) {
    setDraft(search);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      updateSelection({ search });
      setDraft(null);
    }, SEARCH_DEBOUNCE_MS);
  }
  return (
    <input
      type="search"
      aria-label="Search the reviews"
      placeholder='Search: word OR other "a phrase" -excluded'
      maxLength={200}
      value={draft ?? selection.value.search ?? ''}
      onInput={({ currentTarget }) => handleInput(currentTarget.value)}
    />
  );
}
