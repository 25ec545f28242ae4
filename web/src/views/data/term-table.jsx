import { MODEL_TRAITS } from '../../shared/models.js';
import { getRatingTint } from '../../charts/colours.js';
import { formatCount, formatHeading, formatRating } from '../../shared/format.js';
import { showReviews } from '../state/navigation.js';
import { dataset, fitResult } from '../state/signals.js';
import { removeWord, restoreWords } from './removed-words.js';

/** @import {TermOrder, TermRow} from '../../worker/services/vocabulary.js' */
/** @import {Scale} from '../../input/types.js' */

const RATING_ARIA_SORT = /** @type {const} */ ({
  count: undefined,
  best: 'descending',
  worst: 'ascending',
});
const RATING_ARROW = { count: '↕', best: '↓', worst: '↑' };

/**
 * @param {object} props
 * @param {TermRow[]} props.rows
 * @param {(Scale & {mean: number}) | undefined} props.scale
 * @param {TermOrder} props.order
 * @param {(order: TermOrder) => void} props.onOrderChange
 * @param {() => void} [props.onShowMore]
 */
export const TermTable = ({ rows, scale, order, onOrderChange, onShowMore }) => (
  <div class="term-table scroll">
    <table aria-label="Terms">
      <thead>
        <tr>
          <th scope="col">Term</th>
          <th scope="col" class="number" aria-sort={order === 'count' ? 'descending' : undefined}>
            <button class="link" onClick={() => onOrderChange('count')}>
              Uses <span aria-hidden="true">{order === 'count' ? '↓' : '↕'}</span>
            </button>
          </th>
          <th scope="col" class="number optional">
            Reviews
          </th>
          {scale && (
            <th scope="col" class="heatmap-cell" aria-sort={RATING_ARIA_SORT[order]}>
              <button
                class="link"
                onClick={() => onOrderChange(order === 'worst' ? 'best' : 'worst')}
              >
                {formatHeading(scale.column)} of {scale.max}{' '}
                <span aria-hidden="true">{RATING_ARROW[order]}</span>
              </button>
            </th>
          )}
          <th scope="col">
            <span class="visually-hidden">Action</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <TermTableRow key={row.label} row={row} scale={scale} />
        ))}
      </tbody>
    </table>
    {onShowMore && (
      <button class="more" onClick={onShowMore}>
        Show more terms
      </button>
    )}
  </div>
);

/** @param {{row: TermRow, scale: (Scale & {mean: number}) | undefined}} props */
function TermTableRow({ row, scale }) {
  const isRemoved = row.removedBy.length > 0;
  // The Reviews view can filter by a term only if the current fit modelled that term.
  const fit = fitResult.value;
  const isModelled =
    !isRemoved &&
    fit &&
    fit.dataset.id === dataset.value?.id &&
    MODEL_TRAITS[fit.settings.model].tokenView === 'terms';
  const action = isRemoved ? 'Restore' : 'Remove';
  return (
    <tr class={isRemoved ? 'is-removed' : undefined}>
      <th scope="row">
        {isModelled ? (
          <button
            class="link"
            title="Show its reviews"
            onClick={() => showReviews({ words: [row.label] }, {})}
          >
            <bdi>{row.label}</bdi>
          </button>
        ) : (
          <bdi>{row.label}</bdi>
        )}
      </th>
      <td class="number">{formatCount(row.count)}</td>
      <td class="number optional">{formatCount(row.reviewCount)}</td>
      {scale && (
        <td
          class="heatmap-cell"
          style={{ background: getRatingTint(row.rating, scale, scale.mean) }}
        >
          {formatRating(row.rating, scale)}
        </td>
      )}
      <td class="number">
        <button
          class="link"
          aria-label={`${action} ${row.label}`}
          onClick={() => (isRemoved ? restoreWords(row.removedBy) : removeWord(row.label))}
        >
          {action}
        </button>
      </td>
    </tr>
  );
}
