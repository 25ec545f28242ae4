import { formatCount, formatCountWithNoun } from '../../shared/format.js';

/** @import {DatasetSummary, Overview, RowSelection} from './data.jsx' */

const CATEGORY_LABELS = { used: 'used', skipped: 'skipped', repeated: 'of those used' };

/**
 * The row counts by category, which account for every input row. Each count selects its rows.
 * @param {{dataset: DatasetSummary, entries: Overview['rowSummary'], onSelect: (selection: RowSelection) => void}} props
 */
export const RowSummary = ({ dataset: { rowCount, reviewCount }, entries, onSelect }) => (
  <section class="row-summary row spread" aria-label="Receipt">
    <h2>
      {formatCountWithNoun(rowCount, 'row')} = {formatCount(reviewCount)}&nbsp;used +&nbsp;
      {formatCount(rowCount - reviewCount)}&nbsp;skipped
    </h2>
    <ul class="row">
      {entries.map(({ category, label, count }) => (
        <li class={category}>
          <button onClick={() => onSelect({ summaryLabel: label, caption: label })}>
            <strong>{formatCount(count)}</strong>{' '}
            <span class="muted small">{CATEGORY_LABELS[category]}</span>
            <br />
            {label}
          </button>
        </li>
      ))}
    </ul>
  </section>
);
