import './selection.css';
import { formatCount, formatCountWithNoun, formatHeading } from '../../shared/format.js';
import { normalizeSelection } from '../../shared/selection.js';
import { listConditions } from '../../shared/wording/selection.js';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { useQuery } from '../components/use-query.js';
import { selection, updateSelection } from '../state/navigation.js';
import { engine } from '../state/signals.js';
import { DateMenu, GroupMenu, RatingRangeMenu, SearchField } from './fields.jsx';

/**
 * The controls of the selection, and every condition in force.
 * @param {{fit: import('../state/signals.js').FitResult}} props
 */
export function SelectionBar({ fit }) {
  const current = selection.value;
  const { ratingIndex = 0 } = current;
  const { scales, groupColumns, years, dataset } = fit;
  const conditions = listConditions(current, fit);
  const count = useQuery(() => engine.countReviews(current), [current, fit]);
  return (
    <search class="selection-bar stack small" aria-label="Selection">
      <div class="row">
        {scales.length > 1 && (
          <select
            aria-label="Rating"
            value={ratingIndex}
            onChange={({ currentTarget }) => updateSelection({ ratingIndex: +currentTarget.value })}
          >
            {scales.map(({ column }, index) => (
              <option value={index}>{formatHeading(column)}</option>
            ))}
          </select>
        )}
        {scales.length > 0 && <RatingRangeMenu scale={scales[ratingIndex]} index={ratingIndex} />}
        {groupColumns.length > 0 && <GroupMenu columns={groupColumns} />}
        {years.length > 0 && <DateMenu years={years} />}
        {dataset.text.length > 0 && <SearchField />}
      </div>
      {conditions.length > 0 && (
        <div class="row">
          {conditions.map(({ label, remainder }) => (
            <button
              class="chip"
              title="Remove this condition"
              onClick={() => (selection.value = remainder)}
            >
              {label} <span aria-hidden="true">×</span>
            </button>
          ))}
          {count !== undefined && (
            <ReviewsLink class="link muted" conditions={{}}>
              {formatCount(count)} of {formatCountWithNoun(dataset.reviewCount, 'review')}
            </ReviewsLink>
          )}
          <button
            class="link underlined"
            onClick={() => (selection.value = normalizeSelection({ ratingIndex }))}
          >
            Clear
          </button>
        </div>
      )}
    </search>
  );
}
